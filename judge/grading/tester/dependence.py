"""What each part of a referee's code depends on, and so whether it can be run in advance.

The analysis goes by names, and misses a change that is made under another name. `rehearsing`
compares the outcome with the real referee for that reason.
"""

import ast
import itertools
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from enum import IntEnum
from typing import NamedTuple

COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
_CHANGE_THEIR_OBJECT = frozenset(
    "add append appendleft clear discard extend extendleft insert pop popitem popleft remove"
    " reverse rotate setdefault sort subtract update move_to_end difference_update"
    " intersection_update symmetric_difference_update"
    " choice choices gauss getrandbits randint random randrange sample shuffle uniform".split()
)
_CHANGE_THEIR_ARGUMENT = frozenset(
    "heapify heappop heappush heappushpop heapreplace insort insort_left insort_right next"
    " shuffle".split()
)
_NEVER_IN_ADVANCE = (ast.NamedExpr, ast.Yield, ast.YieldFrom, ast.Await)


class Level(IntEnum):
    FIXED = 0
    """Known before the game starts."""
    STATE = 1
    """It changes during the game."""
    INPUT = 2
    """It is computed from what the solution has just sent."""


class Members(NamedTuple):
    """The attributes and methods of a referee whose values are not known before the game."""

    changing: frozenset[str] = frozenset()
    methods: frozenset[str] = frozenset()
    """The methods that use a changing attribute."""


def written(node: ast.AST) -> Iterator[ast.expr]:
    """The variables, attributes and items that the code assigns or changes in place.

    One that a call changes in place is wrapped in `ast.Starred`, to tell it from an assignment.
    """
    if isinstance(node, ast.expr) and isinstance(getattr(node, "ctx", None), ast.Store | ast.Del):
        if not isinstance(node, ast.Tuple | ast.List | ast.Starred):
            yield node
    elif isinstance(node, ast.Call):
        name = getattr(node.func, "attr", getattr(node.func, "id", ""))
        if name in _CHANGE_THEIR_ARGUMENT and node.args:
            yield ast.Starred(node.args[0])
        if name in _CHANGE_THEIR_OBJECT and isinstance(node.func, ast.Attribute):
            yield ast.Starred(node.func.value)
    elif isinstance(node, ast.FunctionDef | ast.ClassDef):
        yield ast.Name(node.name)
        return
    elif isinstance(node, ast.alias):
        yield ast.Name(node.asname or node.name.partition(".")[0])
    elif isinstance(node, ast.ExceptHandler) and node.name:
        yield ast.Name(node.name)
    for child in ast.iter_child_nodes(node):
        if not (isinstance(node, ast.comprehension) and child is node.target):
            yield from written(child)


def root(node: ast.expr) -> tuple[str, str]:
    """Of `a.b[0].c`, the variable `a` and its attribute `b`. Empty for any other expression."""
    attribute = ""
    while isinstance(node, ast.Attribute | ast.Subscript | ast.Starred):
        attribute, node = getattr(node, "attr", ""), node.value
    return (node.id, attribute) if isinstance(node, ast.Name) else ("", "")


def names_in(*nodes: ast.AST) -> set[str]:
    return {each.id for node in nodes for each in ast.walk(node) if isinstance(each, ast.Name)}


def bound_by(node: ast.AST) -> set[str]:
    """The variables that exist only within a comprehension or a function."""
    if isinstance(node, COMPREHENSIONS):
        return names_in(*(each.target for each in node.generators))
    if not isinstance(node, ast.Lambda | ast.FunctionDef):
        return set()
    own = {each.arg for each in ast.walk(node.args) if isinstance(each, ast.arg)}
    body = node.body if isinstance(node, ast.FunctionDef) else []
    return own | {each.id for line in body for each in written(line) if isinstance(each, ast.Name)}


def separate_loop_variables(function: ast.FunctionDef) -> None:
    """Give each loop's variable a name of its own.

    Otherwise an `i` that goes through the answer would keep a later loop's `i` from being fixed.
    """

    def uses(name: str, node: ast.AST) -> list[ast.Name]:
        return [each for each in ast.walk(node) if isinstance(each, ast.Name) and each.id == name]

    loops = [each for each in ast.walk(function) if isinstance(each, ast.For)]
    parameters = {each.arg for each in ast.walk(function) if isinstance(each, ast.arg)}
    for name in names_in(*(loop.target for loop in loops)) - parameters:
        own = [loop for loop in loops if uses(name, loop.target) and not uses(name, loop.iter)]
        within = [uses(name, loop) for loop in own]
        if Counter(itertools.chain(*within)) == Counter(uses(name, function)):
            for number, nodes in enumerate(within[1:]):
                for node in nodes:
                    node.id = f"{name}__{number}"


