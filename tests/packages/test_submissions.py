import pytest

from judge import api
from judge.packages import submissions_yaml
from judge.packages.expectations import AC, RTE, TLE, WA
from judge.packages.globs import Glob
from judge.packages.submissions import list_submissions
from tests.packages.support import DOUBLE, doubling_files, write_package

YAML = "submissions/submissions.yaml"


@pytest.fixture
def listed(tmp_path):
    def listed(files):
        package = api.load_suite(write_package(tmp_path / "p", doubling_files() | files))
        submissions, warnings = list_submissions(package)
        return {submission.name: submission for submission in submissions}, warnings

    return listed


@pytest.mark.parametrize(
    ("pattern", "path", "covers"),
    [
        ("accepted", "accepted/a.py", True),
        ("accepted/", "accepted/a.py", True),
        ("accept", "accepted/a.py", False),
        ("*.py", "accepted/a.py", False),
        ("*/*.py", "accepted/a.py", True),
        ("a.py", "accepted/a.py", False),
        ("accepted/A.py", "accepted/a.py", False),
        ("accepted/a.py/b", "accepted/a.py", False),
        ("{secret/x,sample}", "secret/x/1", True),
        ("secret/*{ 1, {2,3}0 }", "secret/a30", True),
        ("secret/*{ 1, {2,3}0 }", "secret/a3", False),
        pytest.param("*a" * 400 + "b", "a" * 255, False, id="many stars"),
    ],
)
def test_a_pattern_covers_whole_names_from_the_top(pattern, path, covers):
    assert Glob(pattern).covers(path) is covers


def test_files_and_folders_are_submissions_and_the_rest_have_reasons(listed):
    submissions, _ = listed(
        {
            "submissions/accepted/parts/__main__.py": "import helper",
            "submissions/accepted/parts/helper.py": DOUBLE,
            "submissions/accepted/double.hs": "main = undefined",
            "submissions/accepted/.gitkeep": "",
            "submissions/other/a.py": DOUBLE,
            "submissions/Wrong-Answer/a.py": DOUBLE,
            "submissions/stray.py": DOUBLE,
            "submissions/README.md": "",
            YAML: "other: {authors: Nobody}\nother/*: {authors: [{name: Nobody}]}",
        }
    )
    assert set(submissions["accepted/parts"].solution.files) == {"__main__.py", "helper.py"}
    reasons = {name: each.reason for name, each in submissions.items() if not each.solution}
    assert len(submissions) == 6
    assert "Haskell" in reasons.pop("accepted/double.hs")
    assert reasons.pop("Wrong-Answer/a.py").endswith("; rename it to wrong_answer")
    assert reasons == {
        "other/a.py": "nothing says what is expected of the folder other",
        "stray.py": "it lies in no folder of submissions/",
    }


@pytest.mark.parametrize(
    "saved", [str.encode, lambda t: t.replace("\n", "\r\n").encode("utf-8-sig")]
)
def test_a_folders_name_replaces_its_default_and_a_pattern_adds_to_it(listed, saved):
    text = (
        "wrong_answer:\n  permitted: [AC, WA, RTE]\n"
        "time_limit_exceeded/*:\n  permitted: [AC, WA, TLE]\n"
        "  sample: {use_for_time_limit: lower}\n"
        "accepted/gone.py:\n"
    )
    files = {f"submissions/{name}/a.py": DOUBLE for name in ("wrong_answer", "time_limit_exceeded")}
    submissions, warnings = listed({**files, YAML: saved(text)})

    def facts(name):
        requirements = submissions[name].expectation.requirements
        return [(each.permitted, each.required, each.bound) for each in requirements]

    assert facts("wrong_answer/a.py") == [((AC, WA, RTE), (WA,), "lower")]
    assert facts("time_limit_exceeded/a.py") == [
        ((AC, TLE), (TLE,), "upper"),
        ((AC, WA, TLE), (), ""),
        ((AC, WA, RTE), (), "lower"),
    ]
    assert warnings == ["submissions.yaml:6: 'accepted/gone.py' matches no submission"]


