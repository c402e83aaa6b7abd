"""Starting points: a stub for a problem, and a problem for a signature."""

import os
import re

from arena.languages import language
from arena.model.errors import InputError
from arena.model.problem import Problem
from arena.model.signature import VoidError, parse_signature
from arena.workspace.layout import Workspace
from arena.workspace.saving import locked, save


def stub(problem: Problem, name: str) -> str:
    """In the language `name`. It names its problem where the class does not."""
    chosen = language(name)
    naming = f"{chosen.COMMENT} judge: problem {problem.name}\n" * (problem.class_name != problem.name)
    return naming + chosen.stub(problem)


def create(workspace: Workspace, file: str, content: str) -> str:
    """Write a file that is not there yet, and return its name."""
    with locked(workspace):
        if os.path.lexists(workspace.path(file)):
            raise InputError(f"{file} exists already, and was left as it is")
        save(workspace.path(file), content.encode())
    return file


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
    lines = [f"signature: {signature}"]
    lines += [f"result: {signature.result}"] * bool(signature.result) + ["dialect: leetcode"] * leetcode
    lines += ["cases:", f"  # - args: [{', '.join(signature.names)}]", "  #   expect: answer", ""]
    return create(workspace, f"problems/{name}.yaml", "\n".join(lines))
