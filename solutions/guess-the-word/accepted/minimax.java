// Guess the candidate whose largest answer group is smallest.

class Solution {
    public void findSecretWord(String[] words, Master master) {
        List<String> candidates = new ArrayList<>(Arrays.asList(words));
        while (!candidates.isEmpty()) {
            String guess = bestGuess(candidates);
            int answer = master.guess(guess);
            if (answer == guess.length()) return;
            candidates.removeIf(word -> matches(guess, word) != answer);
        }
    }

    private static int matches(String a, String b) {
        int count = 0;
        for (int place = 0; place < a.length(); place++) {
            if (a.charAt(place) == b.charAt(place)) count++;
        }
        return count;
    }

    private static int largestGroup(String guess, List<String> candidates) {
        int[] sizes = new int[guess.length() + 1];
        int largest = 0;
        for (String word : candidates) largest = Math.max(largest, ++sizes[matches(guess, word)]);
        return largest;
    }

    private static String bestGuess(List<String> candidates) {
        String best = null;
        int smallest = Integer.MAX_VALUE;
        for (String word : candidates) {
            int size = largestGroup(word, candidates);
            if (size < smallest) {
                best = word;
                smallest = size;
            }
        }
        return best;
    }
}
