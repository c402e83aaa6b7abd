// The part of the C++ driver that needs headers. Built once, as a library. See model/wire.py for the reply.
#include <cxxabi.h>
#include <dlfcn.h>
#include <link.h>
#include <signal.h>
#include <sys/mman.h>
#include <time.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <exception>
#include <iostream>
#include <new>
#include <typeinfo>

#include "driver.hpp"

extern "C" void __asan_init() __attribute__((weak));

namespace {

using __arena::Size;
typedef void (*Call)(const __arena::Host&);

const int INPUT = 3, ANSWER = 4;
const Size HEADER = 17, WARM = 1 << 16;
const int POPULATE_WRITE = 23;  // MADV_POPULATE_WRITE, which older headers lack

char* input;
const char* unread;
char pending[1 << 16];
Size pending_size = HEADER;
long long began, took;
bool repeating, sent;

long long now() {
    timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec * 1000000000LL + time.tv_nsec;
}

void flush_prints() {
    std::cout.flush();
    std::fflush(stdout);
}

void send(const void* data, Size size) {
    sent = true;
    if (write(ANSWER, data, size) != ssize_t(size)) _exit(0);  // past the limit, which the supervisor will see
}

[[noreturn]] void finish() {
    send(pending, pending_size);
    flush_prints();
    _exit(0);
}

template <class... A> [[noreturn]] void complain(char status, const char* format, A... args) {
    lseek(ANSWER, 0, SEEK_SET);
    if (ftruncate(ANSWER, 0)) _exit(1);
    pending[0] = status;
    std::snprintf(pending + HEADER, 2000, format, args...);
    pending_size = HEADER + std::strlen(pending + HEADER);
    finish();
}

const char* take(Size bytes) { return (unread += bytes) - bytes; }

void put(const void* data, Size bytes) {
    if (repeating) return;
    if (bytes > sizeof pending - pending_size) {
        send(pending, pending_size);
        pending_size = 0;
        if (bytes > sizeof pending) return send(data, bytes);
    }
    std::memcpy(pending + pending_size, data, bytes);
    pending_size += bytes;
}

void* zero_pages(Size bytes) {
    std::free(input);  // the arguments have been read
    void* pages = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (pages == MAP_FAILED) complain('M', "the object takes %zu MB", bytes >> 20);
    if (repeating) std::memset(pages, 0, bytes < WARM ? bytes : WARM);
    return pages;
}

void start() { began = now(); }

void stop() {
    long long spent = now() - began;
    if (repeating && (spent >= took || sent)) return;
    took = spent;
    pending[0] = 'R';
    std::memcpy(pending + 1, &took, sizeof took);
}

void too_large(long double value, int bits) { complain('W', "returned %.0Lf, which does not fit in %d bits", value, bits); }

void cycle() { complain('W', "%s", "returned a list or tree, which has a cycle"); }

void on_terminate() {
    std::type_info* type = abi::__cxa_current_exception_type();
    if (!type) complain('E', "%s", "called std::terminate");
    const char* name = abi::__cxa_demangle(type->name(), nullptr, nullptr, nullptr);
    name = name ? name : type->name();
    try {
        throw;
    } catch (const std::bad_array_new_length&) {
        complain('E', "uncaught %s", name);
    } catch (const std::bad_alloc&) {
        complain('M', "uncaught %s", name);
    } catch (const std::exception& error) {
        complain('E', "uncaught %s: %s", name, error.what());
    } catch (...) {
        complain('E', "uncaught exception of type %s", name);
    }
}

// Not safe in a signal handler, but the process is lost anyway, and what it printed is worth having.
void on_signal(int number) {
    flush_prints();
    raise(number);
}

__attribute__((constructor)) void install() {
    std::set_terminate(on_terminate);
    if (__asan_init) return;  // its handlers say more than ours
    static char stack[1 << 16];
    stack_t alternate = {stack, 0, sizeof stack};
    sigaltstack(&alternate, nullptr);
    struct sigaction action = {};
    action.sa_handler = on_signal;
    action.sa_flags = SA_ONSTACK | SA_RESETHAND | SA_NODEFER;
    for (int number : {SIGSEGV, SIGABRT, SIGFPE, SIGILL, SIGBUS, SIGXCPU}) sigaction(number, &action, nullptr);
}

void run(Call call) {
    static const __arena::Host host = {take, put, zero_pages, start, stop, too_large, cycle};
    Size size = lseek(INPUT, 0, SEEK_END);
    unread = input = static_cast<char*>(std::malloc(size + 1));
    if (!input || pread(INPUT, input, size, 0) != ssize_t(size)) complain('E', "%s", "the arguments were tampered with");
    call(host);
}

// Makes the first pages of each of the solution's segments resident, so that a repeat times no page faults.
int touch_segments(dl_phdr_info* library, Size, void* path) {
    if (std::strcmp(library->dlpi_name, static_cast<char*>(path))) return 0;
    for (int at = 0; at < library->dlpi_phnum; ++at) {
        const ElfW(Phdr)& segment = library->dlpi_phdr[at];
        if (segment.p_type != PT_LOAD) continue;
        Size begin = library->dlpi_addr + segment.p_vaddr, end = begin + (segment.p_memsz < WARM ? segment.p_memsz : WARM);
        for (Size page = begin & ~Size(4095); page < end; page += 4096) {
            if (!(segment.p_flags & PF_W) || madvise(reinterpret_cast<void*>(page), 4096, POPULATE_WRITE))
                *reinterpret_cast<volatile char*>(page);
        }
    }
    return 1;
}

void* load_and_run(const char* path) {
    void* solution = dlopen(path, repeating ? RTLD_NOW : RTLD_LAZY);
    if (!solution) {
        const char* reason = dlerror();
        complain(std::strstr(reason, "zero-fill") || std::strstr(reason, "map segment") ? 'M' : 'E', "%s", reason);
    }
    if (repeating) dl_iterate_phdr(touch_segments, const_cast<char*>(path));
    run(reinterpret_cast<Call>(dlsym(solution, "__arena_call")));
    return solution;
}

}  // namespace

extern "C" void __arena_run(Call call) {
    run(call);
    finish();
}

// Loading the solution anew gives each repeat fresh globals.
extern "C" void __arena_load(const char* path, int calls, int nanoseconds) {
    void* solution = load_and_run(path);
    repeating = took < 5LL * nanoseconds;
    for (long long until = now() + nanoseconds; repeating && --calls && now() < until;) {
        dlclose(solution);
        solution = load_and_run(path);
    }
    finish();
}
