rules:
  - {match: last.py, suites: [../hw/public.yaml], entries: all, data: openings.txt}
  - {match: last.py, match_entry: findSecretWord, max_worst_guesses: 2}
