import csv
import html
import io
import re
from concurrent.futures import ThreadPoolExecutor
from unittest.mock import Mock

import pytest
from msgspec.structs import replace

from judge import api
from judge.core import shipped
from judge.core.results import Results, Sandbox
from judge.core.students import Adjustment, Likeness, Part, Student
from judge.grading.copies import Copies, cache
from judge.grading.downloads.submissions import Submission
from judge.grading.picking.model import Picked
from judge.grading.store.folder import GradingFolder
from judge.grading.students.listed_student import ListedStudent
from judge.languages.registry import get_language, language_of
from judge.problems.registry import get_problem
from judge.reports import grades as grades_csv
from tests.comparing.test_page import browser  # noqa: F401
from tests.grading.classes import CRASH, GUESS, SUITE, grades
from tests.packages.support import doubling_files, write_package

MINIMAX = "solutions/guess-the-word/accepted/minimax.py"
REFERENCE = (shipped.SOLUTIONS.parent / MINIMAX).read_text()
OWN = """\
def findSecretWord(words, master):
    left = list(range(len(words)))
    for turn in range(10):
        index = left[len(left) // 2]
        reply = master.guess(words[index])
        if reply >= 6:
            break
        kept = []
        for other in left:
            same = [k for k in range(6) if words[other][k] == words[index][k]]
            if len(same) == reply:
                kept += [other]
        left = kept
"""
RENAMED = "# My own work\n" + OWN.replace("left", "pool").replace("kept", "rest")
RESULTS = Results(
    format=1,
    command="grade",
    seed=0,
    repeat=1,
    versions={},
    sandbox=Sandbox(level="full", landlock_abi=1, missing=()),
    suites=(),
    solutions=(),
)


def student(name, files, team=None, language=None, problem=GUESS):
    files = {"a.py": files} if isinstance(files, str) else files
    main = next(iter(files))
    solution = api.Solution(
        path=main,
        language=language or language_of(main),
        main=main,
        files={path: text.encode() for path, text in files.items()},
    )
    submission = team.submission if team else Submission(name=name)
    return ListedStudent(submission, label=name, slug=name[:3], picked=Picked({problem: solution}))


@pytest.fixture
def compare(tmp_path):
    """Each student's part, by name. What is written goes to `out`."""
    suite = api.load_suite(f"{GUESS}/examples")
    folder = GradingFolder(tmp_path / "out")

    def compare(*students, **sources):
        students = [*students, *(student(name, files) for name, files in sources.items())]
        copies = Copies(students)
        copies.compare(folder, [suite])
        copies.write(folder, RESULTS)
        compare.remarks = list(copies.remarks())
        return {each.label: copies.part(each, GUESS) for each in students}

    return compare


def alike(parts):
    return {name: [each.student for each in part.similar] for name, part in parts.items()}


def written(tmp_path, under=""):
    root = tmp_path / "out/copies" / under
    return {str(path.relative_to(root)) for path in root.rglob("*") if path.is_file()}


def test_grading_points_out_copies_and_tells_no_student(grade, tmp_path):
    files = {"ada.py": OWN, "ben.py": RENAMED, "cy.py": "# Mine\n" + REFERENCE}
    done = grade(files)
    rows = grades(tmp_path / "out")
    assert {name: (row["identical_to"], row["similar_to"]) for name, row in rows.items()} == {
        "ada": ("", "ben"),
        "ben": ("", "ada"),
        "cy": (MINIMAX, MINIMAX),
    }
    assert {(row["score"], row["similarity"]) for row in rows.values()} == {("4", "1")}
    assert "My own work" in (tmp_path / "out" / rows["ada"]["side_by_side"]).read_text()
    assert "2 groups of sources that are alike" in done.stdout + done.stderr
    for row in rows.values():
        told = (tmp_path / "out" / row["feedback"]).read_text()
        assert not re.search(r"\bcop(y|ies)\b|alike|similar|identical|minimax", told)


def test_a_comment_does_not_hide_that_short_sources_are_identical(compare):
    parts = compare(ada=CRASH, ben='"""Mine."""\n' + CRASH.replace("1 / 0", "1/0  # Oops"), cy=OWN)
    assert [part.copies for part in parts.values()] == [1, 1, None]


def test_each_copy_of_a_shipped_solution_is_traced_to_it_though_the_whole_class_has_one(compare):
    parts = compare(**{f"s{n}": REFERENCE.replace("answer", f"reply{n}") for n in range(12)})
    assert list(alike(parts).values()) == [[MINIMAX]] * 12
    assert not any(part.shipped or part.copies for part in parts.values())


