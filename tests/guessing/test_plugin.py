"""A problem that gives nothing but its reply, secrets and guesses, through the real commands."""

import json

import pytest

from judge import api

PLUGIN = """
from dataclasses import dataclass
from typing import Annotated
from msgspec import Meta
from judge.problems import Callback, Signature
from judge.problems.guessing.problem import GuessingProblem

@dataclass(frozen=True)
class Row:
    cells: Annotated[int, Meta(ge=1, le=20)]

class Sides(GuessingProblem):
    name = "sides"
    signature = Signature(names=("findCell",), parameters={"cells": "int"},
                          callbacks=(Callback("probe", ("list[int]",), "list[bool]"),))
    fields = Row
    guess_limit = 5

    def reply(self, guess, secret):
        return [secret < guess, secret > guess]

    def secrets(self, case):
        return [(cell,) for cell in range(case.cells)]

    def guesses(self, case):
        return [[-1]]
"""
HALVING = """
def findCell(cells, master):
    low, high = 0, cells - 1
    while low <= high:
        middle = (low + high) // 2
        below, above = master.probe([middle])
        if not (below or above):
            return
        low, high = (low, middle - 1) if below else (middle + 1, high)
"""
COUNTING = HALVING.replace("(low + high) // 2", "low")


@pytest.fixture
def sides(write, call):
    write("sides.py", PLUGIN)
    write("halving.py", HALVING)
    write("counting.py", COUNTING)
    return lambda *words: call(*words, "--plugin", "sides.py")


@pytest.mark.parametrize("kind", ["standard", "adversarial"])
@pytest.mark.slow
def test_its_recipes_tell_skill_from_none(sides, kind):
    sides("suite", "generate", "--problem", "sides", "--kind", kind, "--out", "s.yaml")
    assert sides("run", "halving.py", "--suite", "s.yaml").returncode == 0
    lost = sides("run", "counting.py", "--suite", "s.yaml")
    assert lost.returncode == 1 and "candidates left" in lost.stdout


def test_its_par_comes_with_a_strategy(sides, write):
    write("s.yaml", "{problem: sides, cases: [{cells: 7}, {cells: 8}]}")
    document = json.loads(sides("suite", "check", "s.yaml", "--json", "-").stdout)
    seven, eight = document["suites"][0]["cases"]
    assert (seven["par"], eight["par"]) == ({"lower": 3, "upper": 3}, {"lower": 4, "upper": 4})
    assert seven["strategy"]["guess"] == [3]
    assert seven["strategy"]["after"]["[true,false]"]["guess"] == [1]


@pytest.mark.slow
def test_a_hunt_shrinks_to_the_least_row_that_fails(sides, tmp_path):
    assert sides("hunt", "counting.py", "--out", "found.yaml").returncode == 1
    assert "cells: 6\n" in (tmp_path / "found.yaml").read_text()


def test_a_signature_of_another_shape_is_refused_with_its_place(write):
    path = write("bad.py", PLUGIN.replace('("list[int]",)', "()"))
    with pytest.raises(api.InputError, match=r"bad\.py:11: .*needs one counted callback"):
        api.load_plugin(path)
