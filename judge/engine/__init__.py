"""Plan games, spread them over workers, referee them and pick their verdicts.

No problem and no language is named here.
"""
