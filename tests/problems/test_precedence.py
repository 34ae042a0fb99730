"""A plug-in's problem wins over a built-in one of the same name."""

import json
import subprocess
import sys
import zipfile

import pytest

from judge import api
from judge.core.errors import InputError
from judge.problems import registry
from tests.docs.manual import files_of
from tests.plugged import GUESS_NUMBER, changed
from tests.slow import slow_except

NAME = "word-ladder"
PLUGIN = changed(GUESS_NUMBER, '"guess-number"', f'"{NAME}"')
RUN = "run halving.py --suite suite.yaml --json -".split()


def distribution(module, source, entry=NAME):
    return {
        f"{module}.py": source,
        f"{module}-1.dist-info/METADATA": f"Name: {module}\nVersion: 1\n",
        f"{module}-1.dist-info/entry_points.txt": (
            f"[interactive_judge.problems]\n{entry} = {module}\n"
        ),
    }


@pytest.fixture
def install(write, tmp_path):
    write("halving.py", files_of("problems.md")["halving.py"])
    write("suite.yaml", f"problem: {NAME}\ncases: [{{high: 3}}]")

    def install(*arguments):
        for name, text in distribution(*arguments).items():
            write(f"site/{name}", text)
        return {"PYTHONPATH": str(tmp_path / "site")}

    return install


def verdict(done):
    return json.loads(done.stdout)["solutions"][0]["verdict"]


@pytest.mark.parametrize(
    "way", slow_except(["file", "installed", "under another entry", "zipped"], "installed")
)
def test_it_is_played_and_the_built_in_suites_are_not(cli, write, install, tmp_path, way):
    options, env = [], {}
    if way == "file":
        options = ["--plugin", write("plugin.py", PLUGIN)]
    elif way == "zipped":
        with zipfile.ZipFile(tmp_path / "site.zip", "w") as archive:
            for name, text in distribution("mine", PLUGIN).items():
                archive.writestr(name, text)
        env = {"PYTHONPATH": str(tmp_path / "site.zip")}
    else:
        env = install("mine", PLUGIN, NAME if way == "installed" else "other")
    assert verdict(cli(*RUN, *options, env=env)) == "AC"
    assert "has no built-in suite" in cli("run", "halving.py", *options, env=env).stderr
    named = cli("suite", "check", f"{NAME}/examples", *options, env=env)
    assert "whose name a plug-in has taken" in named.stderr


@pytest.mark.slow
def test_its_assignment_has_nothing_of_the_built_in_one(cli, install, tmp_path):
    env = install("mine", PLUGIN)
    assert cli("init", "hw", "--problem", NAME, env=env).returncode == 0
    assert "A ladder" not in (tmp_path / f"hw/handout/{NAME}.md").read_text()
    assert [path.name for path in (tmp_path / "hw/trial").iterdir()] == ["starter"]


@pytest.mark.slow
def test_a_file_wins_over_an_installed_one(cli, write, install):
    env = install("mine", changed(PLUGIN, "guess_limit = 7", "guess_limit = 1"))
    assert verdict(cli(*RUN, env=env)) == "QLE"
    assert verdict(cli(*RUN, "--plugin", write("plugin.py", PLUGIN), env=env)) == "AC"


def test_two_installed_ones_of_one_name_are_refused(cli, install):
    install("mine", PLUGIN)
    done = cli(*RUN, env=install("yours", PLUGIN))
    assert all(part in done.stderr for part in ("mine.py:28", "yours.py:28", "uninstall one"))


@pytest.mark.slow
def test_a_broken_installed_one_stops_only_its_own_problem(cli, install):
    env = install("mine", "pass\n1 / 0")
    assert "mine.py:2: the plug-in mine does not load" in cli(*RUN, env=env).stderr
    assert cli("suite", "check", "guess-the-word/examples", env=env).returncode == 0


def test_an_origin_leads_back_to_the_very_problem(plug_in):
    built_in, own = registry.get_problem(NAME), plug_in(PLUGIN)
    assert registry.get_problem(NAME) is own
    for problem in (built_in, own):
        assert registry.problem_from(registry.origin_of(problem), NAME) is problem
    with pytest.raises(InputError, match="the plug-in absent_here does not load"):
        registry.problem_from("absent_here", NAME)


def test_looking_up_a_built_in_problem_imports_nothing_slow():
    code = f"import sys, judge.problems.registry as r; r.get_problem({NAME!r}); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    others = [module for name, module in registry.BUILT_IN.items() if name != NAME]
    assert {"importlib.metadata", "judge.problems.definitions", *others}.isdisjoint(loaded)


def test_a_worker_plays_the_problem_that_the_suite_was_read_for(plug_in, play, write, warm_judge):
    suites = [api.load_suite(f"{NAME}/examples")]
    reference = api.load_solution(f"solutions/{NAME}/accepted/breadth_first.py")
    plug_in(PLUGIN)
    halving = files_of("problems.md")["halving.py"]
    assert play(halving, f"problem: {NAME}\ncases: [{{high: 1}}]")[0].verdict == "AC"
    assert warm_judge.run([reference], suites).solutions[0].verdict == "AC"


@pytest.mark.slow
def test_two_files_with_one_name_are_refused(cli, write, install):
    files = "--plugin", write("a.py", PLUGIN), "--plugin", write("b.py", PLUGIN + "#")
    assert "b.py:28: the name 'word-ladder' is taken already" in cli(*RUN, *files).stderr
