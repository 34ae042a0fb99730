format: 1
problem: guess-the-word
limits: {guesses: 3, cpu_seconds: 2, wall_seconds: 6, memory_mb: 256, output_kb: 8192}
scoring: {partial: true}
cases:
  - {name: one, words: &four [acckzz, ccbazz, eiowzz, abcczz], secret: eiowzz, hidden: true}
  - {name: some, words: *four, secrets: [ccbazz, abcczz], points: 2.5}
  - {name: dodging, words: *four, adversary: optimal, scoring: {efficiency: 0.5, target: par}}
  - {name: family, words_file: words.txt, secrets: all, unfair: true}
