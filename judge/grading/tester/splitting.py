"""Split a function into what is run in advance, and what has to wait for the solution.

`if answer != shortest(self.case): ...` becomes the step `shortest(self.case)`, which is run on the
instructor's machine, and the code `if answer != known[0]: ...`, which is all that students get.
"""

import ast
import builtins
import zlib
from collections.abc import Mapping
from types import CodeType, FunctionType
from typing import Any, Literal, NamedTuple

from judge.grading.tester import dependence, suspicion
from judge.grading.tester.dependence import Dependence, Level, Members, root
from judge.grading.tester.older_python import source_of
from judge.grading.tester.sources import definition_of, unfit

_KNOWN = "_known"
_SUPPORTED = (
    ast.Assign, ast.AugAssign, ast.AnnAssign, ast.Expr, ast.Return, ast.Raise, ast.Assert,
    ast.Delete, ast.Pass, ast.Break, ast.Continue, ast.If, ast.For, ast.While, ast.Try,
)  # fmt: skip
_NO_VALUES = (ast.Lambda, ast.Starred, ast.Slice, ast.FormattedValue, ast.JoinedStr)
Argument = int | Level
"""The step that gives a fixed argument, or else the level of one that has to wait."""


class AdvanceStep(NamedTuple):
    """Code that is run in advance. Its value is `known[i]`, where i is the step's position."""

    kind: Literal["value", "run", "call", "property", "referee", "stop"]
    code: CodeType
    guards: tuple[tuple[int, bool], ...]
    """It is taken only if these earlier steps came out so."""
    arguments: tuple[tuple[str | None, Argument], ...] = ()
    """For a call: each argument, as a pair of its keyword and the argument."""


class Split(NamedTuple):
    """A function's steps to run in advance, and the source of the rest."""

    name: str
    source: str
    steps: list[AdvanceStep]
    doubt: str
    """Where and why the source might solve the problem. Empty if nothing suggests it."""
    doubt_in_check: str
    """A further doubt, which counts only if the function is `check` or a helper of it."""
    has_loop: bool
    has_result: bool


def split(
    function: FunctionType, given: Mapping[str, Level], referee: str, members: Members
) -> Split:
    code = function.__code__
    node = definition_of(code)
    if node.args.vararg or node.args.kwarg:
        raise unfit(code, node, "takes * or **")
    for call in ast.walk(node):
        if isinstance(call, ast.Call) and getattr(call.func, "id", "") == "super" and not call.args:
            call.args = [ast.Name(name, ast.Load()) for name in ("__class__", code.co_varnames[0])]
    dependence.separate_loop_variables(node)
    found = Dependence(ast.fix_missing_locations(node), given, referee, members)
    doubts = suspicion.doubt_about(found), suspicion.doubt_about_a_check(found)
    doubt, doubt_in_check = (str(unfit(code, *each)) if each else "" for each in doubts)
    splitter = _Splitter(function, found, given)
    fixed = [name for name, level in given.items() if level is Level.FIXED]
    rebound = [name for name in fixed if found.levels[name] is not Level.FIXED]
    copies = [ast.Assign([ast.Name(n, ast.Store())], splitter.copied(n)) for n in rebound]
    node.body = [*copies, *splitter.block(node.body)]
    node.args.posonlyargs, node.args.kwonlyargs, node.args.kw_defaults = [], [], []
    node.args.args = [ast.arg(name) for name in (_KNOWN, *given)]
    node.args.defaults = [ast.Constant(None) for _ in given]
    node.decorator_list = [ast.Name("referee_code", ast.Load())]
    node.name += f"_{zlib.crc32(ast.dump(node).encode()):08x}"
    signs = suspicion.has_loop(node), suspicion.has_result(node)
    return Split(node.name, source_of(node), splitter.steps, doubt, doubt_in_check, *signs)


