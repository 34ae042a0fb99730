"""A JavaScript array or object that is used as a set gives a wrong answer."""

from dataclasses import replace
from random import Random

import pytest

from judge import api
from judge.core.shipped import SOLUTIONS
from judge.problems.recipes import Order
from judge.problems.registry import get_problem
from judge.problems.word_ladder import inherited
from judge.problems.word_ladder.shapes import solved
from judge.suites.generator import generate_cases
from tests.languages.toolchains import need
from tests.slow import slow_except
from tests.support import LADDER

NAMES = [*inherited.ARRAY_NAMES, inherited.OBJECT_NAME]
ARRAY_AS_SET = SOLUTIONS / "word-ladder/wrong_answer/array_as_set.js"
FROM_BOTH_ENDS = """
function ladderLength(begin, end, words) {
  const listed = LISTED, seen = SEEN;
  for (const word of words) listed[word] = true;
  seen[begin] = seen[end] = true;
  let near = [begin], far = [end];
  for (let length = 2; near.length; length++) {
    const next = [];
    for (const word of near) {
      for (let place = 0; place < word.length; place++) {
        for (const letter of "abcdefghijklmnopqrstuvwxyz") {
          const changed = word.slice(0, place) + letter + word.slice(place + 1);
          if (far.includes(changed)) return length;
          if (listed[changed] && !seen[changed]) {
            seen[changed] = true;
            next.push(changed);
          }
        }
      }
    }
    [near, far] = [far, next];
  }
  return 0;
}
"""
EMPTY = "Object.create(null)"


@pytest.mark.parametrize("name", slow_except(NAMES, "map", inherited.OBJECT_NAME))
def test_the_name_decides_the_answer(name):
    for rng in map(Random, range(10)):
        case = inherited.through(rng, name)
        assert name in case.ladder[2:-2]
        assert solved(case.begin, case.end, [w for w in case.words if w != name]).expected == 0
        case = inherited.around(rng, name)
        assert 0 < solved(case.begin, case.end, [*case.words, name]).expected < case.expected


@pytest.mark.slow
def test_node_inherits_every_name(play):
    need("js")
    source = f"const ladderLength = (a, b, c) => {NAMES}.every((name) => [][name]) ? 5 : 0;"
    assert play(source, LADDER, name="a.js")[0].verdict == "AC"


@pytest.mark.parametrize("kind", ["standard", "adversarial"])
@pytest.mark.slow
def test_generated_suites_have_the_cases_with_answers_of_their_own(kind):
    orders = (Order(rng=Random(seed), words=20) for seed in range(4))
    endings = [generate_cases(get_problem("word-ladder"), kind, order)[-2:] for order in orders]
    for drafts in zip(*endings, strict=True):
        assert all("-name-" in draft.name for draft in drafts)
        assert len({draft.fields.expected for draft in drafts}) > 1


def failed_cases(judge, path, kind):
    suite = api.load_suite(f"word-ladder/{kind}")
    cases = tuple(case for case in suite.cases if "-name-" in case.name)
    results = judge.run([api.load_solution(path)], [replace(suite, cases=cases)])
    return {case.name: case.verdict for case in results.solutions[0].cases if case.verdict != "AC"}


@pytest.mark.parametrize("kind", ["standard", "adversarial"])
@pytest.mark.parametrize(
    ("listed", "seen", "failed"),
    [
        (EMPTY, EMPTY, []),
        (EMPTY, "{}", ["object-name-listed"]),
        (EMPTY, "[]", ["array-name-listed", "object-name-listed"]),
        ("{}", EMPTY, ["object-name-not-listed"]),
        ("[]", EMPTY, ["array-name-not-listed", "object-name-not-listed"]),
    ],
)
@pytest.mark.slow
def test_a_search_from_both_ends_is_caught(kind, listed, seen, failed, write, warm_judge):
    need("js")
    path = write("a.js", FROM_BOTH_ENDS.replace("LISTED", listed).replace("SEEN", seen))
    failed = [name for name in failed if kind == "adversarial" or name.startswith("array")]
    assert failed_cases(warm_judge, path, kind) == dict.fromkeys(failed, "WA")


@pytest.mark.parametrize("kind", ["standard", "adversarial"])
@pytest.mark.slow
def test_the_labelled_solution_is_caught(kind, warm_judge):
    need("js")
    assert failed_cases(warm_judge, ARRAY_AS_SET, kind)["array-name-listed"] == "WA"


@pytest.mark.slow
def test_hunt_tries_ladders_through_the_names():
    rng, problem = Random(0), get_problem("word-ladder")
    passed = {word for _ in range(300) for word in problem.generate(rng).ladder}
    assert passed.intersection(inherited.ARRAY_NAMES)