@pytest.mark.parametrize("padding", ["", "assert 1 < {0}" + " + {0} * a" * 20])
def test_a_source_that_most_of_the_class_has_copied_is_warned_of(padding, compare, tmp_path):
    copied = {f"s{n}": OWN.replace("left", f"a{n}") + padding.format(n + 20) for n in range(12)}
    compare(**copied, ada=REFERENCE)
    assert compare.remarks[0].startswith(f"warning: 12 of 13 sources for {GUESS} have a long")
    index = (tmp_path / "out/copies/index.html").read_text()
    assert f'<p class="names">{"; ".join(copied)}</p>' in index


def test_a_hand_in_of_which_no_file_was_picked_is_named(compare, tmp_path):
    undecided = ListedStudent(
        Submission(name="ben"), label="ben", picked=Picked(files=["a.py", "b.py"])
    )
    compare(undecided, ListedStudent(Submission(name="absent"), label="absent"), ada=OWN)
    index = " ".join((tmp_path / "out/copies/index.html").read_text().split())
    assert 'no file was picked</h3> <p class="names">ben</p>' in index


def test_a_team_is_one_hand_in(compare, tmp_path):
    ada = student("ada", OWN)
    parts = compare(ada, student("ben", OWN, team=ada), cy=RENAMED)
    assert alike(parts) == {"ada": ["cy"], "ben": ["cy"], "cy": ["ada", "ben"]}
    assert not any(part.copies for part in parts.values())
    assert len(written(tmp_path, "pairs")) == 1


def test_a_member_with_a_mended_file_is_no_copy_of_the_team(compare):
    ada = student("ada", OWN)
    parts = compare(ada, student("ben", OWN + "# Mended\n", team=ada))
    assert not any(part.copies or part.similar for part in parts.values())


def test_untouched_starters_are_no_copies(compare):
    starter = get_language("python").dialect.starter(get_problem(GUESS).signature)
    assert not any(part.copies for part in compare(ada=starter, ben=starter).values())


@pytest.mark.parametrize(("place", "found"), [("include/python3", 0), ("attachments", 1)])
def test_a_packages_included_code_is_no_evidence(place, found, tmp_path):
    write_package(tmp_path / "double", doubling_files() | {f"{place}/library.py": OWN})
    suite = api.load_suite(tmp_path / "double")
    students = [
        student(name, {"a.py": f"print({name})", "library.py": OWN}, problem=suite.problem.name)
        for name in ("ada", "ben")
    ]
    copies = Copies(students)
    copies.compare(GradingFolder(tmp_path / "out"), [suite])
    assert len(copies.part(students[0], suite.problem.name).similar) == found


def test_a_copy_is_found_across_several_files(compare):
    head, body = OWN.split("\n", 1)
    split = {
        "a.py": f"import b\n{head}\n    b.go(words, master)\n",
        "b.py": f"def go(w, m):\n{body}",
    }
    assert alike(compare(ada=OWN, ben=split)) == {"ada": ["ben"], "ben": ["ada"]}


def test_a_script_is_read_in_its_interpreters_language(compare):
    script = student("ben", {"run": "#!/usr/bin/env python3\n" + RENAMED}, language="executable")
    assert alike(compare(script, ada=OWN)) == {"ada": ["ben"], "ben": ["ada"]}


def test_sources_that_are_not_compared_are_named_and_still_checked_for_identity(compare, tmp_path):
    long = OWN + "#" * 100_000
    binary = student("cy", {"a.out": "\x7fELF\0"}, language="executable")
    parts = compare(binary, ada=long, ben=long + "\n\n", dee=CRASH)
    assert parts["ada"].copies == parts["ben"].copies == 1
    assert [re.sub(": the source.*, as", "", line) for line in compare.remarks] == [
        "warning: cy it is not source code in a known language",
        "warning: ada; ben it has more than 100,000 characters",
        "note: 1 source too short to show any but exact copies;"
        f" see {tmp_path}/out/copies/index.html",
    ]
    index = " ".join((tmp_path / "out/copies/index.html").read_text().split())
    assert "ben: it has more than 100,000 characters" in index
    assert "what most of the class has: dee" in index


