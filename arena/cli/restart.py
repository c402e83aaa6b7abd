"""Starts the program anew where a setting of the interpreter has to change."""

import os
import sys

from arena.model.problem import Problem


def fix_hash_seed(problem: Problem) -> None:
    """Start again with a fixed one if the problem has hooks: the order of a set of strings must not defeat --seed."""
    if problem.hooks and "PYTHONHASHSEED" not in os.environ:
        os.execve(sys.executable, [sys.executable, *sys.orig_argv[1:]], {**os.environ, "PYTHONHASHSEED": "0"})
