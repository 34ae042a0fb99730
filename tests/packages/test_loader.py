"""What a package's settings mean, in each version, and what is refused."""

import re

import pytest

from judge.core.errors import InputError
from judge.packages import contents
from judge.packages.loader import load_package
from judge.packages.model import Timing
from tests.packages.support import MODERN, data, doubling_files, write_package

YAML, INI = "problem.yaml", "domjudge-problem.ini"
VALIDATOR = {"output_validator/check.py": "exit(42)"}
OLD_VALIDATOR = {"output_validators/check.py": "exit(42)"}
SCORING = MODERN + "type: scoring\n"
NO_SECRET = dict.fromkeys(data({"secret/1": "12", "secret/2": "12"}))
TWO_GROUPS = {
    YAML: SCORING,
    **NO_SECRET,
    **data({"secret/a/1": "12", "secret/b/1": "12"}),
    "data/secret/a/test_group.yaml": "max_score: 40",
    "data/secret/b/test_group.yaml": "max_score: 60",
}


@pytest.fixture
def load(tmp_path):
    return lambda files: load_package(write_package(tmp_path / "p", doubling_files() | files))


def test_legacy_defaults(load):
    package = load({YAML: ""})
    limits = package.cases[0].limits
    assert (package.version, package.time_limit) == ("legacy", None)
    assert package.timing == Timing(multiplier=5, safety_margin=2)
    assert (limits.memory_mb, limits.output_kb) == (2048, 8192)
    assert package.validation.solver_may_write
    assert package.submission_rules.code_kb is None


def test_modern_settings(load):
    text = """
        problem_format_version: 2023-07-draft
        type: [interactive, multi-pass]
        languages: [cpp, python3]
        limits:
          time_limit: 2.5
          time_resolution: 0.5
          time_multipliers: {ac_to_time_limit: 3}
          memory: 512
          code: 64
          validation_passes: 3
          validation_time: 7
    """
    package = load({YAML: text, **VALIDATOR})
    limits, validation = package.cases[0].limits, package.validation
    assert (package.time_limit, package.time_limit_source) == (2.5, "from problem.yaml")
    assert package.timing == Timing(multiplier=3, safety_margin=1.5, resolution=0.5)
    assert (limits.cpu_seconds, limits.memory_mb, limits.output_kb) == (2.5, 512, 128 * 1024)
    assert (validation.interactive, validation.passes) == (True, 3)
    assert (validation.limits.cpu_seconds, validation.solver_may_write) == (7, False)
    assert package.submission_rules.languages == ("cpp", "python3")
    assert package.submission_rules.code_kb == 64


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_settings_saved_on_windows_mean_the_same(load, encoding):
    files = {YAML: "type: scoring\n", "data/testdata.yaml": "range: 0 9\n", INI: "timelimit=3\n"}
    saved = {name: text.replace("\n", "\r\n").encode(encoding) for name, text in files.items()}
    assert load(files).sha256 == load(saved).sha256


@pytest.mark.parametrize(
    ("files", "seconds", "source"),
    [
        ({INI: "name = 'A; B'\ntimelimit = \"1.5\" ; slow"}, 1.5, f"from {INI}"),
        ({".timelimit": "4\n"}, 4, "from .timelimit"),
        ({YAML: "limits: {time_limit: 3}", INI: "timelimit=2"}, 3, f"from {YAML}"),
        ({INI: "special_run = run"}, None, ""),
        (
            {YAML: None, INI: "", "submissions/accepted/double.py": None},
            10,
            "by DOMjudge's default",
        ),
        ({"submissions/accepted/double.py": None}, None, ""),
    ],
)
def test_domjudge_time_limits(load, files, seconds, source):
    package = load({YAML: "", **files})
    assert (package.time_limit, package.time_limit_source) == (seconds, source)


@pytest.mark.parametrize("written", ["cpp python3", "cpp, python3", "[CPP, Python3]"])
def test_languages_are_read_however_they_are_listed(load, written):
    package = load({YAML: f"languages: {written}"})
    assert package.submission_rules.languages == ("cpp", "python3")


def test_a_long_line_of_the_ini_file_is_read_whole(load):
    assert load({YAML: "", INI: "timelimit =" + " " * 100_000 + "3"}).time_limit == 3


