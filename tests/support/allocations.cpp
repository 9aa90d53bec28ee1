#include "tests/support/allocations.h"

#include <cstdlib>
#include <new>

thread_local long hoophole::test::allocations = 0;
thread_local long hoophole::test::failingAllocation = -1;

// The library's own operator delete frees what malloc gave.
void* operator new(std::size_t size) { // NOLINT(misc-new-delete-overloads)
    if (hoophole::test::allocations++ == hoophole::test::failingAllocation) {
        throw std::bad_alloc();
    }
    return std::malloc(size);
}

#ifdef __SANITIZE_ADDRESS__
extern "C" const char* __asan_default_options() {
    return "alloc_dealloc_mismatch=0";
}
#endif
