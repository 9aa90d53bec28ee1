#pragma once

#include <QString>

namespace hoophole {

/// The folder of the running program, with links resolved. It needs no application object, which would cost every
/// command its start-up time.
QString programFolder();

} // namespace hoophole
