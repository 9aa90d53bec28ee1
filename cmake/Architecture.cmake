# Sets `architecture` to the processor that is compiled for, by Godot's name for it. The compiler is asked, because
# toolchain files spell CMAKE_SYSTEM_PROCESSOR in many ways, and Emscripten's calls it x86.
include(CheckCXXSourceCompiles)

function(hoophole_test_architecture name condition)
    if(NOT architecture)
        set(CMAKE_REQUIRED_QUIET ON)
        set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
        check_cxx_source_compiles("#if !(${condition})\n#error\n#endif\nint main() {}" HOOPHOLE_IS_${name})
        if(HOOPHOLE_IS_${name})
            set(architecture ${name} PARENT_SCOPE)
        endif()
    endif()
endfunction()

set(architecture "")
hoophole_test_architecture(x86_64 "__x86_64__ || _M_X64")
hoophole_test_architecture(arm64 "__aarch64__ || _M_ARM64")
hoophole_test_architecture(wasm32 "__wasm32__")
hoophole_test_architecture(universal "__APPLE__") # Both of the first two at once.
hoophole_test_architecture(x86_32 "__i386__ || _M_IX86")
hoophole_test_architecture(arm32 "__arm__ || _M_ARM")
hoophole_test_architecture(rv64 "__riscv_xlen == 64")
hoophole_test_architecture(ppc64 "__powerpc64__")
hoophole_test_architecture(loongarch64 "__loongarch64")
