#pragma once

#include <QString>

namespace hoophole {

/// Ends this process with `readerFoundHeldFile` if another program keeps the file from being read. Going on would
/// report it as missing or damaged, or give a model without its texture.
void stopIfHeld(const QString& path);

} // namespace hoophole
