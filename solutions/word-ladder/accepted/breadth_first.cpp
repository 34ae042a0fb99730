// Search outwards from the first word, trying all 26 letters at each position.

class Solution {
public:
    int ladderLength(string beginWord, string endWord, vector<string>& wordList) {
        unordered_set<string> unseen(wordList.begin(), wordList.end());
        unseen.erase(beginWord);
        queue<pair<string, int>> waiting;
        waiting.emplace(beginWord, 1);
        for (; !waiting.empty(); waiting.pop()) {
            auto [word, length] = waiting.front();
            if (word == endWord) return length;
            for (char& letter : word) {
                char original = letter;
                for (letter = 'a'; letter <= 'z'; letter++) {
                    if (unseen.erase(word)) waiting.emplace(word, length + 1);
                }
                letter = original;
            }
        }
        return 0;
    }
};
