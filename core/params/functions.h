#pragma once

namespace mu {
class Parser;
}

namespace hoophole {

/// Gives the parser its operators and functions, with angles in degrees. Its own would call the system's maths
/// library, and a scene that holds an expression would then differ from one system to the next.
void defineArithmetic(mu::Parser& parser);

} // namespace hoophole
