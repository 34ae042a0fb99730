"""Call a module's entry point: once, or for each game of a series."""

import contextvars
import sys
from contextlib import AbstractContextManager
from typing import Any, NoReturn

from judge.languages.python.runner import diagnosis, lifetime
from judge.languages.python.runner.channel import Channel, GameStopped
from judge.languages.python.runner.own_files import OwnFiles
from judge.languages.python.runner.shared_state import SharedState


class Module:
    def __init__(self, options: dict[str, Any], observer: AbstractContextManager[None]) -> None:
        self.observer = observer
        self.signature, self.remark = options["signature"], options["remark"]
        self.channel = Channel(self.signature)
        self.master_class = self.channel.master_class()
        self.channel.rehearse(self.master_class())
        self.globals = self.channel.global_functions()
        prelude = {self.master_class.__name__: self.master_class, **self.globals}
        self.own = OwnFiles(options, prelude)
        self.name = self.own.name_for_main()
        self.shared = SharedState(self.own.names(), self.own.prelude, self.master_class)
        self.module = self.own.new_main(self.name)
        guesses = [owner + name for name in self.signature["names"] for owner in ("", "Solution.")]
        self.entries = [options["entry"]] if options["entry"] else guesses

    def play(self, command: tuple[int, str]) -> NoReturn:
        seed, way = command
        self.channel.open(way)
        if way == "series":
            self.shared.note_settings()
        while True:
            # Libraries keep their settings in the context, such as the precision of decimals.
            status = contextvars.Context().run(self._play_game, seed)
            if way != "series" or not self._make_fresh():
                lifetime.end(status)
            self.channel.end_game()

    def _play_game(self, seed: int) -> int:
        """Play one game, and return the status with which to exit if no other follows."""
        arguments = self.channel.read_arguments(self.master_class())
        lifetime.begin(seed)
        stage = "load"
        try:
            with self.observer:
                try:  # noqa: SIM105
                    self.own.run_main(self.module)
                except SystemExit:
                    pass  # Test code at the top level, such as unittest.main(), ends this way.
                owner, name = self._find_entry() or self._end_without_entry()
                self.own.replace_everywhere(self.globals)
                stage = "run"
                entry = getattr(owner() if isinstance(owner, type) else owner, name)
                self.channel.send_answer(entry(*arguments))
        except GameStopped:
            pass
        except SystemExit as leaving:
            lifetime.end(lifetime.status_of(leaving))
        except BaseException as error:
            self._report(error, "memory" if isinstance(error, MemoryError) else stage)
            if stage == "load" or isinstance(error, MemoryError):
                lifetime.end(1)
            return 1
        return 0

    def _make_fresh(self) -> bool:
        """False if the next game would not be as in a new process."""
        try:
            if not self.shared.is_intact(self.own.loaded_names()):
                return False
            sys.stdout.flush()
            sys.stderr.flush()
        except Exception:
            return False
        self.own.unload()
        self.module = self.own.new_main(self.name)
        self.shared.reset()
        return True

    def _find_entry(self) -> tuple[Any, str] | None:
        for entry in self.entries:
            owner_name, _, name = entry.rpartition(".")
            owner = getattr(self.module, owner_name, None) if owner_name else self.module
            if callable(getattr(owner, name, None)):
                return owner, name
        return None

    def _end_without_entry(self) -> NoReturn:
        missing = f"no entry point: {self.entries[0]} is not defined once the file has loaded"
        self.channel.send_error("load", "", 0, self.remark or missing, "")
        lifetime.end(1)

    def _report(self, error: BaseException, stage: str) -> None:
        file, line, trace = diagnosis.locate(error, self.own.sources)
        self.channel.send_error(stage, file, line, diagnosis.cause(error), trace)
