// Guess the candidate whose largest answer group is smallest.

class Solution {
public:
    void findSecretWord(vector<string>& words, Master& master) {
        vector<string> candidates = words;
        while (!candidates.empty()) {
            string guess = bestGuess(candidates);
            int answer = master.guess(guess);
            if (answer == ssize(guess)) return;
            erase_if(candidates, [&](auto& word) { return matches(guess, word) != answer; });
        }
    }

private:
    static int matches(const string& a, const string& b) {
        int count = 0;
        for (size_t place = 0; place < a.size(); place++) count += a[place] == b[place];
        return count;
    }

    static int largestGroup(const string& guess, const vector<string>& candidates) {
        vector<int> sizes(guess.size() + 1);
        for (const string& word : candidates) sizes[matches(guess, word)]++;
        return *max_element(sizes.begin(), sizes.end());
    }

    static string bestGuess(const vector<string>& candidates) {
        vector<int> sizes;
        for (const string& word : candidates) sizes.push_back(largestGroup(word, candidates));
        return candidates[min_element(sizes.begin(), sizes.end()) - sizes.begin()];
    }
};
