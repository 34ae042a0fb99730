"""Signs that the code which students would get works out an answer, and does not just check one.

No such test can be complete, so the instructor is also told which functions students get.
"""

import ast
from collections import ChainMap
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
_PLAIN_CALLS = frozenset("abs float int len list range set sorted str tuple".split())


def doubt_about(found: Dependence) -> Doubt | None:
    """The first sign that the function searches for an answer or plays a strategy."""
    loops = _doubts(found, found.function.body, [], is_asked=False)
    return next(loops, None) or next(_own_moves(found), None)


def doubt_about_a_check(found: Dependence) -> Doubt | None:
    """Find a value that is computed from the case for each place, as `max(values[i : i + k])` is.

    Only `check` is suspected of this. In a callback such a value is usually a rule of the game,
    such as a count of the secret's symbols.
    """
    for node in _computed_by_place(found, found.function, {}):
        return node, "computes something for each place, which may be the answer"
    return None


def has_loop(node: ast.AST) -> bool:
    return any(isinstance(each, (ast.For, ast.While, *COMPREHENSIONS)) for each in ast.walk(node))


def has_result(function: ast.FunctionDef) -> bool:
    givers = (each for each in ast.walk(function) if isinstance(each, ast.Return | ast.Yield))
    return any(each.value for each in givers)


def _doubts(
    found: Dependence, block: Sequence[ast.stmt], loops: list[ast.For], *, is_asked: bool
) -> Iterator[Doubt]:
    """Suspect loops. `is_asked` is true if what the solution sent decides that the block runs."""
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
            if len(loops) > 1 or not follows_the_solution:
                yield statement, "computes something in a loop, which may be the answer"


def _own_moves(found: Dependence) -> Iterator[Doubt]:
    """Find a reply that is computed from the game alone, and that also changes the game."""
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
    """Whether the statement returns a value, or assigns one that is used after the loop."""
    if isinstance(statement, ast.Return):
        return not isinstance(statement.value, ast.Constant | None)
    names = {root(target)[0] for target in written(statement)}
    return any(found.is_used_outside(name, [loop]) for name in names)


def _computed_by_place(
    found: Dependence, node: ast.AST, inner: dict[str, Level]
) -> Iterator[ast.expr]:
    """Find what is computed from a loop's variable that the solution does not choose.

    `inner` has the variables of the enclosing loops.
    """
    children = list(ast.iter_child_nodes(node))
    if isinstance(node, ast.Raise | ast.Expr) and isinstance(next(iter(children), None), ast.Call):
        children = list(ast.iter_child_nodes(children[0]))  # Its result is no answer.
    if isinstance(node, ast.For) and found.is_fixed(node):
        return
    if isinstance(node, ast.expr):
        level = found.level(node, inner)
        if level is Level.FIXED:
            return
        if level is Level.STATE and _is_computation(node) and names_in(node) & inner.keys():
            yield node
    for loop in [node] if isinstance(node, ast.For) else getattr(node, "generators", ()):
        inner = inner | _variables(found, loop.target, loop.iter, inner)
    for child in children:
        yield from _computed_by_place(found, child, inner)


def _variables(
    found: Dependence, target: ast.expr, source: ast.expr, inner: dict[str, Level]
) -> dict[str, Level]:
    match target, source:
        case _, ast.Call(ast.Name("range")):
            return dict.fromkeys(names_in(target), Level.STATE)
        case ast.Tuple([ast.Name(index), item]), ast.Call(ast.Name("enumerate"), [items, *_]):
            return {index: Level.STATE} | _variables(found, item, items, inner)
        case ast.Tuple(targets), ast.Call(ast.Name("zip"), sources):
            parts = (
                _variables(found, *pair, inner) for pair in zip(targets, sources, strict=False)
            )
            return dict(ChainMap(*parts))
    return dict.fromkeys(names_in(target), max(found.level(source, inner), Level.STATE))


def _is_computation(node: ast.expr) -> bool:
    if isinstance(node, ast.Call):
        return getattr(node.func, "id", "") not in _PLAIN_CALLS
    if isinstance(node, ast.BinOp):
        return isinstance(node.left, ast.Subscript) and isinstance(node.right, ast.Subscript)
    return isinstance(node, COMPREHENSIONS)
