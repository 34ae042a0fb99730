"""Play a case's games by branching or in a series, whichever is cheaper for the solver."""

from judge.core.decision_tree import NotOneTree
from judge.engine.cells import Cells
from judge.engine.play.series import BranchingIsCheaper, Series
from judge.engine.play.task_player import TaskPlayer
from judge.sandbox.fork_states import Unbranchable
from judge.sandbox.launcher import SandboxError

SECONDS_WORTH_SHARING = 0.006
"""A solver that takes this long to its first call is branched without a series being tried."""


def play_together(player: TaskPlayer, cells: Cells) -> None:
    """A game that gets no attempt here is played alone afterwards."""
    supervised = cells.launcher.protection.supervised
    could_branch = supervised and player.language.can_branch(player.task.solution)
    if could_branch and _play_branching(player, cells, SECONDS_WORTH_SHARING):
        return
    try:
        Series(player, could_branch=could_branch).play()
    except BranchingIsCheaper:
        player.outcome.discard_attempts()
        _play_branching(player, cells)
    except NotOneTree:
        player.outcome.discard_attempts()
    except SandboxError:
        player.outcome.discard_attempts()
        cells.reset()


def _play_branching(player: TaskPlayer, cells: Cells, least_seconds: float = 0) -> bool:
    """False if the solver was too quick to be worth branching, so that nothing was played."""
    try:
        return player.play_branching(least_seconds=least_seconds)
    except (Unbranchable, NotOneTree):
        player.outcome.keep_only_losses()
    except SandboxError:
        player.outcome.keep_only_losses()
        cells.reset()
    return True
