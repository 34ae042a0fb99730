format: 1
problem: word-ladder
cases:
  - {name: example, begin: hit, end: cog, words: [hot, dot, dog, lot, log, cog], expected: 5}