def test_the_page_shows_both_sources_as_text_and_marks_what_matches(compare, tmp_path):
    hostile = "<img src=x onerror=alert(1)>"
    padded = f"{RENAMED}assert '{hostile}'\n"
    parts = compare(student(hostile, padded), ada=OWN)
    page = (tmp_path / "out" / parts["ada"].similar[0].page).read_text()
    lines = re.findall("<li>(.*)</li>", page)
    shown = [html.unescape(re.sub("<a .*?</a>|<.*?>", "", line)) for line in lines]
    assert shown == (padded + OWN).splitlines()
    unmarked = [text for text, line in zip(shown, lines, strict=True) if "<mark" not in line]
    assert unmarked == ["# My own work", f"assert '{hostile}'"]
    assert "Short solutions can be alike by chance" in page
    assert "<img" not in page + (tmp_path / "out/copies/index.html").read_text()


@pytest.mark.slow
def test_names_stay_readable_on_a_phone(compare, browser, tmp_path):  # noqa: F811
    compare(ada=REFERENCE)
    with browser.new_page(viewport={"width": 375, "height": 700}) as page:
        page.goto((tmp_path / "out/copies/index.html").as_uri())
        assert page.get_by_role("cell", name=MINIMAX).bounding_box()["width"] > 100
        assert page.evaluate("document.documentElement.scrollWidth") == 375


def test_other_tools_get_a_flat_folder_of_plain_names_for_each_hand_in(compare, tmp_path):
    compare(ada={"my work (1).py.txt": OWN, "x/u.py": "", "y/u.py": ""}, ben={"b.ipynb": OWN})
    root = f"sources/{GUESS}/python"
    assert written(tmp_path, f"{root}/students") == {
        "ada/my_work_1_.py",
        "ada/u.py",
        "ada/2~u.py",
        "ben/b.py",
    }
    with (tmp_path / "out/copies" / root / "info.csv").open() as file:
        listed = {row["filename"]: row["full_name"] for row in csv.DictReader(file)}
    assert written(tmp_path, root) == {*listed, "info.csv", "starter/starter.py"}
    assert {"ada", "ben", MINIMAX} <= set(listed.values())


def test_a_regrade_removes_what_no_longer_holds(compare, tmp_path):
    compare(ada=OWN, ben=RENAMED)
    compare(ada=OWN)
    assert not written(tmp_path, "pairs")
    assert not list((tmp_path / "out/copies").rglob("ben"))


def test_a_repaired_copy_that_the_instructor_keeps_there_stays(compare, write, tmp_path):
    write("out/copies/ada.py", OWN)
    compare(ada=OWN)
    assert "ada.py" in written(tmp_path)


def test_a_regrade_reads_only_the_sources_that_changed(compare, monkeypatch):
    before, read = compare(ada=OWN, ben=RENAMED), Mock(wraps=cache.read_many)
    monkeypatch.setattr(cache, "read_many", read)
    assert compare(ada=OWN, ben=RENAMED, cy=CRASH)["ada"] == before["ada"]
    read.assert_called_once_with([("python", [CRASH])])


def test_a_class_that_is_graded_on_another_thread_is_searched_too(write, tmp_path):
    write("in/ada.py", OWN)
    write("in/ben.py", RENAMED)
    given = tmp_path / "in", write("suite.yaml", SUITE)
    with ThreadPoolExecutor(1) as pool, pytest.warns(UserWarning, match="1 group of sources"):
        pool.submit(api.grade, *given, out=tmp_path / "out", jobs=1).result()
    assert grades(tmp_path / "out")["ada"]["similar_to"] == "ben"


def test_damaged_stored_tokens_are_read_again(compare, write):
    before = compare(ada=OWN, ben=RENAMED)
    write(f"out/{cache.FILE}", b'{"\xff')
    assert compare(ada=OWN, ben=RENAMED) == before


def test_the_csv_keeps_a_penalty_as_a_number_and_guards_the_new_text():
    similar = (
        Likeness(student="cy", share=0.9, page="c"),
        Likeness(student="=b", share=1, page="b"),
    )
    student = Student(
        student="ada",
        status="graded",
        score=7.5,
        max_score=10,
        earned=9,
        adjustments=(Adjustment(points=-2, reason="late"), Adjustment(points=0.5, reason="neat")),
        section="@A",
        marker="Kim",
        pseudonym="Red Fox",
        parts=(Part(problem=GUESS, similar=similar),),
    )
    _, row = csv.reader(io.StringIO(grades_csv.render(replace(RESULTS, students=(student,)))))
    assert row[13:] == ["'=b; cy", "1", "b", "'@A", "Kim", "9", "-1.5", "Red Fox"]
