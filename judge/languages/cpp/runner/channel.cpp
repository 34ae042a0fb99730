// A module's end of the line protocol.
#include <unistd.h>

#include <algorithm>
#include <charconv>
#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <mutex>

#include "glue.hpp"
#include "runner.hpp"

namespace judge_runner {

const void* judge_object;

namespace {

constexpr int INPUT = 3, OUTPUT = 4;
constexpr size_t LONGEST_STRING = 4096;
std::mutex turn;

bool is_plain(unsigned char byte) { return byte > ' ' && byte <= '~' && byte != '%'; }

void send(std::string_view data) {
    while (!data.empty()) {
        ssize_t sent = write(OUTPUT, data.data(), data.size());
        if (sent < 0 && errno != EINTR) _exit(1);
        if (sent > 0) data.remove_prefix(sent);
    }
}

char next_byte() {
    static char chunk[1 << 16];
    static ssize_t position, length;
    while (position >= length) {
        position = 0;
        length = read(INPUT, chunk, sizeof chunk);
        if (length == 0 || (length < 0 && errno != EINTR)) _exit(1);
    }
    return chunk[position++];
}

template <class Sink>
void escape(std::string_view text, Sink sink) {
    if (text.empty()) sink("%");
    for (char byte : text.substr(0, LONGEST_STRING)) {
        char code[4] = {byte};
        if (!is_plain(byte)) snprintf(code, sizeof code, "%%%02X", byte & 0xFF);
        sink(code);
    }
}

}  // namespace

Token read_token() {
    Token token;
    for (char byte; (byte = next_byte()) > ' ';) token += byte;
    return token;
}

Tokens read_tokens() {
    Tokens tokens(std::stoul(read_token()));
    for (Token& token : tokens) token = read_token();
    if (tokens.empty()) next_byte();
    return tokens;
}

Token exchange(const Token& line) {
    std::lock_guard<std::mutex> guard(turn);
    send(line + '\n');
    return read_token();
}

Token text_token(const std::string& text) {
    Token token;
    escape(text, [&](const char* piece) { token += piece; });
    return token;
}

Token whole_token(Whole number) { return std::to_string(number); }

std::string to_text(const Token& token) {
    std::string text;
    for (size_t at = 0; at < token.size() && token != "%"; at++) {
        if (token[at] != '%') {
            text += token[at];
        } else {
            text += char(std::stoi(token.substr(at + 1, 2), nullptr, 16));
            at += 2;
        }
    }
    return text;
}

Whole to_whole(const Token& token, int bits, bool is_signed) {
    Whole number = 0;
    auto parsed = std::from_chars(token.data(), token.data() + token.size(), number);
    Whole beyond = number >> std::min(bits - is_signed, 63);
    if (parsed.ec == std::errc() && (beyond == 0 || (is_signed && beyond == -1))) return number;
    crash("run", "the judge's number " + token + " does not fit the type that receives it");
}

void send_answer(const Token& token) { send("answer " + token + '\n'); }

void send_description(const char* noun, const std::string& value) {
    send("!returned " + text_token(noun + value) + '\n');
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

void begin_call() { stage = "run"; }

void finish() {
    std::ios_base::Init streams;  // This file's own globals have not been made yet.
    std::cout.flush();
    fflush(nullptr);
    _exit(0);
}

}  // namespace judge_runner

// A module is called while its globals are made, so this never runs, and nor does its own main.
__attribute__((weak)) int main() { return 1; }
