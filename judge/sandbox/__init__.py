"""Start, confine, measure and kill processes. This layer reports facts, never verdicts.

worker               holds the secrets; approves or refuses the calls that seccomp passes up
  launcher           started by exec, so it has none of the worker's memory or environment
    cell             one for each solution; confines itself, and never runs a solution's code
      process        one for each game: a fork of the cell, or a program that the cell spawns
        process      one for each branch, under branching play

Each dies with its parent. `inside/` is the code of the launcher and the cells, `linux/` speaks to
the kernel, and the rest runs in the worker.
"""
