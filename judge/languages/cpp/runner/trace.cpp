// Say where in the solution's own files a crash arose. Nothing here uses the heap.
#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdint>
#include <cstdio>
#include <cstring>

#include "runner.hpp"

// GCC's libbacktrace, where it is installed.
extern "C" {
using OnError = void(void*, const char*, int);
using OnFrame = int(void*, uintptr_t, const char*, int, const char*);
__attribute__((weak)) void* backtrace_create_state(const char*, int, OnError*, void*);
__attribute__((weak)) int backtrace_full(void*, int, OnFrame*, OnError*, void*);

// Hides the shared libraries from it: their debugging data can take seconds to read.
int __wrap_dl_iterate_phdr(void*, void*) { return 0; }
}

namespace judge_runner {
namespace {

constexpr int MOST_FRAMES = 8, MOST_FRAMES_SEEN = 400;
constexpr std::string_view OWN = "../own/";

struct Frame {
    const char* path;
    int line;
    bool repeats;
} frames[MOST_FRAMES];
int kept, seen;

int note(void*, uintptr_t, const char* file, int line, const char*) {
    const char* path = file ? strstr(file, OWN.data()) : nullptr;
    if (path && line && !strstr(path, "/.judge/")) {
        Frame* last = kept ? &frames[kept - 1] : nullptr;
        if (last && last->line == line && !strcmp(last->path, path)) last->repeats = true;
        else frames[kept++] = {path, line, false};
    }
    return kept == MOST_FRAMES || ++seen == MOST_FRAMES_SEEN;
}

void ignore(void*, const char*, int) {}

std::string_view source_line(const Frame& frame) {
    static char source[1 << 20];
    int file = open(frame.path, O_RDONLY);
    std::string_view text(source, std::max<ssize_t>(0, read(file, source, sizeof source)));
    close(file);
    for (int line = 1; line < frame.line; line++) text.remove_prefix(text.find('\n') + 1);
    text = text.substr(0, text.find('\n'));
    return text.substr(std::min(text.find_first_not_of(" \t"), text.size()), 160);
}

const char* trace() {
    static char text[MOST_FRAMES * 500];
    if (backtrace_full) {
        void* state = backtrace_create_state(program_invocation_name, 0, ignore, nullptr);
        if (state) backtrace_full(state, 0, note, ignore, nullptr);
    }
    for (int index = kept - 1, length = 0; index >= 0; index--) {
        const Frame& frame = frames[index];
        std::string_view code = source_line(frame);
        length += snprintf(text + length, 500, "File \"%.250s\", line %d\n  %.*s\n%s",
                           frame.path + OWN.size(), frame.line, int(code.size()), code.data(),
                           frame.repeats ? "  (this call repeats)\n" : "");
    }
    return text;
}

}  // namespace

void crash(const char* stage, std::string_view cause, std::string_view advice) {
    static bool crashing;
    if (crashing) _exit(1);
    crashing = true;
    static char message[1000];
    if (is_program) advice = "";
    snprintf(message, sizeof message, "%.*s%s%.*s", int(std::min<size_t>(cause.size(), 400)),
             cause.data(), advice.empty() ? "" : "\n", int(advice.size()), advice.data());
    const char* text = trace();
    if (is_program) {
        dprintf(STDERR_FILENO, "%s%s\n", text, message);
    } else {
        send_error(stage, kept ? frames[0].path + OWN.size() : "", frames[0].line, message, text);
        fflush_unlocked(stdout);
    }
    _exit(1);
}

}  // namespace judge_runner
