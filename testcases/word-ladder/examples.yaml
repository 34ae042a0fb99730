# Small cases to try a solution on, each of which can be worked out on paper.
format: 1
problem: word-ladder
cases:
  - name: example
    begin: hit
    end: cog
    words: [hot, dot, dog, lot, log, cog]
    expected: 5
  - name: end-not-listed
    begin: hit
    end: cog
    words: [hot, dot, dog, lot, log]
    expected: 0
  - name: one-change
    begin: cat
    end: cot
    words: [cot]
    expected: 2
  - name: short-and-long-way
    begin: cold
    end: warm
    words: [bold, bald, ball, wall, wail, wait, wart, cord, card, ward, warm]
    expected: 5
