"""What somebody does to a source to hide that it is a copy. Each takes its text and language."""

import ast
import itertools
import re

from pygments.lexers import get_lexer_by_name
from pygments.token import Comment, Name, String

_AFTER_A_STATEMENT = re.compile(r"^([ \t]+)[\w.\[\]]+(?: [-+]?= |\().*[\w)\];]\n", re.MULTILINE)


def commented(text, language, rng):
    mark = "#" if language == "python" else "//"
    return re.sub(r"(?<!\\)\n", lambda _: f"\n{mark} step {rng.randrange(1000)}\n", text)


def renamed(text, language, rng):
    """Every name but the built-in ones and the attributes. The result need not run."""
    tokens = list(get_lexer_by_name(language).get_tokens(text))
    own = {
        value
        for (_, before), (kind, value) in itertools.pairwise(tokens)
        if kind in (Name, Name.Other, Name.Function) and before != "."
    }
    names = {name: f"v{rng.randrange(1000)}_{n}" for n, name in enumerate(sorted(own))}
    return "".join(names.get(value, value) if kind in Name else value for kind, value in tokens)


def reformatted(text, language, rng):
    if language == "python":
        return ast.unparse(ast.parse(text)) + "\n"
    tokens = get_lexer_by_name(language).get_tokens(text)
    return "".join(
        value if kind in Comment or kind in String else _respaced(value) for kind, value in tokens
    )


def _respaced(value):
    return {"{": "\n{\n", "(": " ( ", ",": " ,\n"}.get(value, value.replace("    ", "\t"))


def reordered(text, language, rng):
    """The functions, last first."""
    if language != "python":
        start = r"^(?=(?: {4}|\t)(?:[\w<>\[\]&]+ )+\w+\(.*\{$|function |const \w+ = \()"
        head, *functions = re.split(start, text, flags=re.MULTILINE)
        return head + "".join(reversed(functions))
    tree = ast.parse(text)
    for node in ast.walk(tree):
        if isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef):
            defined = [s for s in node.body if isinstance(s, ast.FunctionDef | ast.ClassDef)]
            places = [n for n, statement in enumerate(node.body) if statement in defined]
            for place in places:
                node.body[place] = defined.pop()
    return ast.unparse(tree) + "\n"


def with_dead_function(text, language, rng):
    """Of twenty lines, which is about as long as a solution."""
    lines = [_dead_statement(language, rng) for _ in range(20)]
    body = "".join(f"    {line}\n" for line in lines)
    if language == "python":
        return f"{text}\ndef unused(spare):\n{body}"
    return f"{text}\nvoid unused(int spare) {{\n{body}}}\n"


def with_dead_statements(text, language, rng):
    """One after each assignment or call that has a line to itself."""

    def after(found):
        return f"{found[0]}{found[1]}{_dead_statement(language, rng)}\n"

    return _AFTER_A_STATEMENT.sub(after, text)


def _dead_statement(language, rng):
    value = f"{rng.randrange(100)} {rng.choice('+-*')} {rng.randrange(100)}"
    statement = f"spare{rng.randrange(1000)} = {value}"
    return statement if language == "python" else f"int {statement};"


def with_everything(text, language, rng):
    for disguise in (reordered, with_dead_statements, with_dead_function, renamed, commented):
        text = disguise(text, language, rng)
    return text


DISGUISES = (
    commented,
    renamed,
    reformatted,
    reordered,
    with_dead_function,
    with_dead_statements,
    with_everything,
)
