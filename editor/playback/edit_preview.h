#pragma once

#include "core/stage/frame.h"

// What can be known of an edit's effect on a run without playing that again.
namespace hoophole {

/// Whether the simulation would be given the same for both, so that they differ only in such things as colours and
/// names.
bool playsAlike(const Stage& a, const Stage& b);

/// Whether their objects have the same prefabs, names and parents.
bool looksAlike(const Stage& a, const Stage& b);

/// A frame of a run whose stage has `start`, with the edits that turned that into `edited`. An edited object has its
/// new look, and has moved as far as its start has. A new one is at its start, and the rest are as they were shown. It
/// is exact for stages that play alike, and for the objects that nothing has disturbed.
Frame withEdits(const Frame& shown, const Frame& start, const Frame& edited);

} // namespace hoophole
