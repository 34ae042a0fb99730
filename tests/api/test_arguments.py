"""A wrong argument is an InputError that names it."""

import inspect
import pickle
from pathlib import Path, PurePath

import pytest

from judge import api

FUNCTIONS = [name for name in api.__all__ if inspect.isfunction(getattr(api, name))]
SUITE = "word-ladder/examples"
SOLUTION = "solutions/word-ladder/wrong_answer/counts_changes.py"


@pytest.mark.parametrize("name", [*FUNCTIONS, "Settings", "Judge"])
def test_an_unknown_keyword_is_also_a_type_error(name):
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
        (lambda: api.Settings(private=[1]), "'private' must be a list"),
        (lambda: api.Judge(api.Settings(jobs=0)), "'jobs' must be at least 1, not 0"),
        (lambda: api.Judge().run(["a.py"], SUITE), "'solutions' must be a list"),
        (lambda: api.select(SUITE, cases=[1]), "'cases' must be "),
        (lambda: api.with_limits(SUITE, {"cpu_seconds": -1}), "'cpu_seconds' must be a number"),
        (lambda: api.compare([]), "'paths' is empty"),
        (lambda: api.compare("a.py", fresh=0), "fresh cases must be from 1 to"),
        (lambda: api.compare("a.py", SUITE, fresh=5), "leave out the suites"),
        (lambda: api.compare("a.py", kind="random"), "give 'fresh' too"),
        (lambda: api.hunt("a.py", out="o.yaml", seconds=0), "'seconds' must be above 0"),
        (lambda: api.grade("in", out="o", column="HW"), "--column needs --gradebook"),
        (lambda: api.grade("in", "-", out="o"), "put the case in a file"),
    ],
)
def test_the_argument_is_named(call, message):
    with pytest.raises(api.InputError, match=message):
        call()


def test_checking_does_not_use_up_an_iterator():
    assert [suite.path for suite in api.select(iter([SUITE]))] == [SUITE]


def test_private_files_may_be_paths():
    assert api.Settings(private=[Path("a")]).private == [Path("a")]


def test_run_takes_several_paths():
    paths = [SOLUTION, SOLUTION.replace("counts_changes", "newest_first")]
    assert [solution.path for solution in api.run(iter(paths), SUITE).solutions] == paths


def test_a_path_may_be_of_any_class():
    assert api.find_solutions(PurePath(SOLUTION))[0].path == SOLUTION


def test_numbers_from_numpy_become_ones_that_a_results_file_can_hold():
    numpy = pytest.importorskip("numpy")
    settings = api.Settings(seed=numpy.int64(3), branching=numpy.False_, jobs=4 / 2)
    assert repr(settings) == repr(api.Settings(seed=3, branching=False, jobs=2))


def test_a_flag_may_be_none():
    assert not api.Settings(play_all=None).play_all


@pytest.mark.parametrize(
    ("name", "loose", "meant"),
    [
        ("cluster", False, None),
        ("play_all", "", False),
        ("overrun", ["--overrun"], True),
        ("seed", 1767225600.25, 1767225600),
        ("private", "", ()),
        ("private", "secret.txt", ("secret.txt",)),
    ],
)
def test_a_loose_setting_that_the_first_release_took_is_converted(name, loose, meant):
    assert repr(api.Settings(**{name: loose})) == repr(api.Settings(**{name: meant}))


def test_text_for_a_flag_counts_as_true_with_a_warning():
    with pytest.warns(UserWarning, match="'branching' is 'no', which counts as True") as caught:
        assert api.Settings(branching="no").branching is True
    assert caught[0].filename == __file__


def test_a_false_value_leaves_an_optional_argument_out():
    loose = api.load_solution(SOLUTION, problem=False, entry=False, program="")
    assert loose == api.load_solution(SOLUTION)
    assert api.Judge({}).settings == api.Settings()


def test_solutions_may_be_the_values_of_a_dict(warm_judge):
    solutions = {"ann": api.load_solution(SOLUTION)}
    results = warm_judge.run(solutions.values(), api.select(SUITE, cases="example"), False)
    assert [solution.path for solution in results.solutions] == [SOLUTION]


def test_an_interruption_can_come_back_from_another_process(warm_judge):
    stop = api.Interrupted(warm_judge.run([], []))
    assert pickle.loads(pickle.dumps(stop)).results == stop.results


def test_the_default_settings_are_of_the_public_class():
    assert api.Judge().settings == api.Settings()


def test_settings_can_be_subclassed():
    class Labelled(api.Settings):
        label: str = ""

    assert api.Judge(Labelled(label="a")).settings.label == "a"


def test_grade_refuses_no_jobs(write, tmp_path):
    write("class/ann.py", "def ladderLength(begin, end, words): return 0")
    with pytest.raises(api.InputError, match="'jobs' must be at least 1"):
        api.grade(tmp_path / "class", SUITE, out=tmp_path / "out", jobs=0)


def test_functions_and_settings_can_go_to_another_process():
    sent = [api.run, api.grade, api.Settings(seed=3)]
    assert pickle.loads(pickle.dumps(sent)) == sent