@pytest.mark.parametrize(("name", "line"), [(YAML, "key{}: 1\n"), (INI, "key{} = 1\n")])
def test_the_nearest_key_is_sought_only_for_the_first_unknown_keys(load, monkeypatch, name, line):
    sought = []
    monkeypatch.setattr(contents, "suggestion", lambda key, known: sought.append(key))
    package = load({name: "".join(line.format(number) for number in range(1500))})
    assert (len(sought), package.warnings[-1]) == (1000, "and 1,480 more warnings")


def test_what_constants_add_counts_towards_the_limit_on_settings(load, monkeypatch):
    monkeypatch.setattr(contents, "MOST_TEXT_MB", 1)
    files = {
        YAML: f"{MODERN}constants: {{n: {'9' * 2000}}}",
        "data/secret/test_group.yaml": "# " + "{{n}}" * 1000,
    }
    with pytest.raises(InputError, match=r"test_group\.yaml: .* settings over the limit of 1 MB"):
        load(files)


def test_domjudge_multi_pass(load):
    files = {YAML: "validation: custom multi-pass", INI: "special_compare = mine", **OLD_VALIDATOR}
    assert load(files).validation.passes == 2


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ({"output_validator/v/a.py": "", "output_validator/v/a.txt": ""}, [{"a.py", "a.txt"}]),
        ({"output_validator/a.py": "", "output_validator/v/a.txt": ""}, [{"a.py", "v/a.txt"}]),
        ({"output_validator/.gitkeep": ""}, []),
        (
            {YAML: "validation: custom", **OLD_VALIDATOR, "output_validators/v/b.py": ""},
            [{"check.py"}, {"b.py"}],
        ),
    ],
)
def test_where_validators_are_found(load, files, expected):
    assert [set(each.files) for each in load(files).validation.validators] == expected


def test_constants_are_filled_in_everywhere_but_in_data(load):
    use, filled = "# {{n}} {{k}} {{k.tex}} {{other}}", b"# 1000 0.5 1/2 {{other}}"
    places = ["output_validator/a.py", "include/default/a", "submissions/accepted/a.py"]
    package = load(
        {
            YAML: MODERN + "constants: {n: 1_000, k: {value: 0.5, tex: 1/2}}",
            **dict.fromkeys([*places, "statement/problem.en.md", "data/sample/1.in"], use),
            "statement/problem.de.md": "Nein",
            "data/sample/test_group.yaml": "args: [{{n}}]",
        }
    )
    assert package.validation.validators[0].files["a.py"] == filled
    assert package.submission_rules.included == {"default": {"a": filled}}
    assert package.read_submissions()["accepted/a.py"] == filled
    assert package.problem.statement == filled.decode()
    assert package.cases[0].fields.arguments == ("1000",)
    assert package.cases[0].fields.input.read() == use.encode()


def test_arguments_and_files_come_from_the_case_or_else_its_groups(load):
    package = load(
        {
            **VALIDATOR,
            **data({"secret/g/3": "12", "invalid_output/1": "12"}),
            "data/secret/test_group.yaml": "args: [a, ' b ']\noutput_validator_args: [v]",
            "data/secret/g/test_group.yaml": "output_validator_args: [w, 1e-6]",
            "data/secret/2.yaml": "args: []\nhint: Think.",
            "data/secret/2.files/more/x.in": "x",
        }
    )
    assert {c.name: (c.fields.arguments, c.fields.validator_arguments) for c in package.cases} == {
        "sample/1": ((), ()),
        "secret/1": (("a", " b "), ("v",)),
        "secret/2": ((), ("v",)),
        "secret/g/3": (("a", " b "), ("w", "1e-6")),
    }
    assert package.cases[2].fields.files["more/x.in"].read() == b"x"
    assert package.warnings == ()


def test_legacy_validator_flags_come_before_the_groups(load):
    files = {"data/secret/testdata.yaml": "output_validator_flags: float_tolerance 1e-6"}
    package = load({YAML: "validator_flags: case_sensitive", **files})
    assert package.cases[0].fields.validator_arguments == ("case_sensitive",)
    assert package.cases[1].fields.validator_arguments[1:] == ("float_tolerance", "1e-6")


@pytest.mark.parametrize(
    ("text", "order"), [(MODERN, "1 1-a 10 2 2a/1 3"), ("", "1-a 1 10 2 2a/1 3")]
)
def test_order_of_cases(load, text, order):
    package = load({YAML: text, **data({f"secret/{name}": "12" for name in order.split()})})
    assert [case.name.removeprefix("secret/") for case in package.cases[1:]] == order.split()


