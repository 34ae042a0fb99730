// Catch each way in which C++ crashes, and put its cause in words.
#include <cxxabi.h>
#include <sys/resource.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <new>
#include <typeinfo>

#include "runner.hpp"

namespace judge_runner {

bool is_program;
const char* stage = "load";

namespace {

constexpr size_t FIRST_PAGE = 4096, STACK_MARGIN = 1 << 20;
char* stack_top;
char cause[400];

template <class... Values>
[[noreturn]] void crash_with(const char* format, Values... values) {
    snprintf(cause, sizeof cause, format, values...);
    crash(stage, cause);
}

bool is_beyond_stack(char* address) {
    rlimit stack;
    getrlimit(RLIMIT_STACK, &stack);
    size_t depth = stack_top - address;
    return depth + STACK_MARGIN > stack.rlim_cur && depth < stack.rlim_cur + STACK_MARGIN;
}

void on_signal(int number, siginfo_t* details, void*) {
    char* address = static_cast<char*>(details->si_addr);
    if (number == SIGFPE) crash(stage, "SIGFPE: integer division by zero or overflow");
    if (number == SIGABRT) crash(stage, "SIGABRT: aborted");
    if (number == SIGILL || number == SIGTRAP) {
        crash(stage, "undefined behaviour, such as a function that ends without returning a value");
    }
    if (is_beyond_stack(address)) {
        crash(stage, "SIGSEGV: stack overflow",
              "the recursion may never end, or a local array is too large");
    }
    bool null = details->si_code == SEGV_MAPERR && size_t(address) < FIRST_PAGE;
    crash(stage, null ? "SIGSEGV: use of a null pointer" : "SIGSEGV: a bad memory access");
}

// Nothing catches a solution's exception, so the stack is still that of the throw.
[[noreturn]] void on_terminate() {
    const std::type_info* type = abi::__cxa_current_exception_type();
    if (!type) crash(stage, "std::terminate was called");
    const char* name = abi::__cxa_demangle(type->name(), nullptr, nullptr, nullptr);
    if (!name) name = type->name();
    try {
        throw;
    } catch (const std::bad_array_new_length&) {
        crash(stage, "an array of negative or impossible length");
    } catch (const std::bad_alloc&) {
        crash("memory", "std::bad_alloc");
    } catch (const std::exception& error) {
        crash_with("%s: %s", name, error.what());
    } catch (const char* text) {
        crash_with("threw \"%s\"", text);
    } catch (...) {
        crash_with("threw a value of type %s", name);
    }
}

__attribute__((constructor(101))) void watch() {
    static char spare_stack[1 << 18];
    stack_top = static_cast<char*>(__builtin_frame_address(0));
    is_program = getenv("JUDGE_PROGRAM");
    stack_t stack = {.ss_sp = spare_stack, .ss_flags = 0, .ss_size = sizeof spare_stack};
    sigaltstack(&stack, nullptr);
    struct sigaction action = {};
    action.sa_sigaction = on_signal;
    action.sa_flags = SA_SIGINFO | SA_ONSTACK;
    for (int number : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT}) {
        sigaction(number, &action, nullptr);
    }
    std::set_terminate(on_terminate);
}

}  // namespace
}  // namespace judge_runner

extern "C" __attribute__((weak)) void __assert_fail(const char* condition, const char*, unsigned,
                                                    const char*) {
    judge_runner::crash_with("assertion failed: %s", condition);
}

namespace std {

__attribute__((weak)) void __glibcxx_assert_fail(const char*, int, const char*,
                                                 const char* condition) noexcept {
    std::string_view check = condition ? condition : "";
    const char* meaning = check.find("empty()") != check.npos  ? "use of an empty container"
                          : check.find("size()") != check.npos ? "index out of range"
                                                               : "misuse of the standard library";
    judge_runner::crash_with("%s (the library requires %s)", meaning, check.data());
}

}  // namespace std
