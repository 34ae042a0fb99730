// Tie rand(), srand(time(0)) and std::random_device to the game's seed.
#include <atomic>
#include <cstdlib>
#include <ctime>
#include <random>

namespace {

constexpr unsigned NEAR_SECONDS = 60;
unsigned seed;

__attribute__((constructor(101))) void begin() {
    const char* given = getenv("JUDGE_SEED");
    seed = given ? strtoul(given, nullptr, 10) : 0;
    srandom(seed);
}

}  // namespace

extern "C" __attribute__((weak)) void srand(unsigned wanted) noexcept {
    bool is_the_time = unsigned(time(nullptr)) - wanted < NEAR_SECONDS;
    srandom(is_the_time ? seed : wanted);
}

// SplitMix64, which needs only a counter.
std::random_device::result_type std::random_device::_M_getval() {
    static std::atomic<unsigned long long> draws;
    unsigned long long mixed = seed + ++draws * 0x9E3779B97F4A7C15;
    mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9;
    return (mixed ^ mixed >> 27) * 0x94D049BB133111EB >> 32;
}
