#pragma once

namespace hoophole {

/// A neutral dark look, against which the viewport's colours can be judged. The application exists.
void applyTheme();

} // namespace hoophole
