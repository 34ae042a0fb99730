"""`--games-csv`"""

import csv
import io

from judge.core.verdicts import Verdict
from judge.reports.registry import render
from tests.comparing.documents import HOSTILE, case, game, results, solution


def rows(*solutions):
    return list(csv.DictReader(io.StringIO(render("games-csv", results(*solutions)).decode())))


def test_each_game_has_a_row_in_which_a_loss_counts_past_the_limit():
    games = [game(4, secret="aa"), game(2, secret=(1, 2), verdict=Verdict.WA)]
    columns = "secret", "verdict", "guesses", "counted_guesses"
    assert [[row[column] for column in columns] for row in rows(solution("a.py", games))] == [
        ["aa", "AC", "4", "4"],
        ["[1,2]", "WA", "2", "11"],
    ]


def test_a_hidden_case_shows_only_its_verdict():
    games = [game(11, secret="kept", message="kept"), game(3, secret="kept")]
    (row,) = rows(solution("a.py", case(games, hidden=True)))
    assert (row["verdict"], row["secret"], row["guesses"], row["message"]) == ("QLE", "", "", "")


def test_users_text_is_no_formula():
    (row,) = rows(solution(HOSTILE, [game(1, secret="=1", message="@x")]))
    assert [row[column][0] for column in ("solution", "secret", "message")] == ["'"] * 3


def test_a_solution_without_games_is_still_listed():
    (row,) = rows(solution("a.py", message="no entry point"))
    assert (row["verdict"], row["message"]) == ("CE", "no entry point")
