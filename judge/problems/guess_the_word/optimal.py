"""The adversary that follows a proof of the lower bound on par."""

from judge.problems.guess_the_word.board import fullest
from judge.problems.guess_the_word.par import Analysis, Proof
from judge.problems.guess_the_word.referees import GreedyAdversary


class OptimalAdversary(GreedyAdversary):
    """Always holds a proof that the solver still needs so many guesses.

    A guess lowers that number by one at most, so no game is shorter than the lower bound on par.
    """

    def __init__(self, analysis: Analysis) -> None:
        super().__init__(analysis.board)
        self.analysis = analysis
        self.proof = analysis.bounds().proof

    def choose(self, groups: list[int]) -> int:
        left = filter(None, (group & self.candidates for group in groups))
        fresh = max(
            map(self.analysis.glance, left),
            key=lambda proof: (proof.guesses, proof.core.bit_count()),
        )
        followed = _follow(self.proof, groups)
        # A tie must go to the fresh proof: see `_follow`.
        self.proof = followed if followed.guesses > fresh.guesses else fresh
        return fullest(groups, self.proof.core)


def _follow(proof: Proof, groups: list[int]) -> Proof:
    """The proof after one more guess.

    Steps that rest on a group's size alone, or on the last two guesses, leave no trace in `floors`,
    and the result then means nothing. But a glance finds each such step again, and wins the tie.
    """
    core = max((proof.core & group for group in groups), key=lambda core: proof.floors.get(core, 0))
    if (guesses := proof.floors.get(core, 0)) >= proof.guesses - 1:
        return Proof(guesses, core, core, proof.floors)
    core = proof.core & fullest(groups, proof.anchor)
    return proof._replace(guesses=proof.guesses - 1, core=core)
