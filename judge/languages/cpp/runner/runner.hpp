// What the parts of the runner share.
#pragma once

#include <string_view>

namespace judge_runner {

extern bool is_program;
extern const char* stage;

// Ends the game with this cause, and with where in the solution's own files it arose.
[[noreturn]] void crash(const char* stage, std::string_view cause, std::string_view advice = "");
void send_error(const char* stage, std::string_view file, int line, std::string_view message,
                std::string_view trace);

}  // namespace judge_runner
