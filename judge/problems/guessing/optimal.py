"""The adversary that follows a proof of the lower bound on par."""

from typing import Any

from judge.problems.guessing.board import fullest
from judge.problems.guessing.par import Analysis, Proof
from judge.problems.guessing.referees import GreedyAdversary, Setup
from judge.problems.guessing.symmetry import image


class OptimalAdversary(GreedyAdversary):
    """Always holds a proof that the solver still needs so many guesses.

    A guess lowers that number by one at most, so no game is shorter than the lower bound on par.
    """

    def __init__(self, setup: Setup, analysis: Analysis) -> None:
        super().__init__(setup)
        self.analysis = analysis
        self.proof = analysis.bounds().proof

    def choose(self, guess: Any) -> int:
        groups = self.board.misses(guess)
        left = filter(None, (group & self.candidates for group in groups))
        fresh = max(
            map(self.analysis.quick_proof, left),
            key=lambda proof: (proof.guesses, proof.core.bit_count()),
        )
        followed = self._follow(self.board.index[guess])
        # A tie must go to the fresh proof: see `_after`.
        self.proof = followed if followed.guesses > fresh.guesses else fresh
        return max(groups, key=lambda group: (self._renamed(group) & self.proof.core).bit_count())

    def _follow(self, guess: int) -> Proof:
        """A search tries one of the guesses that are alike, so the game is renamed to that one."""
        proof = self.proof
        for permutation in proof.renamed:
            guess = permutation[guess]
        if proof.floors and proof.core == proof.anchor:
            steps = self.analysis.symmetries.steps_to_representative(guess, proof.core)
            proof = proof._replace(renamed=(*proof.renamed, *steps))
            for permutation in steps:
                guess = permutation[guess]
        return _after(proof, self.board.misses(self.board.guesses[guess]))

    def _renamed(self, group: int) -> int:
        for permutation in self.proof.renamed:
            group = image(permutation, group)
        return group


def _after(proof: Proof, groups: list[int]) -> Proof:
    """The proof after a guess that has these misses.

    Steps that rest on a group's size alone, or on the last two guesses, leave no trace in `floors`,
    and the result then means nothing. But `quick_proof` finds each such step again, and `choose`
    prefers its proof in a tie.
    """
    core = max((proof.core & group for group in groups), key=lambda core: proof.floors.get(core, 0))
    if (guesses := proof.floors.get(core, 0)) >= proof.guesses - 1:
        return proof._replace(guesses=guesses, core=core, anchor=core)
    core = proof.core & fullest(groups, proof.anchor)
    return proof._replace(guesses=proof.guesses - 1, core=core)
