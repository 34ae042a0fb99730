rules:
  - match: first_candidate.py
    suites: [guess.yaml]
    verdict: [WA, QLE]
    min_score: 1
    max_mean_guesses: 3
    max_worst_guesses: 4
  - match: counts_changes.py
    suites: [ladder.yaml]
    verdict: WA
  - match: drafts/
    skip: true
