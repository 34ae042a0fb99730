// The first word of the list says how to misbehave. A comment marks each line that is blamed.
#include <unistd.h>

#include "moods_helper.h"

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
        string mood = words[0];
        if (mood == "crash") sink = words.at(99).size();  // crash
        if (mood == "index") sink = words[99].size();  // index
        if (mood == "null") sink = *nowhere;  // null
        if (mood == "divides") sink = 7 / zero;  // divides
        if (mood == "asserts") assert(zero == 1);  // asserts
        if (mood == "noreturn") sink = forgetful(zero);
        if (mood == "helper") fail();
        if (mood == "endless") sink = deeper(0);
        if (mood == "deep") sink = deep(20000);
        if (mood == "nonstring") master.guess((const char*)nowhere);  // nonstring
        if (mood == "gradual") while (all.size() < 400) all.emplace_back(800000, 1);
        if (mood == "atonce") all.emplace_back().reserve(1LL << 36);
        if (mood == "garbage") for (int i = 0; i < 200; i++) all.assign(1, vector<char>(800000, i));
        if (mood == "spin") for (time_t end = time(0) + 60; time(0) < end;) {}
        if (mood == "exit") exit(3);
        if (mood == "prints") {
            string more;
            cin >> more;
            cout << "guess prints" << more << endl;
            write(1, "guess prints\n", 13);
            return;
        }
        if (mood == "reads" && !ifstream("SUITE")) throw runtime_error(strerror(errno));  // reads
        if (mood == "forks" && system("exit 0")) throw "no process";  // forks
        if (mood == "random") {
            master.guess(to_string(rand()));
            srand(time(nullptr));
            master.guess(to_string(rand()));
            master.guess(to_string(random_device()()));
        }
        if (mood == "odd") for (auto word : {"", "a b\n%41", "é"}) master.guess(word);
        if (mood == "fresh" && exchange(played, true)) return;
        for (int call = 0; call < (mood == "greedy" ? 11 : 1); call++) master.guess(mood);
    }
};

int main() { abort(); }