@pytest.mark.parametrize(
    ("files", "warning"),
    [
        ({YAML: "limits:\n  memroy: 64"}, "problem.yaml:2: unknown key 'memroy' .* 'memory'"),
        ({YAML: "name: a\nname: [b]"}, "problem.yaml:2: 'name' is set again"),
        ({YAML: "", **OLD_VALIDATOR}, "output_validators: is not used"),
        ({INI: "timelimt = 2"}, "ini:1: unknown key 'timelimt' .* 'timelimit'"),
        ({"data/secret/3.ans": ""}, "3.ans: is not judged"),
        ({"data/secret/01.yaml": "args: [a]"}, "01.yaml: is not read, since it has no .in file"),
        ({"validator/a.py": ""}, "validator: is not used .* the default validator judges"),
        ({"checker.cpp": ""}, "checker.cpp: is not used"),
        (data({"secret/-3": "12"}), "secret/-3.in: is not judged"),
        (data({"secrets/3": "12"}), "data/secrets: is not judged"),
        ({"data/secret/test_group.yaml": "max_score: 5"}, "yaml:1: 'max_score' is ignored"),
        (NO_SECRET, "only the samples are judged"),
        ({"data/secret/3.in.txt": ""}, "3.in.txt: is not judged, since its name does not end in"),
        ({"data/secret/3.IN": ""}, "3.IN: is not judged"),
        ({YAML: "languages: [java, pyhton3]"}, "yaml:1: .* did you mean 'python3'"),
        ({"data/secret/1.ans": "0\n".encode("utf-8-sig")}, "1.ans: has a byte order mark, which"),
        ({"data/secret/1.in": "0\n".encode("utf-16")}, "1.in: has a byte order mark"),
        (
            {"data/secret/1.in": b"0\r\n", "data/secret/2.in": b"21\r\n"},
            r"secret/1.in: has Windows line ends \(like 1 other file\)",
        ),
    ],
)
def test_oddities_are_warned_of(load, files, warning):
    [given] = load(files).warnings
    assert re.search(warning, given)


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({YAML: "problem_format_version: 2031-01"}, "yaml:1: version '2031-01' .* not supported"),
        ({YAML: MODERN + "type: submit-answer"}, "yaml:4: submit-answer problems are not supp"),
        ({YAML: MODERN + "type: interactiv"}, "yaml:4: .* did you mean 'interactive'"),
        ({YAML: MODERN + "type: interactive"}, "no validator, and an interactive problem needs"),
        ({YAML: "validation: custom"}, "output_validators: has no validator"),
        ({YAML: "validation: custom score", **OLD_VALIDATOR}, "needs 'type: scoring'"),
        ({YAML: "limits:\n  memory: 2 GB"}, "yaml:2: 'memory' must be a whole number"),
        ({YAML: "limits: {time_limit: 0}"}, "yaml:1: 'time_limit' must be a number, above 0"),
        ({YAML: "validator_flags: float_tolerance"}, "yaml:1: 'float_tolerance' must be"),
        ({YAML: "languages: C++"}, r"yaml:1: 'languages' has the unknown code 'c\+\+'"),
        ({YAML: "languages: \u201ccpp\u201d"}, "yaml:1: .* did you mean 'cpp'"),
        (
            {YAML: "type: scoring", "data/testdata.yaml": "accept_score: 1e308"},
            "yaml:1: .* at most",
        ),
        (
            {"data/secret/2.yaml": "args: " + "a " * 10_001},
            "yaml:1: 'args' is longer than the limit",
        ),
        ({"data/secret/2.yaml": "#\noutput_validator_args: [exact]"}, "2.yaml:2: .* flag 'exact'"),
        ({YAML: MODERN + "constants: {n: {tex: x}}"}, "yaml:4: the constant 'n' needs a 'value'"),
        (
            {YAML: f"{MODERN}constants: {{n: {'9' * 9999}}}", "include/c/a.h": "{{n}}" * 9999},
            "a.h: its constants add more than the limit",
        ),
        ({"static_validator/a.py": ""}, "static validators are not supported"),
        ({"data/secret/test_group.yaml": "static_validation_score: 5"}, "yaml:1: static valid"),
        ({INI: "special_run = judge_it"}, "ini:1: special_run is not supported"),
        ({INI: ";\nspecial_compare = float"}, "ini:2: special_compare is not supported"),
        ({INI: "timelimit = fast"}, "ini:1: the time limit must be a number"),
        ({".timelimit": "3"}, ".timelimit: says 3 s, but problem.yaml says 1 s"),
        ({"data/secret/2.ans": None}, "secret/2.ans: is missing; .* may be empty"),
        (data({"secret/2/1": "12"}), "a folder and a case cannot have the same name"),
        (
            {**NO_SECRET, YAML: MODERN + "type: scoring", "generators/generators.yaml": ""},
            "run the package's generators first",
        ),
        ({YAML: "", "data/secret/test_group.yaml": ""}, "a legacy package has testdata.yaml"),
        ({YAML: "", "data/testdata.yaml": "on_reject: stop"}, "yaml:1: 'on_reject' must be"),
        ({YAML: "", "data/testdata.yaml": "grader_flags: mn"}, "yaml:1: .* did you mean 'min'"),
        ({YAML: "", "data/secret/testdata.yaml": "grader_flags: ignore_sample"}, "is only for"),
        ({YAML: "type: scoring", "data/testdata.yaml": "range: 9 0"}, "yaml:1: 'range' must be"),
        ({YAML: "type: scoring", "data/testdata.yaml": "grading: custom"}, "graders: has no prog"),
        ({**TWO_GROUPS, **data({"secret/3": "12"})}, "3.in: is in no group"),
        ({**TWO_GROUPS, "data/secret/a/test_group.yaml": ""}, "needs a number as its 'max_score'"),
        (
            {**TWO_GROUPS, "data/secret/a/test_group.yaml": "score_aggregation: sum"},
            "secret/a: needs a 'max_score'",
        ),
        (
            {**TWO_GROUPS, "data/secret/a/test_group.yaml": "max_score: 1\nrequire_pass: secret/b"},
            "yaml:2: 'require_pass' names 'secret/b', which is no earlier group",
        ),
        (
            {
                **TWO_GROUPS,
                "data/secret/a/test_group.yaml": "max_score: 1\nscore_aggregation: min",
                "data/secret/b/test_group.yaml": "max_score: 1\nrequire_pass: secret/a",
            },
            "which is not a 'pass-fail' group",
        ),
        ({**TWO_GROUPS, "data/sample/test_group.yaml": "max_score: 1"}, "is only for data/secret"),
    ],
)
def test_what_cannot_be_judged_is_refused_by_name(load, files, cause):
    with pytest.raises(InputError, match=cause):
        load(files)


