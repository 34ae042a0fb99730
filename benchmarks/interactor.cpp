// Guess the Word as an interactive validator of the ICPC package format.
// The input file holds the secret, the number of words, and the words.
#include <cstdio>
#include <cstring>

static char secret[40], words[1000][40], verb[40], guess[40];

int main(int, char** argv) {
    const int accepted = 42, rejected = 43, limit = 100;
    int size = 0;
    FILE* input = fopen(argv[1], "r");
    if (fscanf(input, "%39s %d", secret, &size) != 2) return 1;
    printf("%d\n", size);
    for (int i = 0; i < size && fscanf(input, "%39s", words[i]) == 1; i++) printf("%s ", words[i]);
    printf("\n%d\n", limit);
    fflush(stdout);
    bool hit = false;
    for (int made = 1; scanf("%39s %39s", verb, guess) == 2; made++) {
        if (made > limit) return rejected;
        int reply = -1;
        for (int i = 0; i < size && reply < 0; i++) reply = strcmp(words[i], guess) ? -1 : 0;
        for (int i = 0; reply >= 0 && secret[i]; i++) reply += secret[i] == guess[i];
        hit |= !strcmp(secret, guess);
        printf("%d\n", reply);
        fflush(stdout);
    }
    return hit ? accepted : rejected;
}
