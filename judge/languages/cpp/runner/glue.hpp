// Turns the protocol's tokens into whatever types a solution declares, and back.
#ifndef JUDGE_RUNNER_GLUE
#define JUDGE_RUNNER_GLUE

#include <string>
#include <type_traits>
#include <vector>

namespace judge_runner {

using Token = std::string;
using Tokens = std::vector<Token>;
using Whole = long long;
enum class Kind { none, integer, text, truth };

Token read_token();
Tokens read_tokens();
Token exchange(const Token& line);
Token text_token(const std::string& text);
Token whole_token(Whole number);
std::string to_text(const Token& token);
Whole to_whole(const Token& token, int bits, bool is_signed);
void send_answer(const Token& token);
void send_description(const char* noun, const std::string& value);
void begin_call();
[[noreturn]] void finish();

template <class T>
concept Text = std::is_convertible_v<T, std::string>;
template <class T>
concept Integer = std::is_integral_v<T> && !std::is_same_v<T, bool> && !std::is_same_v<T, char>;

template <class T, Kind kind>
concept Holds = (kind == Kind::text && std::is_same_v<T, std::string>) ||
                (kind == Kind::integer && Integer<T>) ||
                (kind == Kind::truth && std::is_same_v<T, bool>);

template <class T>
T from_token(const Token& token) {
    if constexpr (std::is_same_v<T, bool>) return token == "true";
    else if constexpr (Integer<T>) return to_whole(token, 8 * sizeof(T), std::is_signed_v<T>);
    else return to_text(token);
}

template <class T>
Token to_token(const T& value) {
    if constexpr (std::is_same_v<T, bool>) return value ? "true" : "false";
    else if constexpr (Integer<T> && std::is_unsigned_v<T>) return std::to_string(value);
    else if constexpr (Integer<T>) return whole_token(value);
    else return text_token(value);
}

// An argument becomes the type of the parameter that it is passed to.
template <Kind kind>
struct One {
    Token token = read_token();

    template <class T>
        requires Holds<std::remove_const_t<T>, kind>
    operator T&() const {
        return *new T(from_token<std::remove_const_t<T>>(token));
    }

    template <class T>
        requires(kind == Kind::text && std::is_same_v<T, std::string_view>)
    operator T() const {
        return *new std::string(to_text(token));
    }
};

template <Kind kind>
struct Many {
    Tokens tokens = read_tokens();

    template <class T>
        requires Holds<typename T::value_type, kind> && requires { typename T::allocator_type; }
    operator T&() const {
        auto& items = *new std::remove_const_t<T>;
        for (auto& token : tokens) {
            items.insert(items.end(), from_token<typename T::value_type>(token));
        }
        return items;
    }
};

// The solution's own class may need arguments that only its own tests have.
template <class T>
struct Judge {
    T* object = [] {
        if constexpr (std::is_default_constructible_v<T>) return new T();
        else return static_cast<T*>(__builtin_calloc(1, sizeof(T)));
    }();

    operator T&() const { return *object; }
    operator T*() const { return object; }
};

extern const void* judge_object;

template <class T, class... Arguments>
T call(const char* verb, const Arguments&... arguments) {
    Token line = verb;
    ((line += ' ', line += to_token(arguments)), ...);
    return from_token<T>(exchange(line));
}

template <Kind kind, class T>
void answer(const T& value) {
    if constexpr (kind == Kind::text ? Text<T> : Holds<T, kind>) send_answer(to_token(value));
    else if constexpr (std::is_same_v<T, bool>) send_description("", to_token(value));
    else if constexpr (std::is_same_v<T, char>) send_description("the char ", {'\'', value, '\''});
    else if constexpr (Integer<T>) send_description("the integer ", std::to_string(value));
    else if constexpr (std::is_floating_point_v<T>)
        send_description("the floating-point number ", std::to_string(value));
    else if constexpr (Text<T>) send_description("the string ", '"' + std::string(value) + '"');
    else if constexpr (requires { value.size(); })
        send_description("a container of size ", std::to_string(value.size()));
    else send_description("an object of another type", "");
}

template <Kind kind, class Entry>
bool play(Entry entry) {
    begin_call();
    if constexpr (kind == Kind::none) {
        entry();
    } else if constexpr (std::is_void_v<decltype(entry())>) {
        entry();
        send_description("nothing (void)", "");
    } else {
        answer<kind>(entry());
    }
    finish();
}

}  // namespace judge_runner

#endif
