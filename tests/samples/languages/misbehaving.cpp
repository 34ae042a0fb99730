// The first word of the list says how to misbehave. A comment marks each line that is blamed.
#include <unistd.h>

#include "failing_helper.h"

int deeper(int depth) { return deeper(depth + 1) + 1; }  // endless
int deep(int depth) { return depth ? deep(depth - 1) + rand() % 2 : 0; }
int forgetful(int number) { if (number < 0) return 1; }
bool judge, played;
int* volatile nowhere;
volatile int sink, zero;
vector<vector<char>> all;

class Solution {
public:
    void findSecretWord(vector<string>& words, Master& master) {
        string scenario = words[0];
        if (scenario == "crash") sink = words.at(99).size();  // crash
        if (scenario == "index") sink = words[99].size();  // index
        if (scenario == "null") sink = *nowhere;  // null
        if (scenario == "divides") sink = 7 / zero;  // divides
        if (scenario == "asserts") assert(zero == 1);  // asserts
        if (scenario == "noreturn") sink = forgetful(zero);
        if (scenario == "helper") fail();
        if (scenario == "endless") sink = deeper(0);
        if (scenario == "deep") sink = deep(20000);
        if (scenario == "nonstring") master.guess((const char*)nowhere);  // nonstring
        if (scenario == "gradual") while (all.size() < 400) all.emplace_back(800000, 1);
        if (scenario == "atonce") all.emplace_back().reserve(1LL << 36);
        if (scenario == "garbage") for (int i = 0; i < 200; i++) all.assign(1, vector<char>(800000, i));
        if (scenario == "spin") for (time_t end = time(0) + 60; time(0) < end;) {}
        if (scenario == "exit") exit(3);
        if (scenario == "prints") {
            string more;
            cin >> more;
            cout << "guess prints" << more << endl;
            write(1, "guess prints\n", 13);
            return;
        }
        if (scenario == "reads" && !ifstream("SUITE")) throw runtime_error(strerror(errno));  // reads
        if (scenario == "forks" && system("exit 0")) throw "no process";  // forks
        if (scenario == "random") {
            master.guess(to_string(rand()));
            srand(time(nullptr));
            master.guess(to_string(rand()));
            master.guess(to_string(random_device()()));
        }
        if (scenario == "odd") for (auto word : {"", "a b\n%41", "é"}) master.guess(word);
        if (scenario == "fresh" && exchange(played, true)) return;
        for (int call = 0; call < (scenario == "greedy" ? 11 : 1); call++) master.guess(scenario);
    }
};

int main() { abort(); }