def blocks_of(statement: ast.stmt) -> list[list[ast.stmt]]:
    if isinstance(statement, ast.Try):
        handlers = [handler.body for handler in statement.handlers]
        return [statement.body, *handlers, statement.orelse, statement.finalbody]
    if isinstance(statement, ast.If | ast.For | ast.While):
        return [statement.body, statement.orelse]
    return []


class Dependence:
    """The level of each variable of a function. `referee` names its referee parameter, if any."""

    def __init__(
        self, function: ast.FunctionDef, given: Mapping[str, Level], referee: str, members: Members
    ) -> None:
        self.function, self.referee, self.members = function, referee, members
        self.levels = dict.fromkeys(bound_by(function), Level.FIXED) | dict(given)
        """Each local variable has one level, which holds throughout the function."""
        before = None
        while before != self.levels:
            before = dict(self.levels)
            self._spread(function.body)

    def level(self, node: ast.AST, inner: Mapping[str, Level] | None = None) -> Level:
        """The highest level in a node. `inner` has the variables of enclosing scopes."""
        inner = inner or {}
        if self.is_member(node):
            assert isinstance(node, ast.Attribute)
            is_fixed = node.attr not in self.members.changing | self.members.methods
            return Level.FIXED if is_fixed else Level.STATE
        if isinstance(node, ast.Name):
            if node.id == self.referee and self.members.changing:
                return Level.STATE
            return inner.get(node.id, self.levels.get(node.id, Level.FIXED))
        least = Level.STATE if isinstance(node, _NEVER_IN_ADVANCE) else Level.FIXED
        if isinstance(node, COMPREHENSIONS):
            least = self.level(node.generators[0].iter, inner)
        inner = {**inner, **dict.fromkeys(bound_by(node), Level.FIXED)}
        return max([least, *(self.level(child, inner) for child in ast.iter_child_nodes(node))])

    def is_member(self, node: ast.AST) -> bool:
        """Whether it is `self.name` or `super().name`, in a method of the referee."""
        if not self.referee or not isinstance(node, ast.Attribute):
            return False
        owner = node.value.func if isinstance(node.value, ast.Call) else node.value
        return isinstance(owner, ast.Name) and owner.id in (self.referee, "super")

    def is_fixed(self, statement: ast.stmt) -> bool:
        """Whether all of it can be run in advance."""
        return self.level(statement) is Level.FIXED and not _leaves(statement)

    def is_used_outside(self, name: str, block: Sequence[ast.stmt]) -> bool:
        def uses(*nodes: ast.AST) -> int:
            return sum(getattr(each, "id", "") == name for node in nodes for each in ast.walk(node))

        return uses(self.function) > uses(*block)

    def _spread(self, block: Sequence[ast.stmt]) -> None:
        for statement in block:
            if self.is_fixed(statement):
                continue
            if isinstance(statement, ast.For):
                self._lift(self.level(statement.iter), statement.target, statement.iter)
            elif isinstance(statement, ast.If | ast.While):
                self._lift(self.level(statement.test), statement.test)
            else:
                self._lift(self.level(statement), statement)
            is_decided = isinstance(statement, ast.If) and self.level(statement.test) is Level.FIXED
            for inner in blocks_of(statement):
                self._spread(inner)
                if is_decided:
                    continue
                # Whether this block runs is not known in advance, so neither is what it assigns.
                for name in self._locals_written(*inner):
                    if self.is_used_outside(name, inner):
                        self.levels[name] = max(self.levels[name], Level.STATE)

    def _lift(self, level: Level, *nodes: ast.AST) -> None:
        for name in self._locals_written(*nodes):
            self.levels[name] = max(self.levels[name], level, Level.STATE)

    def _locals_written(self, *nodes: ast.AST) -> set[str]:
        names = {root(target)[0] for node in nodes for target in written(node)}
        return names & self.levels.keys() - {self.referee}


def _leaves(node: ast.AST, in_loop: bool = False) -> bool:
    """Whether the code can go on anywhere but after its own end."""
    if isinstance(node, ast.FunctionDef):
        return False
    if isinstance(node, ast.Break | ast.Continue):
        return not in_loop
    if isinstance(node, ast.Return | ast.Raise | ast.Global | ast.Nonlocal):
        return True
    in_loop = in_loop or isinstance(node, ast.For | ast.While)
    return any(_leaves(child, in_loop) for child in ast.iter_child_nodes(node))
