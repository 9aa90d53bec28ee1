// GCC's static runtime uses a few symbols that glibc gained late. With these in their place, a library that is built on
// a new system loads on an old one. exports.map keeps them from the rest of the game.
#include <cstdint>

#if defined(__GLIBC__) && (defined(__x86_64__) || defined(__aarch64__))
#if __GLIBC_PREREQ(2, 35)

#include <dlfcn.h>
#include <link.h>
#include <pthread.h>

#include <cerrno>
#include <cmath>
#include <span>

// NOLINTBEGIN: the names and the signatures are glibc's.
namespace {

struct Search {
    ElfW(Addr) address;
    dl_find_object* found;
};

int findUnwindTable(dl_phdr_info* object, std::size_t /*size*/, void* data) {
    const Search& search = *static_cast<Search*>(data);
    bool holdsAddress = false;
    ElfW(Addr) table = 0;
    for (const ElfW(Phdr) & segment : std::span(object->dlpi_phdr, object->dlpi_phnum)) {
        const ElfW(Addr) start = object->dlpi_addr + segment.p_vaddr;
        holdsAddress = holdsAddress || (segment.p_type == PT_LOAD && search.address - start < segment.p_memsz);
        table = segment.p_type == PT_GNU_EH_FRAME ? start : table;
    }
    search.found->dlfo_eh_frame = reinterpret_cast<void*>(table);
    return holdsAddress ? 1 : 0;
}

} // namespace

extern "C" {

char __libc_single_threaded = 0;

/// The unwinder reads only the address of the table.
int _dl_find_object(void* address, dl_find_object* found) noexcept {
    *found = {};
    Search search{reinterpret_cast<ElfW(Addr)>(address), found};
    return dl_iterate_phdr(findUnwindTable, &search) != 0 ? 0 : -1;
}

int pthread_once(pthread_once_t* done, void (*initialise)()) {
    static pthread_mutex_t mutex = PTHREAD_RECURSIVE_MUTEX_INITIALIZER_NP;
    pthread_mutex_lock(&mutex);
    if (*done == PTHREAD_ONCE_INIT) {
        initialise();
        *done = PTHREAD_ONCE_INIT + 1;
    }
    return pthread_mutex_unlock(&mutex);
}

/// It is never called: that it exists tells the runtime that there may be threads.
int __pthread_key_create(pthread_key_t* /*key*/, void (* /*destructor*/)(void*)) {
    return ENOSYS;
}

#if __GLIBC_PREREQ(2, 38)
/// That release gave fmod a new version. Both operations here are exact, as it is.
double fmod(double dividend, double divisor) noexcept {
    const double nearest = std::remainder(std::abs(dividend), std::abs(divisor));
    return std::copysign(nearest < 0 ? nearest + std::abs(divisor) : nearest, dividend);
}

// Its headers rename these, so that they also read binary numbers.
long long formerStrtoll(const char* text, char** end, int base) noexcept asm("strtoll");
unsigned long long formerStrtoull(const char* text, char** end, int base) noexcept asm("strtoull");

long long __isoc23_strtoll(const char* text, char** end, int base) noexcept {
    return formerStrtoll(text, end, base);
}

unsigned long long __isoc23_strtoull(const char* text, char** end, int base) noexcept {
    return formerStrtoull(text, end, base);
}

unsigned long __isoc23_strtoul(const char* text, char** end, int base) noexcept {
    return formerStrtoull(text, end, base);
}
#endif
}
// NOLINTEND

#endif
#endif
