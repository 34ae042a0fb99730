"""Tell a solution's author what an exception means, and where in their own code it arose."""

import itertools
import re
from collections import deque
from collections.abc import Iterator, Mapping
from types import TracebackType

from judge.languages.python.runner import recursion

MOST_FRAMES = 8
PYTHON_2 = re.compile(
    r"Missing parentheses in call to|multiple exception types must be|leading zeros in decimal"
    r"|name '(xrange|raw_input|unicode|unichr|basestring|long|cmp|izip|imap)' is not defined"
    r"|attribute '(iteritems|itervalues|iterkeys|has_key|maxint|lowercase|letters|izip|imap)'"
    r"|No module named '(Queue|sets|cPickle|StringIO)'|cannot import name '(izip|imap|ifilter)'"
    r"|'(filter|map|zip|dict_keys)' (object is not subscriptable|has no len)"
    r"|parameters cannot be parenthesized"
)
PYTHON_2_ADVICE = "this looks like Python 2 code, and the judge runs Python 3"
_NO_OBJECT = re.compile(
    r"TypeError: (\w+)\.(\w+)\(\) (?:was called without an object|(missing 1 required positional))"
)
_ADVICE = {
    "expected an indented block after function": "the function is an empty stub: write its body",
    "ModuleNotFoundError": "the module is not installed for the judge, nor a file beside this one",
    "EOFError": "a solution gets its input as arguments, and has no standard input",
    "PermissionError": "the sandbox lets a solver reach only its own files and its scratch folder",
    "'await' outside function": "only a notebook's server allows that: use asyncio.run(...)",
}
_ADVICE_ON_PARAMETERS = {
    "__init__() missing": "the judge makes the object itself, so __init__ may take only self",
    "() missing": "it has too many parameters; only a method in a class takes self",
    "() takes": "it has too few parameters; a method in a class also takes self, as its first",
}
"""For a TypeError in the judge's own call of the solution."""


def cause(error: BaseException) -> str:
    """The exception as Python would name it, and on a second line any advice."""
    try:
        text = error.msg if isinstance(error, SyntaxError) else str(error)
    except BaseException:
        text = ""
    kind = next(k for k in type(error).__mro__ if not k.__name__.startswith("_")).__name__
    headline = f"{kind}: {text[:300]}" if text else kind
    old_print = isinstance(error, SyntaxError) and re.search(r"\bprint +[^ (=]", error.text or "")
    if old_print or PYTHON_2.search(headline):
        return f"{headline}\n{PYTHON_2_ADVICE}"
    if isinstance(error, RecursionError):
        advice = recursion.advice(sum(1 for _ in _steps(error)))
    elif isinstance(error, TypeError) and _arose_in_the_runner(error):
        advice = _advice_for(headline, _ADVICE_ON_PARAMETERS)
    elif found := _NO_OBJECT.match(headline):
        advice = _advice_on_class(error, found[1], found[2], is_certain=not found[3])
    else:
        advice = _advice_for(headline, _ADVICE)
    return f"{headline}\n{advice}" if advice else headline


def _advice_for(headline: str, advice_by_sign: Mapping[str, str]) -> str:
    return next((advice for sign, advice in advice_by_sign.items() if sign in headline), "")


def _arose_in_the_runner(error: BaseException) -> bool:
    """Whether its only frame is the one that caught it, so that no line of the solution had run."""
    return error.__traceback__ is not None and error.__traceback__.tb_next is None


def _steps(error: BaseException) -> Iterator[TracebackType]:
    step = error.__traceback__
    while step:
        yield step
        step = step.tb_next


def _advice_on_class(error: BaseException, owner: str, method: str, *, is_certain: bool) -> str:
    """For `Master.guess(word)`. Of a solution's own class, Python only says what is missing."""
    import dis

    frames = [step.tb_frame for step in _steps(error)]
    names = (each.argval for frame in frames[-1:] for each in dis.get_instructions(frame.f_code))
    if not is_certain and (owner, method) not in itertools.pairwise(names):
        return ""
    own = frames[:-1] if is_certain else frames
    variables = (variable for frame in reversed(own[1:]) for variable in frame.f_locals.items())
    name = next((name for name, value in variables if type(value).__name__ == owner), "")
    remedy = f"write {name}.{method}(...)" if name else f"call {method} on an object of it"
    return f"{owner} is the class: {remedy}"


def locate(error: BaseException, sources: Mapping[str, str]) -> tuple[str, int, str]:
    """The file and line of the innermost own frame, and a traceback of own frames only."""
    frames: deque[tuple[str, int, str]] = deque(maxlen=1000)
    for step in _steps(error):
        code = step.tb_frame.f_code
        if code.co_filename in sources:
            frames.append((code.co_filename, step.tb_lineno or 1, f", in {code.co_name}"))
    if isinstance(error, SyntaxError) and error.filename in sources:
        frames.append((str(error.filename), error.lineno or 1, ""))
    lines = []
    runs = [(frame, len(list(run))) for frame, run in itertools.groupby(frames)]
    for (file, line, function), times in runs[-MOST_FRAMES:]:
        code_line = "".join(sources[file].split("\n")[line - 1 : line]).strip()[:160]
        lines += [f'File "{file}", line {line}{function}', f"  {code_line}"]
        if times > 1:
            lines.append("  (this call repeats)")
    file, line, _ = frames[-1] if frames else ("", 0, "")
    return file, line, "\n".join(filter(str.strip, lines))
