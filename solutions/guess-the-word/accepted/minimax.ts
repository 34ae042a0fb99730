// Guess the candidate whose largest answer group is smallest.

interface Master {
  guess(word: string): number;
}

function matches(a: string, b: string): number {
  let count = 0;
  for (let place = 0; place < a.length; place++) {
    if (a[place] === b[place]) count++;
  }
  return count;
}

function largestGroup(guess: string, candidates: string[]): number {
  const sizes = new Array<number>(guess.length + 1).fill(0);
  for (const word of candidates) sizes[matches(guess, word)]++;
  return Math.max(...sizes);
}

function bestGuess(candidates: string[]): string {
  const sizes = candidates.map((word) => largestGroup(word, candidates));
  return candidates[sizes.indexOf(Math.min(...sizes))];
}

function findSecretWord(words: string[], master: Master): void {
  let candidates = words;
  while (candidates.length > 0) {
    const guess = bestGuess(candidates);
    const answer = master.guess(guess);
    if (answer === guess.length) return;
    candidates = candidates.filter((word) => matches(guess, word) === answer);
  }
}
