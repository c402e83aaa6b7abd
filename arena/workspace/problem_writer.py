"""Writes a problem as YAML for people to read and edit."""

import re
from collections.abc import Iterable

from arena.model.constraints import Rule
from arena.model.notation import printable, written
from arena.model.problem import Case, Problem
from arena.workspace.case_writer import case_lines

_WIDTH = 120


def problem_text(problem: Problem, tolerance: float | None = None) -> str:
    """The problem's own file, with all its cases. Without a `tolerance`, that of the dialect holds."""
    signature, limits = problem.signature, problem.limits
    lines = [f"class: {problem.class_name}"] * (problem.class_name != problem.name)
    lines += [f"signature: {_scalar(str(signature))}"]
    lines += [f"result: {signature.result}"] * bool(signature.result)
    lines += ["dialect: leetcode"] * problem.leetcode
    lines += [f"source: {_scalar(problem.source)}"] * bool(problem.source)
    lines += [f"limits: {{time: {limits.seconds:g}s, memory: {limits.megabytes:g}MB}}"]
    lines += [f"tolerance: {tolerance:g}".replace("e-0", "e-")] if tolerance else []
    lines += ["order: any"] * problem.any_order
    lines += _block("statement", problem.statement, "")
    if problem.constraints:
        lines += ["constraints:", *(f"  {name}: {_rule(rule)}" for name, rule in problem.constraints.items())]
    if problem.unchecked:
        lines += ["unchecked:", *(f"  - {_scalar(rule)}" for rule in problem.unchecked)]
    if problem.cases:
        lines += ["cases:", *(f"  {line}".rstrip(" ") for case in problem.cases for line in _case(case))]
    return "\n".join([*lines, ""])


def cases_text(cases: Iterable[Case]) -> str:
    return "".join(f"{line}\n" for case in cases for line in _case(case))


def _case(case: Case) -> list[str]:
    lines = case_lines(case._replace(note=""))
    if len(lines[0]) > _WIDTH:
        lines[:1] = ["- args:", *(line for value in case.args for line in _argument(value))]
    if "\n" in case.note or len(case.note) > _WIDTH:
        return lines + _block("note", case.note, "  ")
    return lines + [f"  note: {_scalar(case.note)}"] * bool(case.note)


def _argument(value: object) -> list[str]:
    """A long array of rows has one a line, so that a grid looks like one."""
    text = written(value)
    if len(text) > _WIDTH and isinstance(value, list) and isinstance(value[0], str | list):
        text = "[" + ",\n       ".join(map(written, value)) + "]"
    return f"    - {text}".split("\n")


def _block(key: str, text: str, indent: str) -> list[str]:
    if not (text := text.strip()):
        return []
    lines = (printable(line.expandtabs().rstrip()) for line in text.split("\n"))
    return [f"{indent}{key}: |-", *(f"{indent}  {line}" if line else "" for line in lines)]


def _scalar(text: str) -> str:
    """Bare where YAML keeps every character of it."""
    bare = re.fullmatch(r"\w[^#]*", text) and text.isprintable() and ": " not in text and text[-1] not in ": "
    return text if bare else written(text)


def _rule(rule: Rule) -> str:
    if rule.range:
        return _word(rule.range.text)
    parts = [f"length: {_word(rule.length.text)}"] if rule.length else []
    parts += [f"chars: {_word(rule.chars.text)}"] if rule.chars else []
    parts += [f"{flag}: true" for flag in ("distinct", "sorted", "rectangular") if getattr(rule, flag)]
    parts += [f"each: {_rule(rule.each)}"] if rule.each else []
    return f"{{{', '.join(parts)}}}"


def _word(text: str) -> str:
    """Bare where that is safe inside braces."""
    return text if re.fullmatch(r"-?\w[\w.^*+()-]*", text, re.ASCII) else written(text)
