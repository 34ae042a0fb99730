max_score: 30
