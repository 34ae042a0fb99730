"""The API takes what a caller would naturally give it."""

from judge import api

MINIMAX = "solutions/guess-the-word/accepted/minimax.py"


def test_one_name_stands_for_a_list_of_one(warm_judge, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    solutions = api.find_solutions(MINIMAX, suites="guess-the-word/examples")
    [suite] = api.select("guess-the-word/examples", cases="example")
    assert [case.name for case in suite.cases] == ["example"]
    [result] = warm_judge.run(solutions, ["guess-the-word/examples"]).solutions
    assert (result.path, result.verdict) == (MINIMAX, "AC")


def test_a_reference_solution_keeps_its_short_path_anywhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert api.load_solution(MINIMAX).path == MINIMAX
    assert MINIMAX in [each.path for each in api.find_solutions("solutions/guess-the-word")]
