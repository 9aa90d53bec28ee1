#include "viewport/render/gl_loader.h"

#include "viewport/render/gl_functions.h"

namespace hoophole {

void loadGl(const std::function<GlFunction(const char* name)>& find) {
#define HOOPHOLE_LOAD_GL(name, Type) name = reinterpret_cast<Type>(find(#name)); // NOLINT(bugprone-macro-parentheses)
    HOOPHOLE_GL_FUNCTIONS(HOOPHOLE_LOAD_GL)
#undef HOOPHOLE_LOAD_GL
}

} // namespace hoophole
