# Small games for a first try. Any solution that filters by the answers wins them all.
format: 1
problem: guess-the-word
cases:
  - name: example
    words: [acckzz, ccbazz, eiowzz, abcczz]
    secret: acckzz
  - name: one-word
    words: [lonely]
    secret: lonely
  - name: nothing-in-common
    words: [bright, shadow]
    secrets: all
  - name: more-words-than-guesses
    words: [basket, bucket, candle, castle, garden, golden, handle, jacket, market, marble,
            pocket, rocket, silver, sister, winter, wonder]
    secrets: all
  - name: dodging
    words: [acckzz, ccbazz, eiowzz, abcczz]
    adversary: greedy
