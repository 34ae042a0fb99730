"""Keep a global call from going to the library's function or class of the same name.

`move(1)` and `swap(i, j)` would compile and never reach the judge, and `less(i, j)` would be
ambiguous. So such a name is qualified wherever a function of the solution's uses it.
"""

import re
from collections.abc import Iterator, Sequence

from judge.core.signature import Callback
from judge.languages.cpp import api
from judge.languages.declarations import Declarations, DeclaredFunction
from judge.languages.outline import Edit

_FORWARDED = "(static_cast<Values&&>(values)...)"


def chooser(callback: Callback) -> str:
    """`judge_or_library::NAME`, which is the judge's if the arguments fit it."""
    name, only = callback.name, f"judge_only::{callback.name}"
    return f"""
namespace judge_only {{ {api.definition(callback, name)} }}
namespace library_only {{
using namespace std;
template <class... Values>
decltype(auto) call_{name}(Values&&... values) {{ return {name}{_FORWARDED}; }}
}}
namespace judge_or_library {{
using {only};
template <class... Values>
    requires(!requires(Values&&... values) {{ {only}{_FORWARDED}; }})
decltype(auto) {name}(Values&&... values) {{ return library_only::call_{name}{_FORWARDED}; }}
}}
"""


def edits(
    found: Declarations, callback: Callback, others: Sequence[DeclaredFunction]
) -> Iterator[Edit]:
    """`others` are the solution's own functions of that name. Calls of those are left alone."""
    code, hidden_in = found.outline.code, {each.owner for each in others}
    unqualified = re.compile(rf"(?<![\w.:])(?<!->){callback.name}\b(?!\s*<)\s*(\(?)")
    for function in found.functions:
        if not function.body:
            continue
        uses = list(unqualified.finditer(code, function.parameters.start, function.body.end))
        is_variable = not all(use[1] or _is_last_argument(code, use) for use in uses)
        is_hidden = is_variable or hidden_in & {"", function.owner}
        for use in uses:
            if use.start() >= function.body.start and not is_hidden:
                yield use.start(), use.start(), "judge_or_library::" if use[1] else "judge_only::"


def _is_last_argument(code: str, use: re.Match[str]) -> bool:
    """As in `sort(begin, end, less)`."""
    before = code[max(0, use.start() - 100) : use.start()]
    return before.rstrip().endswith(",") and code.startswith(")", use.end())
