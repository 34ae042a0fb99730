"""A statement says how to test in just the languages that the assignment allows."""

import re

import pytest

from judge.grading.assignment.instructions import how_to_work


@pytest.mark.parametrize(
    ("allowed", "in_table", "has_tester"),
    [
        ((), ["C++", "Java", "JavaScript", "TypeScript"], True),
        (("python",), [], True),
        (("java", "python"), ["Java"], True),
        (("cpp", "rust"), ["C++"], False),
    ],
    ids=["any", "only Python", "Python and Java", "no Python"],
)
def test_only_allowed_languages_are_explained(allowed, in_table, has_tester):
    text = how_to_work("task.py", "public.yaml", allowed)
    assert re.findall(r"^\| (\S+) ", text, re.MULTILINE)[1:] == in_table
    assert ("python try_it.py task.py" in text) is has_tester
    assert ("In another language" in text) is (has_tester and bool(in_table))
    assert "`public.yaml`" in text
