"""Signs that the code which students would get works out an answer, and does not just check one.

No such test can be complete, so the instructor is also told which functions students get.
"""

import ast
from collections.abc import Iterator, Sequence

from judge.grading.tester.dependence import (
    COMPREHENSIONS,
    Dependence,
    Level,
    blocks_of,
    names_in,
    root,
    written,
)

Doubt = tuple[ast.AST, str]
_COMPUTATIONS = (ast.BinOp, ast.IfExp, ast.Lambda, *COMPREHENSIONS)


def doubt_about(found: Dependence) -> Doubt | None:
    loops = _doubts(found, found.function.body, [], is_asked=False)
    return next(loops, None) or next(_own_moves(found), None)


def has_loop(node: ast.AST) -> bool:
    return any(isinstance(each, (ast.For, ast.While, *COMPREHENSIONS)) for each in ast.walk(node))


def has_result(function: ast.FunctionDef) -> bool:
    givers = (each for each in ast.walk(function) if isinstance(each, ast.Return | ast.Yield))
    return any(each.value for each in givers)


def _doubts(
    found: Dependence, block: Sequence[ast.stmt], loops: list[ast.For], *, is_asked: bool
) -> Iterator[Doubt]:
    """`is_asked`: within the innermost loop, what the solution sent decides if the block runs."""
    for statement in block:
        if found.is_fixed(statement):
            continue
        if isinstance(statement, ast.While):
            yield statement, "has a while loop, which may be a search"
        elif isinstance(statement, ast.For):
            around = [*loops, statement]
            if sum(found.level(loop.iter) < Level.INPUT for loop in around) > 1:
                yield statement, "has nested loops over the case, which may be a search"
            asked = found.level(statement.iter) is Level.INPUT
            yield from _doubts(found, statement.body, around, is_asked=asked)
            yield from _doubts(found, statement.orelse, loops, is_asked=is_asked)
        elif blocks := blocks_of(statement):
            asked = isinstance(statement, ast.If) and found.level(statement.test) is Level.INPUT
            for inner in blocks:
                yield from _doubts(found, inner, loops, is_asked=is_asked or asked)
        elif loops and _outlasts(found, statement, loops[-1]):
            follows_the_solution = is_asked or found.level(statement) is Level.INPUT
            if loops[1:] or not follows_the_solution:
                yield statement, "computes something in a loop, which may be the answer"


def _own_moves(found: Dependence) -> Iterator[Doubt]:
    """A value that is computed from the game alone, changes the game, and is the reply."""
    nodes = list(ast.walk(found.function))
    replies = names_in(*(each for each in nodes if isinstance(each, ast.Return)))
    simple = [each for each in nodes if isinstance(each, ast.Assign | ast.AugAssign | ast.Expr)]
    changes = [each for each in simple if any(root(t)[0] == found.referee for t in written(each))]
    moves = replies & names_in(*changes) - {found.referee}
    for statement in simple:
        is_computed = any(isinstance(each, _COMPUTATIONS) for each in ast.walk(statement))
        is_move = any(getattr(target, "id", "") in moves for target in written(statement))
        if is_move and is_computed and found.level(statement.value) is Level.STATE:
            yield statement, "makes a move of its own, which may be the best strategy"


def _outlasts(found: Dependence, statement: ast.stmt, loop: ast.For) -> bool:
    """Whether it leaves something behind for after the loop."""
    if isinstance(statement, ast.Return):
        return not isinstance(statement.value, ast.Constant | None)
    names = {root(target)[0] for target in written(statement)}
    return any(found.is_used_outside(name, [loop]) for name in names)
