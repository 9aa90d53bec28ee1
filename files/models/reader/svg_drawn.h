#pragma once

#include "files/models/reader/svg_document.h"

namespace hoophole {

/// The elements that show in the picture, and the gradients, patterns, masks and the like that those use. Editors also
/// save hidden layers and unused definitions, and what is in those does not matter.
std::vector<SvgNode*> drawnElementsOf(SvgNode& root);

/// Every element, each before those within it.
std::vector<SvgNode*> allElementsOf(SvgNode& root);

} // namespace hoophole
