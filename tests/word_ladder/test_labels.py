"""Each shipped solution gets the verdict that its folder names, from the real engine."""

import pytest

from judge import api
from judge.core.shipped import SOLUTIONS

FOLDER = SOLUTIONS / "word-ladder"
VERDICTS = {"accepted": "AC", "wrong_answer": "WA", "run_time_error": "RTE"}
TOO_SLOW_FOR = {
    "compares_all_pairs": "large",
    "follows_every_chain": "many-ladders",
    "marks_visited_late": "many-ladders",
}


@pytest.fixture(scope="module")
def verdicts():
    standard = api.load_suite("word-ladder/standard")
    with api.Judge(api.Settings(jobs=1)) as judge:

        def play(path, keep):
            names = [case.name for case in standard.cases if keep(case)]
            results = judge.run([api.load_solution(path)], api.select([standard], cases=names))
            return {case.verdict for case in results.solutions[0].cases}

        yield play


@pytest.mark.parametrize("folder", VERDICTS)
def test_no_case_gives_another_verdict(verdicts, folder):
    """The wrong ones skip the large cases, which only take time."""
    for path in sorted((FOLDER / folder).glob("*.py")):
        given = verdicts(path, lambda case: folder == "accepted" or len(case.fields.words) < 1000)
        assert given == {"AC", VERDICTS[folder]}, path.name


@pytest.mark.parametrize(
    "path", sorted(FOLDER.glob("time_limit_exceeded/*.py")), ids=lambda path: path.stem
)
def test_a_slow_solution_runs_out_of_time(verdicts, path):
    assert verdicts(path, lambda case: case.name == TOO_SLOW_FOR[path.stem]) == {"TLE"}
