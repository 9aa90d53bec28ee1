#pragma once

#include <functional>

namespace hoophole {

using GlFunction = void (*)();

/// Looks up every OpenGL function that the renderer uses. Call it with a context current, before the renderer is made.
void loadGl(const std::function<GlFunction(const char* name)>& find);

} // namespace hoophole