@pytest.mark.parametrize(
    ("wrong", "right"),
    [
        ("problem.yml", YAML),
        ("Problem.yaml.txt", YAML),
        ("domjudge_problem.ini", INI),
        (".timelimit.txt", ".timelimit"),
        ("data/TestData.yaml", "testdata.yaml"),
        ("data/secret/test-group.yml", "test_group.yaml"),
        ("data/secret/1.yml", "1.yaml"),
        ("submissions/submission.yaml", "submissions.yaml"),
    ],
)
def test_settings_under_a_nearly_right_name_are_refused(load, wrong, right):
    with pytest.raises(InputError, match=f"p/{wrong}: .* rename it to {right}$"):
        load({wrong: "", YAML: None if right == YAML else MODERN})


def test_a_near_miss_beside_the_right_file_is_only_warned_of(load):
    package = load(
        {"problem.yml": "", "problems.yaml": "", "problem.txt": "", "data/secret/1.txt": ""}
    )
    assert package.warnings == ("problem.yml: is ignored, since there is a problem.yaml",)


@pytest.mark.parametrize(
    ("file", "warning"),
    [
        ("submissions.yaml", "submissions.yaml: is not read here; move it into submissions/"),
        ("test_group.yaml", "test_group.yaml: is not read here; move it into data/"),
        (
            "output-validator/check.py",
            "output-validator: is not read under this name; rename it to output_validator",
        ),
    ],
)
def test_what_is_out_of_place_at_the_top_is_warned_of(load, file, warning):
    assert load({file: ""}).warnings == (warning,)


def test_groups_that_can_score_more_than_is_allowed_are_warned_of(load):
    assert load(TWO_GROUPS).warnings == ()
    [warning] = load(TWO_GROUPS | {"data/secret/a/test_group.yaml": "max_score: 60"}).warnings
    assert "can score 120, above its max_score of 100" in warning


def test_a_legacy_group_that_can_score_above_its_range_is_warned_of(load):
    files = {YAML: "type: scoring", "data/secret/testdata.yaml": "accept_score: 60\nrange: 0 100"}
    [warning] = load(files).warnings
    assert warning.startswith("data/secret: can score 120, above its range")
