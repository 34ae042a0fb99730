"""Rewrite code so that Python 3.9 runs it, and leave out its docstrings."""

import ast
from typing import Any, TypeVar

OLDEST = (3, 9)
NodeT = TypeVar("NodeT", bound=ast.AST)


def for_older_python(node: NodeT) -> NodeT:
    rewritten: NodeT = ast.fix_missing_locations(_Rewriter().visit(node))
    return rewritten


def source_of(node: ast.AST) -> str:
    """The node as source text. Raises SyntaxError if it still needs a newer Python."""
    text = ast.unparse(ast.fix_missing_locations(_QuoteSeparator().visit(node)))
    ast.parse(text, feature_version=OLDEST)
    return text


def _expression(text: str) -> Any:
    return ast.parse(text, mode="eval").body


class _Rewriter(ast.NodeTransformer):
    def generic_visit(self, node: ast.AST) -> ast.AST:
        body = getattr(node, "body", None)
        if isinstance(body, list):
            body[:] = [line for line in body if not _is_docstring(line)] or [ast.Pass()]
        return super().generic_visit(node)

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        node.returns = None
        return self.generic_visit(node)

    def visit_arg(self, node: ast.arg) -> ast.AST:
        node.annotation = None
        return node

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST:
        """Keep a dummy annotation, since that is what makes a class's field."""
        node.annotation = ast.Name("object", ast.Load())
        return self.generic_visit(node)

    def visit_Attribute(self, node: ast.Attribute) -> Any:
        if node.attr == "bit_count" and getattr(node.value, "id", "") == "int":
            return _expression("lambda bits: bin(bits).count('1')")
        return self.generic_visit(node)

    def visit_Call(self, node: ast.Call) -> Any:
        self.generic_visit(node)
        name = getattr(node.func, "id", "")
        if name == "zip":
            node.keywords = []
        elif name in ("isinstance", "issubclass") and isinstance(node.args[-1], ast.BinOp):
            node.args[-1] = ast.Tuple(_alternatives(node.args[-1]), ast.Load())
        elif isinstance(node.func, ast.Attribute) and node.func.attr == "bit_count":
            call = _expression("bin().count('1')")
            call.func.value.args = [node.func.value]
            return call
        return node


class _QuoteSeparator(ast.NodeTransformer):
    """Turns an f-string that has a string inside it into a call of `format`.

    Since Python 3.12, `unparse` may reuse the f-string's own quotes there, which 3.9 cannot read.
    """

    def visit_JoinedStr(self, node: ast.JoinedStr) -> Any:
        fields = [each for each in node.values if isinstance(each, ast.FormattedValue)]
        inner = (each for field in fields for each in ast.walk(field.value))
        if not any(isinstance(getattr(each, "value", None), str | bytes) for each in inner):
            return node
        call = _expression("''.format()")
        for part in node.values:
            if isinstance(part, ast.FormattedValue):
                conversion = f"!{chr(part.conversion)}" if part.conversion > 0 else ""
                call.func.value.value += f"{{{conversion}{':{}' if part.format_spec else ''}}}"
                call.args += map(self.visit, filter(None, [part.value, part.format_spec]))
            elif isinstance(part, ast.Constant):
                call.func.value.value += str(part.value).replace("{", "{{").replace("}", "}}")
        return call


def _is_docstring(node: ast.AST) -> bool:
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)


def _alternatives(node: ast.expr) -> list[ast.expr]:
    if isinstance(node, ast.BinOp):
        return _alternatives(node.left) + _alternatives(node.right)
    return [node]
