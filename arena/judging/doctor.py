"""What this machine can build and confine, found by trying."""

from typing import NamedTuple

from arena.judging.options import Options
from arena.judging.runner import Runner
from arena.languages import NAMES, language
from arena.languages.source import recognise
from arena.model.errors import CompileError, JudgeError
from arena.model.problem import Problem
from arena.model.signature import parse_signature
from arena.sandbox import landlock

_PROBLEM = Problem("Doctor", "Doctor", parse_signature("int twice(int n)"))
_SOLUTIONS = {
    "py": "class Doctor:\n    def twice(self, n):\n        return 2 * n\n",
    "cpp": "struct Doctor { int twice(int n) { return 2 * n; } };",
    "java": "class Doctor { int twice(int n) { return 2 * n; } }",
}
# Answers only if it is kept from reading this very file.
_PRYING = f"""
class Doctor:
    def twice(self, n):
        try:
            open({__file__!r})
        except PermissionError:
            return 2 * n
"""


class Finding(NamedTuple):
    name: str
    ok: bool
    detail: str


def examine(options: Options) -> list[Finding]:
    """The sandbox first, then each language."""
    trouble = _trouble("py", _PRYING, options._replace(confined=True))
    findings = [Finding("sandbox", not trouble, trouble or f"Landlock ABI {landlock.version()}, seccomp, rlimits")]
    for name in NAMES:
        trouble = language_trouble(name, options._replace(confined=findings[0].ok))
        findings.append(Finding(language(name).TITLE, not trouble, trouble or language(name).toolchain()))
    return findings


def language_trouble(name: str, options: Options) -> str:
    """What keeps this machine from judging the language, or nothing."""
    return _trouble(name, _SOLUTIONS[name], options)


def _trouble(name: str, source: str, options: Options) -> str:
    try:
        with Runner(recognise(f"Doctor.{name}", name, source.encode()), _PROBLEM, options) as runner:
            call = runner.call([21])
    except (CompileError, JudgeError) as error:
        return str(error)
    return "" if call.got == 42 else f"a trial run went wrong: {call.message}"
