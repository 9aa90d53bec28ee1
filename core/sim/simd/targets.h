#pragma once

// The instruction sets that the kernels are compiled for. Include this before any header of Highway's.

// With at most eight lanes in use, AVX-512 has nothing to add; vectors of unknown size cannot be struct members.
#define HWY_DISABLED_TARGETS                                                                                           \
    (HWY_AVX3 | HWY_AVX3_DL | HWY_SSSE3 | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
// A block needs four lanes. Under GCC 12 Highway would fall back to one, for a bug in integer code that is not used
// here.
#define HWY_BROKEN_EMU128 0