class _Splitter:
    def __init__(
        self, function: FunctionType, found: Dependence, given: Mapping[str, Level]
    ) -> None:
        self.code, self.found, self.given = function.__code__, found, given
        self.steps: list[AdvanceStep] = []
        self._guards: tuple[tuple[int, bool], ...] = ()
        self._is_certain = True
        """Whether nothing but the guards decides if the code at hand is reached."""
        own = {*function.__globals__, *found.levels, *self.code.co_freevars}
        self._built_in = vars(builtins).keys() - own

    def block(self, statements: list[ast.stmt]) -> list[ast.stmt]:
        return [self._statement(statement) for statement in statements]

    def copied(self, name: str) -> ast.expr:
        return _known(self._step("value", ast.Name(name, ast.Load())), fresh=True)

    def _statement(self, node: ast.stmt) -> ast.stmt:
        if self.found.is_fixed(node):
            return ast.Expr(_known(self._step("run", node)))  # It raises what the step raised.
        if not isinstance(node, _SUPPORTED):
            raise unfit(self.code, node, f"has a statement of the kind '{type(node).__name__}'")
        if isinstance(node, ast.If) and self.found.level(node.test) is Level.FIXED:
            test, outer = self._step("value", ast.UnaryOp(ast.Not(), node.test)), self._guards
            for block, is_false in ((node.body, False), (node.orelse, True)):
                self._guards = (*outer, (test, is_false))
                block[:] = self.block(block)
            self._guards, node.test = outer, ast.UnaryOp(ast.Not(), _known(test))
            return node
        if not (blocks := dependence.blocks_of(node)):
            self._refuse_changes_to_what_is_fixed(node)
        was_certain, self._is_certain = self._is_certain, self._is_certain and not blocks
        self._children(node, {})
        self._is_certain = was_certain
        if was_certain and isinstance(node, ast.Return | ast.Raise):
            self._step("stop", ast.Constant(None))
        return node

    def _refuse_changes_to_what_is_fixed(self, node: ast.stmt) -> None:
        for target in dependence.written(node):
            name, attribute = root(target)
            if name == self.found.referee:
                is_fixed = bool(attribute) and attribute not in self.found.members.changing
            else:
                is_fixed = name not in self.found.levels or self.given.get(name) is Level.FIXED
            if name and is_fixed and not isinstance(target, ast.Name):
                raise unfit(self.code, node, f"changes {name}, and the tester cannot follow that")

    def _children(self, node: ast.AST, inner: Mapping[str, Level]) -> None:
        def rewritten(child: Any) -> Any:
            if isinstance(child, ast.stmt):
                return self._statement(child)
            if isinstance(child, ast.expr):
                return self._expression(child, inner, is_assigned=isinstance(node, ast.Assign))
            if isinstance(child, ast.AST):
                self._children(child, inner)
            return child

        for field, old in ast.iter_fields(node):
            new = list(map(rewritten, old)) if isinstance(old, list) else rewritten(old)
            setattr(node, field, new)

    def _expression(
        self, node: ast.expr, inner: Mapping[str, Level], *, is_assigned: bool = False
    ) -> ast.expr:
        found, referee = self.found, self.found.referee
        if self._is_in_advance(node, inner):
            if getattr(node, "id", None) == referee:
                raise unfit(self.code, node, "passes the referee on")
            owner = root(node)[0]
            is_shared = bool(owner) and (owner == referee or not is_assigned)
            return _known(self._step("value", node), fresh=not is_shared)
        if isinstance(node, ast.Call) and self._is_known_callee(node, inner):
            return self._call(node, inner)
        if isinstance(node, ast.Attribute) and found.is_member(node):
            if node.attr in found.members.methods:
                getter = ast.parse(f"type({referee}).{node.attr}", mode="eval").body
                if isinstance(node.value, ast.Name):
                    return _known(self._step("property", getter), fresh=True)
                raise unfit(self.code, node, "uses a property of its base class")
            node.value = _known(self._step("referee", ast.Constant(None)))
            return node
        if getattr(node, "id", None) == referee:
            raise unfit(self.code, node, "passes the referee on")
        level = max(found.level(node, inner), Level.STATE)
        self._children(node, {**inner, **dict.fromkeys(dependence.bound_by(node), level)})
        return node

    def _is_in_advance(self, node: ast.expr, inner: Mapping[str, Level]) -> bool:
        if isinstance(node, _NO_VALUES) or isinstance(getattr(node, "ctx", 0), ast.Store | ast.Del):
            return False
        is_plain = dependence.names_in(node) <= self._built_in - inner.keys()
        return not is_plain and self.found.level(node, inner) is Level.FIXED

    def _is_known_callee(self, call: ast.Call, inner: Mapping[str, Level]) -> bool:
        if any(isinstance(each, ast.Starred) for each in call.args):
            return False
        if any(each.arg is None for each in call.keywords):
            return False
        name = getattr(call.func, "attr", "")
        is_method = self.found.is_member(call.func) and name in self.found.members.methods
        return is_method or self._is_in_advance(call.func, inner)

    def _call(self, call: ast.Call, inner: Mapping[str, Level]) -> ast.Call:
        arguments: list[tuple[str | None, Argument]] = []

        def passed(keyword: str | None, value: ast.expr) -> ast.expr:
            level = self.found.level(value, inner)
            if level is not Level.FIXED or isinstance(value, ast.Lambda):
                arguments.append((keyword, max(level, Level.STATE)))
                return self._expression(value, inner)
            step = self._step("value", value)
            arguments.append((keyword, step))
            return _known(step)

        call.args = [passed(None, value) for value in call.args]
        for keyword in call.keywords:
            keyword.value = passed(keyword.arg, keyword.value)
        call.func = _known(self._step("call", call.func, tuple(arguments)))
        return call

    def _step(self, kind: Any, node: Any, arguments: Any = ()) -> int:
        tree = ast.Module([node], []) if kind == "run" else ast.Expression(node)
        mode = "exec" if kind == "run" else "eval"
        code = compile(ast.fix_missing_locations(tree), self.code.co_filename, mode)
        self.steps.append(AdvanceStep(kind, code, self._guards, arguments))
        return len(self.steps) - 1


def _known(step: int, *, fresh: bool = False) -> ast.expr:
    text = f"{_KNOWN}.fresh({step})" if fresh else f"{_KNOWN}[{step}]"
    return ast.parse(text, mode="eval").body
