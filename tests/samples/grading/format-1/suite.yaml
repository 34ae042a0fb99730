problem: guess-the-word
cases:
  - {name: first, words: [acckzz, ccbazz, eiowzz, abcczz], secret: acckzz}
  - {name: every, words: [acckzz, ccbazz, eiowzz, abcczz], secrets: all, points: 3}
