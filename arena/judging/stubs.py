"""Starting points: a stub for a problem, and a problem for a signature."""

import re

from arena.languages import language
from arena.model.errors import InputError
from arena.model.problem import Problem
from arena.model.signature import VoidError, parse_signature
from arena.workspace.layout import Workspace
from arena.workspace.problem_writer import problem_text
from arena.workspace.saving import create


def stub(problem: Problem, name: str) -> str:
    """In the language `name`. It names its problem where the class does not."""
    chosen = language(name)
    naming = f"{chosen.COMMENT} judge: problem {problem.name}\n" * (problem.class_name != problem.name)
    return naming + chosen.stub(problem)


def new_solution(workspace: Workspace, problem: Problem, name: str) -> str:
    return create(workspace, f"solutions/{problem.name}/{problem.name}.{name}", stub(problem, name))


def new_problem(workspace: Workspace, name: str, text: str, leetcode: bool) -> str:
    if not re.fullmatch(r"\w[\w-]{0,99}" if leetcode else r"[A-Za-z_]\w{0,99}", name, re.ASCII):
        raise InputError(f"'{name}' cannot be the name of a problem and its class; use letters and digits")
    if same := next((file for known, file in workspace.problem_files().items() if known.lower() == name.lower()), None):
        raise InputError(f"{same} exists already, and was left as it is; leave out --signature")
    try:
        try:
            signature = parse_signature(text)
        except VoidError as void:
            signature = parse_signature(text, "".join(void.holders[:1]))
    except ValueError as error:
        raise InputError(f"--signature: {error}") from None
    heading = problem_text(Problem(name, "Solution" if leetcode else name, signature, leetcode=leetcode))
    example = f"cases:\n  # - args: [{', '.join(signature.names)}]\n  #   expect: answer\n"
    return create(workspace, f"problems/{name}.yaml", heading + example)