def test_the_language_and_entry_point_are_taken(listed):
    submissions, _ = listed(
        {
            "submissions/accepted/two/a.py": DOUBLE,
            "submissions/accepted/two/b.py": DOUBLE,
            YAML: "accepted/two: {entrypoint: b.py}\naccepted/double.py: {language: python2}",
        }
    )
    assert submissions["accepted/two"].solution.main == "b.py"
    assert submissions["accepted/double.py"].solution is None


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("- accepted", "1: the file must be 'key: value' lines"),
        ("accepted: AC", "1: 'accepted' must be 'key: value' lines"),
        ("accepted:\n  permited: [AC]", "2: 'permited' is no key, .* did you mean 'permitted'"),
        ("accepted:\n  permitted: [AC, MLE]", "2: 'permitted' must be .* not 'MLE'"),
        ("accepted:\n  required: []", "2: 'required' is an empty list"),
        ("accepted:\n  secret/9: {required: AC}", "2: 'secret/9' .* matches no case or group"),
        ("accepted:\n  secret:\n    language: c", "3: unknown key 'language'"),
        ("accepted: {required: WA}", "1: 'accepted' can never be met"),
        ("accepted: {use_for_time_limit: upper}", "1: 'accepted' can never be met"),
        ("accepted: {use_for_time_limit: often}", "1: 'use_for_time_limit' must be"),
        ("accepted: {score: 3}", "1: 'accepted' has a 'score', but the problem is pass-fail"),
        ("accepted/**: {}", "1: the pattern .* has '\\*\\*'"),
        ("accepted/{a: {}", "1: the pattern .* has a brace without its partner"),
        ("a" + "{a,b}" * 40 + ":", "1: the pattern .* over the limit of 1,000"),
        ("".join(f"{n}{'{a,b}' * 9}:\n" for n in range(4)), "4: over the limit of 2,000 patterns"),
        ("*/a.py: {}", "1: not valid YAML: .* needs quotes"),
        ("accepted:\naccepted:", "2: duplicate pattern 'accepted'; line 1"),
        (
            "accepted/*:\n  secret/2: {permitted: WA}",
            "2: .*folder accepted.* no verdict on secret/2",
        ),
        ("accepted: {language: c}\n'*': {language: go}", "2: the language of accepted/double.py"),
    ],
    ids=lambda text: text[:40],
)
def test_a_mistake_is_named_with_its_line(listed, text, complaint):
    with pytest.raises(api.InputError, match=f"p/{YAML}:{complaint}"):
        listed({YAML: text})


def test_too_many_patterns_for_the_number_of_cases_are_refused(listed, monkeypatch):
    monkeypatch.setattr(submissions_yaml, "MOST_COMPARISONS", 5)
    with pytest.raises(api.InputError, match=rf"{YAML}:3: .* name groups in place of cases"):
        listed({YAML: "accepted:\n  secret/1: {}\n  secret/2: {}"})


def test_domjudges_tag_counts_outside_the_standard_folders(listed):
    tagged = f"# @EXPECTED_RESULTS@: Correct, compiler-error\r\n{DOUBLE}"
    submissions, _ = listed({f"submissions/{name}/a.py": tagged for name in ("mixed", "accepted")})
    assert submissions["mixed/a.py"].expectation.overall == (AC, api.Verdict.CE)
    assert submissions["accepted/a.py"].expectation.overall == ()
    with pytest.raises(api.InputError, match=r"mixed/a\.py:2: .* did you mean 'TIMELIMIT'"):
        listed({"submissions/mixed/a.py": "pass\n# @EXPECTED_RESULTS@: TIMELIMT"})


@pytest.mark.parametrize(
    ("rules", "timed", "warned"),
    [
        ("accepted/slow.py: {use_for_time_limit: false}", True, 1),
        ("accepted/slow.py: {secret: {use_for_time_limit: false}}", True, 1),
        (
            "accepted: {use_for_time_limit: false}\naccepted/d*: {use_for_time_limit: lower}",
            False,
            0,
        ),
    ],
)
def test_an_exemption_from_timing_that_does_nothing_is_warned_of(listed, rules, timed, warned):
    submissions, warnings = listed({"submissions/accepted/slow.py": DOUBLE, YAML: rules})
    assert submissions["accepted/slow.py"].expectation.bounds("lower", "secret/1") is timed
    assert submissions["accepted/double.py"].expectation.bounds("lower", "secret/1")
    assert len(warnings) == warned
    assert all("under 'accepted:' too" in warning for warning in warnings)
