"""Go, without modules. The `go` command needs more than a sandbox gives, so its tools are used."""

from judge.languages.base import Files
from judge.languages.declared import go_library
from judge.languages.declared.base import Declared


class Go(Declared):
    name = tool = "go"
    package = "golang-go"
    ask_version = "version"
    ask_root = "env GOTOOLDIR"
    build_reads = ("{root}", "/bin/sh")
    build_commands = (
        # The compiler prints its errors on standard output. Without `-trimpath`, a panic would
        # name each file by its path in the build's temporary folder.
        """/bin/sh -c 'exec "$0" -trimpath "$(cd {own} && pwd)" "$@" >&2' {root}/compile"""
        " -importcfg {made}/importcfg -p main -complete -dwarf=false -pack -o main.a {sources}",
        "{root}/link -importcfg {made}/importcfg -s -w -o program {made}/main.a",
    )
    error = r"^(?P<file>\S.*?):(?P<line>\d+)(?::\d+)?: (?P<message>.*)"
    environment = (("GOMAXPROCS", "1"),)  # Or it starts a thread for each of the host's cores.
    background_threads = True
    out_of_memory = ("\nfatal error: runtime: out of memory", "\nfatal error: out of memory")
    sample = "ring.go", 'package main\n\nimport "fmt"\n\nfunc main() { fmt.Println("ring") }\n'

    def library(self) -> tuple[Files, tuple[str, ...]]:
        return go_library.compiled(self.installation, self.advice)


LANGUAGE = Go()
