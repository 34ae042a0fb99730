"""Run a whole program, which speaks on its standard streams."""

import sys
from contextlib import AbstractContextManager
from typing import Any, NoReturn

from judge.languages.python.runner import contest, diagnosis, lifetime
from judge.languages.python.runner.own_files import OwnFiles


class Program:
    def __init__(self, options: dict[str, Any], observer: AbstractContextManager[None]) -> None:
        self.main, self.observer = options["main"], observer
        self.own = OwnFiles(options, prelude=None)
        lifetime.KEPT.append(sys.modules["__main__"])
        self.module = self.own.new_main("__main__")

    def play(self, command: tuple[int, list[str]]) -> NoReturn:
        seed, sys.argv[1:] = command
        lifetime.begin(seed)
        status = 0
        try:
            with self.observer:
                self.own.run_main(self.module)
        except SystemExit as leaving:
            status = lifetime.status_of(leaving)
        except BaseException as error:
            trace = diagnosis.locate(error, self.own.sources)[2]
            print(trace, diagnosis.cause(error).partition("\n")[0], sep="\n", file=sys.__stderr__)
            lifetime.end(1)
        self.end(status)

    def end(self, status: int) -> NoReturn:
        lifetime.end(status)


class ContestProgram(Program):
    def __init__(self, options: dict[str, Any], observer: AbstractContextManager[None]) -> None:
        super().__init__(options, observer)
        sys.argv[0] = f"{self.own.folder}/{self.main}"

    def play(self, command: tuple[int, list[str]]) -> NoReturn:
        contest.open_streams()
        super().play(command)

    def end(self, status: int) -> NoReturn:
        lifetime.end(status, lambda: contest.finalise(self.module))
