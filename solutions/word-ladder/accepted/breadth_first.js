// Search outwards from the first word, trying all 26 letters at each position.

const LETTERS = "abcdefghijklmnopqrstuvwxyz";

function ladderLength(beginWord, endWord, wordList) {
  const unseen = new Set(wordList);
  unseen.delete(beginWord);
  let layer = [beginWord];
  for (let length = 1; layer.length > 0; length++) {
    const next = [];
    for (const word of layer) {
      if (word === endWord) return length;
      for (let place = 0; place < word.length; place++) {
        for (const letter of LETTERS) {
          const changed = word.slice(0, place) + letter + word.slice(place + 1);
          if (unseen.delete(changed)) next.push(changed);
        }
      }
    }
    layer = next;
  }
  return 0;
}
