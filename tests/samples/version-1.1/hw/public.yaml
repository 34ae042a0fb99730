problem: guess-the-word
cases:
  - {name: three, points: 6, words: [zz, aa, ab], secrets: all}
