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
    root,
    written,
)

Doubt = tuple[ast.AST, str]


def doubt_about(found: Dependence) -> Doubt | None:
    return next(_doubts(found, found.function.body, [], is_asked=False), None)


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


def _outlasts(found: Dependence, statement: ast.stmt, loop: ast.For) -> bool:
    """Whether it leaves something behind for after the loop."""
    if isinstance(statement, ast.Return):
        return not isinstance(statement.value, ast.Constant | None)
    names = {root(target)[0] for target in written(statement)}
    return any(found.is_used_outside(name, [loop]) for name in names)
