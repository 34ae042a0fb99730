"""The times are made up where a figure matters, so that no test depends on the machine."""

import pytest
from msgspec.structs import replace

from judge import api
from judge.running import time_limits
from tests.packages.support import DOUBLE, MODERN, doubling_files, write_package

WRONG = "print(1)\n"


class Timed:
    """The real judge, with each submission's times replaced: those of its first run, and later."""

    def __init__(self, judge, times):
        self.settings, self.played = judge.settings, []
        self._judge, self._times = judge, times

    def play_groups(self, groups):
        results = self._judge.play_groups(groups)
        return [list(map(self._timed, *each)) for each in zip(groups, results, strict=True)]

    def _timed(self, pairing, case):
        run = pairing.solution.path.partition("submissions/")[2], case.name
        times = self._times.get(run) or self._times.get(run[0], [0.01])
        seconds = times[min(self.played.count(run), len(times) - 1)]
        self.played.append(run)
        return replace(case, games=(replace(case.games[0], cpu_seconds=seconds),))


@pytest.fixture
def infer(tmp_path, monkeypatch, warm_judge):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))

    def infer(files, times=None):
        files = doubling_files() | {"problem.yaml": MODERN} | files
        package = api.load_suite(write_package(tmp_path / "p", files))
        (built,) = warm_judge.prepare([package.with_time_limit(1, "")])
        infer.judge = Timed(warm_judge, times or {})
        return time_limits.with_inferred_time_limit(infer.judge, built)

    return infer


@pytest.mark.parametrize(
    ("metadata", "limit", "slowest"),
    [
        ("name: Example", 4, "accepted/double.py, which took 0.70 s, times 5"),
        (MODERN, 3, "wrong_answer/a.py, which took 1.10 s, times 2"),
        (MODERN + "limits: {time_resolution: 0.1}", 2.2, "wrong_answer/a.py"),
    ],
)
def test_the_limit_follows_the_versions_rule(infer, metadata, limit, slowest):
    files = {"problem.yaml": metadata, "submissions/wrong_answer/a.py": WRONG}
    files["submissions/brute_force/a.py"] = "raise ValueError"
    times = {"accepted/double.py": [0.7], "wrong_answer/a.py": [1.1], "brute_force/a.py": [9]}
    package = infer(files, times)
    assert package.time_limit == limit
    assert {case.limits.cpu_seconds for case in package.cases} == {limit}
    assert f"inferred from {slowest}" in package.time_limit_source


def test_submissions_yaml_chooses_the_submissions_and_cases(infer):
    rules = """
        accepted: {use_for_time_limit: false}
        accepted/double.py: {use_for_time_limit: lower}
        rejected: {sample: {permitted: AC}}
    """
    files = {f"submissions/{folder}/a.py": DOUBLE for folder in ("accepted", "rejected")}
    times = {"accepted/a.py": [9], "rejected/a.py": [9], ("rejected/a.py", "sample/1"): [2]}
    assert infer({**files, "submissions/submissions.yaml": rules}, times).time_limit == 4


def test_a_run_that_was_slow_only_once_does_not_raise_the_limit(infer):
    times = {"accepted/double.py": [0.8], ("accepted/double.py", "secret/1"): [3, 2, 0.7]}
    assert infer({}, times).time_limit == 2


def test_the_limit_is_kept_until_a_submission_changes(infer):
    first = infer({}, {"accepted/double.py": [0.8]})
    again = infer({}, {"accepted/double.py": [5]})
    assert (again.time_limit_source, infer.judge.played) == (first.time_limit_source, [])
    changed = {"submissions/accepted/double.py": f"pass\n{DOUBLE}"}
    assert infer(changed, {"accepted/double.py": [5]}).time_limit == 10


def test_submissions_that_fail_or_cannot_run_are_named_each_time(infer, monkeypatch):
    monkeypatch.setattr(time_limits, "SECONDS_WHILE_TIMING", 0.3)
    files = {
        "submissions/accepted/a.hs": "main = undefined",
        "submissions/accepted/slow.py": "for _ in range(10**10): pass",
        "submissions/accepted/wrong.py": WRONG,
    }
    for _ in range(2):
        package = infer(files, {"accepted/slow.py": [60], "accepted/wrong.py": [9]})
        assert package.time_limit == 1
        assert [text.partition("without accepted/")[2][:33] for text in package.warnings[:2]] == [
            "slow.py: it took over 0.3 s on sa",
            "wrong.py: it got WA on secret/1",
        ]
        assert package.warnings[2].endswith("cannot be run here: accepted/a.hs")


@pytest.mark.parametrize("accepted", [None, "raise ValueError"])
def test_wrong_submissions_alone_set_no_limit(infer, accepted):
    files = {"submissions/accepted/double.py": accepted, "submissions/wrong_answer/a.py": WRONG}
    with pytest.raises(api.InputError, match=r"in problem\.yaml, or pass --limit cpu_seconds=N"):
        infer(files)


def test_a_limit_that_lacks_a_submission_by_the_judges_fault_is_not_kept(infer):
    validator = "import sys\nsys.exit(1 if input() == 'odd' else 42)"
    files = {"output_validator/a.py": validator, "submissions/accepted/odd.py": "print('odd')"}
    assert "without accepted/odd.py: the judge failed" in infer(files).warnings[0]
    assert infer(files, {"accepted/double.py": [2]}).time_limit == 4
    with pytest.raises(api.JudgeError, match="validator"):
        infer(files | {"submissions/accepted/double.py": "print('odd')"})


def test_a_mistake_about_another_submission_is_only_a_warning(tmp_path, warm_judge):
    files = {"problem.yaml": MODERN, "submissions/mixed/a.py": "# @EXPECTED_RESULTS@: WRONG"}
    package = api.load_suite(write_package(tmp_path / "p", doubling_files() | files))
    (ready,) = warm_judge.prepare([package])
    assert "accepted/double.py" in ready.time_limit_source
    assert "inferred without mixed/a.py" in ready.warnings[0]
