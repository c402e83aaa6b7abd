"""Puts what compilers and drivers say into words about the user's own file."""

import os
import re

from arena.languages import language
from arena.languages.source import Solution
from arena.model.errors import CompileError, UnfitError, closest
from arena.model.problem import Problem


def renamed(text: str, solution: Solution, folder: str = "") -> str:
    """With the user's name for the file. Given a folder, only the whole path is replaced."""
    return text.replace(os.path.join(folder, language(solution.language).FILE), os.path.basename(solution.path))


def reworded(error: CompileError, solution: Solution, problem: Problem) -> CompileError:
    if not isinstance(error, UnfitError):
        # A linker names a temporary file, and the driver's function into which the user's was inlined.
        message = re.sub(r"(?m)^cc\w{6}\.o:([\w.]+):function .*?: (?=error: )", r"\1: ", str(error))
        return CompileError(renamed(message, solution))
    method = problem.signature.method
    misspelt = closest(method, sorted(solution.called)[:2000]) if method not in solution.called else None
    patterns = rf"\b{misspelt or method}\s*\(", rf"\b(?:class|struct)\s+{problem.class_name}\b"
    found = next(filter(None, (re.search(pattern.encode(), solution.code) for pattern in patterns)), None)
    line = solution.code.count(b"\n", 0, found.start() if found else 0) + 1
    return CompileError(
        f"{os.path.basename(solution.path)}:{line}: {error}{f' (it has {misspelt})' if misspelt else ''}\n"
        f"wanted: class {problem.class_name} with the public method {language(solution.language).declaration(problem)}"
    )
