problem: guess-the-word
cases:
  - {name: one, points: 2, hidden: true, group: both, words: [cc, cd], secret: cd}
  - {name: two, points: 2, hidden: true, group: both, words: [ee, ef], secret: ee}
