// A module's end of the line protocol.
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <mutex>

#include "glue.hpp"
#include "runner.hpp"

namespace judge_runner {

const void* judge_object;
bool is_playing;

namespace {

std::mutex turn;

// So that all that is printed is seen, in its order, even if the process is then killed.
__attribute__((constructor(103))) void print_at_once() {
    if (!getenv("JUDGE_VERBOSE")) return;
    static std::ios_base::Init streams;
    setvbuf(stdout, nullptr, _IONBF, 0);
    std::cout << std::unitbuf;
    std::clog << std::unitbuf;
}

}  // namespace

void send(std::string_view data) {
    while (!data.empty()) {
        ssize_t sent = write(OUTPUT, data.data(), data.size());
        if (sent < 0 && errno != EINTR) _exit(1);
        if (sent > 0) data.remove_prefix(sent);
    }
}

std::string read_line() {
    static char chunk[1 << 16];
    static std::string_view unread;
    std::string line;
    size_t end;
    while ((end = unread.find('\n')) == unread.npos) {
        line += unread;
        ssize_t length = read(INPUT, chunk, sizeof chunk);
        if (length == 0 || (length < 0 && errno != EINTR)) _exit(1);
        unread = {chunk, size_t(std::max<ssize_t>(length, 0))};
    }
    line += unread.substr(0, end);
    unread.remove_prefix(end + 1);
    return line;
}

std::string read_list(bool has_line_per_item) {
    std::string tokens = read_line();
    for (size_t lines = has_line_per_item ? Reader(tokens).take_length() : 1; lines; lines--) {
        tokens += ' ';
        tokens += read_line();
    }
    return tokens;
}

std::string send_call(const char* verb, const Writer& arguments) {
    if (!arguments.flaw.empty()) crash("run", verb + ("() cannot take " + arguments.flaw));
    std::lock_guard<std::mutex> guard(turn);
    send(verb + arguments.tokens + '\n');
    std::string reply = read_line();
    if (reply == "!stop") end_game();
    return reply;
}

void send_answer(const Writer& result) {
    if (result.flaw.empty()) return send("answer" + result.tokens + '\n');
    Writer description;
    description.put<StrKind>(result.flaw);
    send("!returned" + description.tokens + '\n');
}

// It allocates nothing, since the heap may be full or broken.
void send_error(const char* stage, std::string_view file, int line, std::string_view message,
                std::string_view trace) {
    static char data[12 * LONGEST_STRING];
    char number[16];
    snprintf(number, sizeof number, "%d", line);
    size_t length = snprintf(data, sizeof data, "!error %s", stage);
    for (std::string_view field : {file, std::string_view(number), message, trace}) {
        data[length++] = ' ';
        escape(field, [&](const char* piece) {
            while (*piece) data[length++] = *piece++;
        });
    }
    data[length++] = '\n';
    send({data, length});
}

void begin_call() {
    stage = "run";
    is_playing = true;
}

void finish() {
    std::ios_base::Init streams;  // This file's own globals have not been made yet.
    std::cout.flush();
    fflush(nullptr);
    end_game();
}

}  // namespace judge_runner

// A module is called while its globals are made, so this never runs, and nor does its own main.
__attribute__((weak)) int main() { return 1; }
