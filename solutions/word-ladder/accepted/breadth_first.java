// Search outwards from the first word, trying all 26 letters at each position.

class Solution {
    public int ladderLength(String beginWord, String endWord, List<String> wordList) {
        Set<String> unseen = new HashSet<>(wordList);
        unseen.remove(beginWord);
        List<String> layer = List.of(beginWord);
        for (int length = 1; !layer.isEmpty(); length++) {
            List<String> next = new ArrayList<>();
            for (String word : layer) {
                if (word.equals(endWord)) return length;
                for (int place = 0; place < word.length(); place++) {
                    char[] letters = word.toCharArray();
                    for (letters[place] = 'a'; letters[place] <= 'z'; letters[place]++) {
                        String changed = new String(letters);
                        if (unseen.remove(changed)) next.add(changed);
                    }
                }
            }
            layer = next;
        }
        return 0;
    }
}
