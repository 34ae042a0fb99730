"""The depths that the manual promises. Each version of Python limits them in another way."""

import sys

import pytest

from tests.support import module

DOWN = "def down(n): return n and 1 + {}\n"
PLAIN = DOWN.format("down(n - 1)")
CACHED = "@cache\n" + PLAIN
SUMMED = DOWN.format("max(down(m) for m in [n - 1])")
YIELDING = """
def walk(n):
    yield from walk(n - 1) if n else [0]
def down(n): return n + sum(walk(n))
"""
RAISED = 200_000 if sys.version_info >= (3, 11) else 100_000
DEPTHS = {
    "plain": (PLAIN, 20_000),
    "cache": (CACHED, 20_000),
    "lru_cache": ("@lru_cache(100)\n" + PLAIN, 20_000),
    "yield from": (YIELDING, 20_000),
    "a generator expression, which is a call too": (SUMMED, 10_000),
    "both": ("@cache\n" + SUMMED, 10_000),
    "a raised limit": ("sys.setrecursionlimit(10**6)\n" + PLAIN, RAISED),
}


def descending(source, depth):
    return module(f"assert down({depth}) == {depth}; master.guess('acckzz')", source)


@pytest.mark.parametrize("way", DEPTHS)
def test_the_promised_depth_is_reached(way, play):
    [game] = play(descending(*DEPTHS[way]))
    assert game.verdict == "AC", game.message


@pytest.mark.parametrize("source", [PLAIN, CACHED, SUMMED], ids=["plain", "cache", "generator"])
def test_endless_recursion_is_told_the_limit(source, play):
    [game] = play(descending(source, -1))
    assert game.verdict == "RTE"
    # Python 3.13 counts a call through @cache three times against its own limit.
    own_comes_first = source == CACHED and sys.version_info[:2] == (3, 13)
    limit = "Python 3.13's own limit" if own_comes_first else "the limit of 50,000"
    assert f"calls deep it met {limit}" in game.message


def test_the_interpreters_own_limit_is_named(play):
    [game] = play(descending("sys.setrecursionlimit(10**6)\n" + CACHED, 150_000))
    own = f"Python 3.{sys.version_info.minor}'s own limit on calls through built-in code"
    assert game.verdict == "RTE"
    assert (own in game.message) == (sys.version_info >= (3, 12))
