"""False alarms, misses and CPU time of the search for copies.

    python benchmarks/copies.py FOLDER

FOLDER has a folder for each problem, with one file for each author: `word-ladder/ada.py`.
"""

import contextlib
import functools
import random
import sys
import time
from collections import Counter
from collections.abc import Callable, Sequence
from importlib import import_module
from itertools import combinations
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from judge import api
from judge.core.files import decode
from judge.core.results import Results, Sandbox
from judge.grading.copies import Copies, matching, sources, stretches
from judge.grading.copies.tokens import Tokens, read_tokens
from judge.grading.downloads.submissions import Submission
from judge.grading.picking.model import Picked
from judge.grading.store.folder import GradingFolder
from judge.grading.students.listed_student import ListedStudent
from judge.languages.registry import language_of

sys.path.insert(0, str(Path(__file__).parents[1]))
DISGUISES: Sequence[Callable[[str, str, random.Random], str]] = import_module(
    "tests.grading.disguises"
).DISGUISES
SHARES = (0.8, 0.85, 0.9, 0.95)


class Sample(NamedTuple):
    language: str
    text: str
    tokens: Tokens

    @property
    def names(self) -> set[str]:
        places = zip(self.tokens.shape, self.tokens.starts, self.tokens.ends, strict=True)
        return {
            self.text[a:b] for symbol, a, b in places if symbol == "$" and self.text[a - 1] != "."
        }


@functools.cache
def sample(language: str, text: str) -> Sample:
    return Sample(language, text, read_tokens(language, [text]))


def share(one: Sample, other: Sample, usual: set[str]) -> float:
    left, right = (stretches.Evidence(each.tokens.shape, usual) for each in (one, other))
    found = left.is_enough and right.is_enough and stretches.match(left, right, min(SHARES))
    return found.share if found else 0


def accuracy(problem: str, samples: Sequence[Sample], rows: dict[str, list[float]]) -> None:
    """Each language is taken for a class. Adds the share of each pair to its row."""
    suite = api.load_suite(f"{problem}/examples")
    for language in sorted({each.language for each in samples}):
        texts = (text for each in sources.starters(suite, language) for text in each.files.values())
        given = set(stretches.fingerprints(read_tokens(language, list(texts)).shape))
        own = [each for each in samples if each.language == language]
        usual = given | matching.held_by_most([each.tokens.shape for each in own])
        own = [each for each in own if stretches.Evidence(each.tokens.shape, usual).is_enough]
        named = Counter(name for each in own for name in each.names)
        chosen = [{name for name in each.names if named[name] * 2 <= len(own)} for each in own]
        for (one, names), (other, others) in combinations(zip(own, chosen, strict=True), 2):
            related = 2 * len(names & others) >= max(1, min(len(names), len(others)))
            row = "two authors, same names" if related else "two authors, other names"
            rows.setdefault(row, []).append(share(one, other, usual))
        shipped = [
            sample(language, *source.files.values())
            for source in sources.shipped_with_the_judge(suite)
            if source.language == language
        ]
        for each in own:
            best = max(share(each, other, given) for other in shipped)
            rows.setdefault("an author and the closest shipped solution", []).append(best)
            for disguise in DISGUISES:
                with contextlib.suppress(SyntaxError):  # Python 2 cannot be rewritten.
                    copy = sample(language, disguise(each.text, language, random.Random(0)))
                    rows.setdefault(disguise.__name__, []).append(share(each, copy, usual))


def planted(samples: Sequence[Sample]) -> tuple[int, int]:
    """Of classes with each source beside its most disguised copy: those put together, and all."""
    found = tried = 0
    for language in sorted({each.language for each in samples}):
        originals, copies = list[str](), list[str]()
        for each in samples:
            if each.language == language and len(each.tokens.shape) >= stretches.LEAST_TOKENS:
                with contextlib.suppress(SyntaxError):
                    text = DISGUISES[-1](each.text, language, random.Random(len(copies)))
                    copies.append(sample(language, text).tokens.shape)
                    originals.append(each.tokens.shape)
        usual, groups = matching.held_by_most(originals + copies), matching.Groups()
        matching.pairs([stretches.Evidence(shape, usual) for shape in originals + copies], groups)
        size = len(originals)
        found += sum(groups.leader(n) == groups.leader(n + size) for n in range(size))
        tried += size
    return found, tried


def made_up_class(samples: Sequence[Sample], size: int, copied: int) -> list[ListedStudent]:
    """`copied` students disguise one source. Each of the others splices two."""
    rng, class_list = random.Random(0), []
    texts = [each.text for each in samples if each.language == "python"]
    for number in range(size):
        if number < copied:
            text = DISGUISES[-1](texts[0], "python", rng)
        else:
            first, second = (each.splitlines(keepends=True) for each in rng.sample(texts, 2))
            text = "".join(first[: len(first) // 2] + second[len(second) // 2 :]) + f"n{number}\n"
        solution = api.Solution(
            path="a.py", language="python", main="a.py", files={"a.py": text.encode()}
        )
        name, picked = f"s{number}", Picked({"word-ladder": solution})
        class_list.append(
            ListedStudent(Submission(name=name), label=name, slug=name, picked=picked)
        )
    return class_list


def speed(class_list: Sequence[ListedStudent]) -> str:
    suites, seconds = [api.load_suite("word-ladder/examples")], []
    sandbox = Sandbox(level="full", landlock_abi=1, missing=())
    results = Results(
        format=1,
        command="grade",
        seed=0,
        repeat=1,
        versions={},
        sandbox=sandbox,
        suites=(),
        solutions=(),
    )
    with TemporaryDirectory() as path:
        folder = GradingFolder(Path(path))
        for _ in ("first", "again"):
            start, copies = time.process_time(), Copies(class_list)
            copies.compare(folder, suites)
            copies.write(folder, results)
            seconds.append(f"{time.process_time() - start:.1f} s")
        pages = len(list(folder.path.glob("copies/pairs/*")))
    return f"{seconds[0]}, again {seconds[1]}, {pages} pairs"


def main(root: Path) -> None:
    corpus = {
        folder.name: [
            sample(language_of(path.name) or "", decode(path.read_bytes()))
            for path in sorted(folder.iterdir())
        ]
        for folder in sorted(root.iterdir())
    }
    rows: dict[str, list[float]] = {}
    for problem, samples in corpus.items():
        accuracy(problem, samples, rows)
    print("pairs, and those that reach", *SHARES)
    for row, shares in rows.items():
        print(f"{row}: {len(shares)},", *(sum(s >= least for s in shares) for least in SHARES))
    for problem, samples in corpus.items():
        print("{}: {} of {} planted copies found".format(problem, *planted(samples)))
    for size, copied in ((300, 0), (3000, 0), (300, 100), (300, 200)):
        timed = speed(made_up_class(corpus["word-ladder"], size, copied))
        print(f"{size} students, {copied} of one source: {timed}")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
