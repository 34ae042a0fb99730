// Guess the candidate whose largest answer group is smallest.

function matches(a, b) {
  let count = 0;
  for (let place = 0; place < a.length; place++) {
    if (a[place] === b[place]) count++;
  }
  return count;
}

function largestGroup(guess, candidates) {
  const sizes = new Array(guess.length + 1).fill(0);
  for (const word of candidates) sizes[matches(guess, word)]++;
  return Math.max(...sizes);
}

function bestGuess(candidates) {
  const sizes = candidates.map((word) => largestGroup(word, candidates));
  return candidates[sizes.indexOf(Math.min(...sizes))];
}

function findSecretWord(words, master) {
  let candidates = words;
  while (candidates.length > 0) {
    const guess = bestGuess(candidates);
    const answer = master.guess(guess);
    if (answer === guess.length) return;
    candidates = candidates.filter((word) => matches(guess, word) === answer);
  }
}
