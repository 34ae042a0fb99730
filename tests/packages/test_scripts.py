"""Validators with `build` and `run` scripts."""

import json
import socket

import pytest

from judge import api
from judge.core.errors import InputError
from tests.languages.toolchains import need
from tests.packages.programs_support import (
    DOUBLING,
    assert_accepted,
    game,
    plain_package,
    validator,
)

COMPARING = '[ "$(cat)" = "$(cat "$2")" ] && exit 42\nexit 43\n'
BUILD = """
    #!/usr/bin/env sh
    set -e
    cc -o number number.c
    c++ -c -x c++ number.c
    ./number > accepted.txt
    echo "# more" >> part.py
    python3 part.py > made
    chmod +x made
    touch made
    ./made
    for n in $(seq 50); do env true; done
    echo "exit \\$(cat $PWD/accepted.txt)" > run
"""


def judged(judge, folder, files, solution=DOUBLING):
    return game(judge, plain_package(folder, validator(files)), solution)


@pytest.mark.parametrize("first_line", ["", "#!/bin/sh\n", "\ufeff#!/usr/bin/env bash\n"])
def test_a_run_script_alone(tmp_path, warm_judge, first_line):
    files = {"run": (first_line + COMPARING).replace("\n", "\r\n").encode()}
    assert_accepted(judged(warm_judge, tmp_path, files))
    assert judged(warm_judge, tmp_path, files, {"a.py": "print(1)"}).verdict == "WA"


@pytest.mark.slow
def test_a_build_script_runs_what_it_makes(tmp_path, warm_judge):
    need("cpp")
    number = '#include <stdio.h>\nint main() { puts("42"); }'
    files = {"build": BUILD, "number.c": number, "part.py": "print('#!/bin/sh')\n"}
    assert_accepted(judged(warm_judge, tmp_path, files))


def test_run_may_be_a_binary(tmp_path, warm_judge):
    need("cpp")
    files = {"build": "cc -o run a.c", "a.c": "int main(int n, char** v) { return 38 + n; }"}
    assert_accepted(judged(warm_judge, tmp_path, files))


@pytest.mark.parametrize(
    ("build", "message"),
    [
        ("echo no luck; exit 5", "failed, with status 5\nno luck"),
        ("true", "left no file called run"),
        ("ln -s /bin/true run; true", "left no file called run"),
    ],
)
def test_a_build_that_fails(tmp_path, warm_judge, build, message):
    with pytest.raises(InputError, match=f"output_validator: cannot be built: .*{message}"):
        judged(warm_judge, tmp_path, {"build": build})


@pytest.mark.parametrize("script", ["build", "run"])
def test_scripts_are_confined(tmp_path, warm_judge, script):
    secret, outside = tmp_path / "secret.txt", tmp_path / "outside.txt"
    secret.write_text("hidden")
    secret.chmod(0o600)
    with socket.create_server(("127.0.0.1", 0)) as server:
        connect = f"socket.create_connection({json.dumps(server.getsockname())})"
        attempts = f"""
            {{
            cat {secret}
            echo x > {outside}
            echo x >> {secret}
            chmod 777 {secret}
            ln -s {secret} soft; ln {secret} hard; cat soft hard
            python3 -uc 'import socket; print("tried"); {connect}; print("connected")'
            }} > judgemessage.txt
        """
        files = {"run": attempts + "exit 42"}
        if script == "build":
            files = {"build": attempts + "true", "run": 'cd "${0%/*}"; cat *.txt soft hard'}
            files["run"] += ' > "$3/judgemessage.txt"; exit 42'
        played = judged(warm_judge, tmp_path, files)
    assert (played.verdict, played.staff_message) == ("AC", "tried")
    assert not outside.exists()
    assert (secret.read_text(), secret.stat().st_mode & 0o777) == ("hidden", 0o600)


@pytest.mark.slow
def test_a_script_starts_only_so_many_processes(tmp_path, warm_judge):
    run = "n=0; while [ $n -lt 600 ]; do (:); n=$((n + 1)); done; exit 42"
    assert judged(warm_judge, tmp_path, {"run": run}).verdict == "JE"


@pytest.mark.slow
def test_a_build_on_a_host_without_notifications(tmp_path, monkeypatch):
    need("cpp")
    monkeypatch.setenv("JUDGE_SANDBOX", "no-notify")
    files = {"build": "cc -o run a.c && chmod +x run", "a.c": "int main() { return 42; }"}
    with api.Judge(api.Settings(jobs=1, allow_weak_sandbox=True)) as judge:
        assert judge.sandbox.level != "full"
        assert_accepted(judged(judge, tmp_path, files))
