"""A wrong argument is an InputError that names it."""

import inspect
import pickle
from pathlib import Path

import pytest

from judge import api

FUNCTIONS = [name for name in api.__all__ if inspect.isfunction(getattr(api, name))]
SUITE = "word-ladder/examples"


@pytest.mark.parametrize("name", [*FUNCTIONS, "Settings", "Judge"])
def test_an_unknown_keyword_is_also_the_type_error_that_it_was(name):
    with pytest.raises(api.InputError, match=rf"{name}\(\) has no argument 'colour'") as caught:
        getattr(api, name)(colour=1)
    assert isinstance(caught.value, TypeError)


@pytest.mark.parametrize("name", FUNCTIONS)
def test_every_function_refuses_a_wrong_type(name):
    function = getattr(api, name)
    parameters = inspect.signature(function).parameters.values()
    named = [p for p in parameters if p.kind not in (p.VAR_POSITIONAL, p.VAR_KEYWORD)]
    required = {p.name: object() for p in named if p.default is p.empty}
    with pytest.raises(api.InputError, match=f"'{named[0].name}' must be "):
        function(**required)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: api.run("a.py", sed=1), "did you mean 'seed'"),
        (lambda: api.run("a.py", seed="1"), "'seed' must be a whole number, not '1'"),
        (lambda: api.run("a.py", [SUITE]), "'suites' must be "),
        (lambda: api.run("a\0.py"), "'path' must be "),
        (lambda: api.run(), "missing a required argument: 'path'"),
        (lambda: api.Settings(private="secret.txt"), "'private' must be a list"),
        (lambda: api.Judge(api.Settings(jobs=0)), "'jobs' must be at least 1, not 0"),
        (lambda: api.Judge().run(["a.py"], SUITE), "'solutions' must be a list"),
        (lambda: api.select(SUITE, cases=[1]), "'cases' must be "),
        (lambda: api.with_limits(SUITE, {"cpu_seconds": -1}), "'cpu_seconds' must be a number"),
        (lambda: api.compare([]), "'paths' is empty"),
        (lambda: api.compare("a.py", fresh=0), "'fresh' must be from 1 to"),
        (lambda: api.compare("a.py", SUITE, fresh=5), "leave out the suites"),
        (lambda: api.compare("a.py", kind="random"), "give 'fresh' too"),
        (lambda: api.hunt("a.py", out="o.yaml", seconds=0), "'seconds' must be above 0"),
        (lambda: api.grade("in", out="o", column="HW"), "--column needs --gradebook"),
        (lambda: api.grade("in", "-", out="o"), "put it in a file"),
    ],
)
def test_the_argument_is_named(call, message):
    with pytest.raises(api.InputError, match=message):
        call()


def test_checking_does_not_use_up_an_iterator():
    assert [suite.path for suite in api.select(iter([SUITE]))] == [SUITE]


def test_private_files_may_be_paths():
    assert api.Settings(private=[Path("a")]).private == [Path("a")]


def test_functions_and_settings_can_go_to_another_process():
    sent = [api.run, api.grade, api.Settings(seed=3)]
    assert pickle.loads(pickle.dumps(sent)) == sent
