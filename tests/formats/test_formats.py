"""What a release has stored must open in every later one. The samples here are never changed."""

import json
import shutil
from pathlib import Path

import jsonschema
import msgspec
import pytest
import yaml

from judge import api
from judge.api import schemas
from judge.core import shipped
from judge.reports import registry
from judge.suites.loader import built_in_suites

FORMAT_1 = Path(__file__).parent / "1"
PUBLISHED = Path(__file__).parents[2] / "docs" / "schemas"
SAMPLES = FORMAT_1.parents[1] / "samples"
RESULTS = [
    *FORMAT_1.glob("*.json"),
    *SAMPLES.glob("version-*/*.json"),
    *SAMPLES.glob("**/results.json"),
]


def validator(name):
    return jsonschema.Draft202012Validator(json.loads((PUBLISHED / name).read_text()))


def test_the_published_schemas_are_those_of_the_code():
    for name, text in schemas.files().items():
        assert json.loads((PUBLISHED / name).read_text()) == json.loads(text), "run `make schemas`"


@pytest.mark.parametrize("path", RESULTS, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_stored_results_open_whole_and_give_every_report(path):
    stored, results = json.loads(path.read_text()), api.load_results(path)
    validator("results.json").validate(stored)
    assert msgspec.json.decode(results.to_json()) == stored
    assert registry.render_for_terminal(results)
    assert all(registry.render(name, results) for name in registry.FORMATS)


def test_stored_suites_and_rules_give_the_stored_results(cli, tmp_path):
    shutil.copytree(FORMAT_1, tmp_path, dirs_exist_ok=True)
    (tmp_path / "drafts").mkdir()
    shutil.copy(shipped.SOLUTIONS / "guess-the-word/wrong_answer/first_candidate.py", tmp_path)
    shutil.copy(shipped.SOLUTIONS / "word-ladder/wrong_answer/counts_changes.py", tmp_path)
    shutil.copy(tmp_path / "counts_changes.py", tmp_path / "drafts")
    assert cli("check", "--baseline", "check.json", "--json", "now.json").returncode == 0

    def scores(name):
        solutions = api.load_results(tmp_path / name).solutions
        return [(case.name, case.verdict, case.score) for s in solutions for case in s.cases]

    assert scores("now.json") == scores("check.json")


def test_newer_results_are_refused(write):
    with pytest.raises(api.InputError, match=r"format 2.*upgrade"):
        api.load_results(write("results.json", '{"format": 2, "solutions": 7}'))


@pytest.mark.parametrize(
    "path",
    [FORMAT_1 / "guess.yaml", FORMAT_1 / "ladder.yaml", *built_in_suites().values()],
    ids=lambda path: f"{path.parent.name}/{path.stem}",
)
def test_real_suites_fit_the_schema(path):
    validator("suite.json").validate(yaml.load(path.read_text(), yaml.CSafeLoader))


@pytest.mark.parametrize("case", [{"word": []}, {"points": -1}, {"limits": {"cpu": 1}}])
def test_the_schema_refuses_mistakes(case):
    assert not validator("suite.json").is_valid({"problem": "guess-the-word", "cases": [case]})
