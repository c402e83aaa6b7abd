"""C++17: built as a library that each case loads, or as a program where that would change its meaning."""

import re
from functools import cache as once

from arena import cache
from arena.languages import Setting, precompiled
from arena.languages.gcc import Gcc, find_gcc
from arena.languages.source import defined_classes, spelled
from arena.languages.tools import cached, driver_file
from arena.model.errors import CompileError, JudgeError, UnfitError
from arena.model.problem import MEGABYTE, Problem
from arena.model.signature import cpp_type
from arena.model.types import NODES, element_type, is_array
from arena.sandbox.job import Job
from arena.sandbox.protocol import FILES

TITLE = "C++17"
COMMENT = "//"
FILE = "solution.cpp"
NOT_CODE = (
    rb"""(?s)(?P<comment>//(?>(?:[^\n\\]|\\.)*)|/\*.*?(?:\*/|\Z))|\bR"(?P<fence>[^(\s"]{0,16})\(.*?(?:\)(?P=fence)"|\Z)"""
    rb"""|"(?>(?:[^\\"\n]|\\.)*)"?|(?<![0-9])'(?:\\.[^'\n]{0,8}|[^'\\\n]{1,4})'"""
)
_ATTRIBUTE = rb"(?:alignas|__attribute__)\s*\([^{;]{0,80}\)\s*|\[\[.{0,80}?\]\]\s*"
CLASS = rb"\b(?:class|struct)\s++(?:" + _ATTRIBUTE + rb")?(\w++)\s*+(?:final\s*+)?[{:]"

# Bound within the library, so that a global called `read` or `time` is the solution's own affair.
_AS_LIBRARY = ["-shared", "-Wl,-z,defs,-Bsymbolic"]
_AS_PROGRAM = [f"{FILES}/runtime.so", "-Wl,--wrap=main"]
_SANITIZERS = ["-g", "-fsanitize=address,undefined", "-fno-sanitize-recover=all", "-D_GLIBCXX_ASSERTIONS"]
_SANITIZER_OPTIONS = {
    "ASAN_OPTIONS": "detect_leaks=0:handle_abort=1:handle_sigill=1:quarantine_size_mb=32:print_legend=0",
    "UBSAN_OPTIONS": "print_stacktrace=1",
}


def toolchain() -> str:
    return find_gcc().path


def declaration(problem: Problem) -> str:
    signature = problem.signature
    parameters = (
        f"{cpp_type(kind)}{'&' * (is_array(kind) and (problem.leetcode or name == signature.result))} {spelled(name)}"
        for name, kind in signature.parameters
    )
    return f"{'void' if signature.result else cpp_type(signature.returns)} {signature.method}({', '.join(parameters)})"


def stub(problem: Problem) -> str:
    top = "" if problem.leetcode else "#include <bits/stdc++.h>\nusing namespace std;\n\n"
    body = "" if problem.signature.result else "        return {};\n"
    return f"{top}class {problem.class_name} {{\npublic:\n    {declaration(problem)} {{\n{body}    }}\n}};\n"


def build(code: bytes, problem: Problem, setting: Setting) -> Job:
    gcc = find_gcc(problem.leetcode)
    # A library cannot replace the allocator of the C++ runtime that was loaded before it.
    as_program = setting.sanitize or bool(re.search(rb"\boperator\s*+(?:new|delete)\b", code))
    runtime = once(lambda: _runtime(find_gcc(), setting))

    # Plug-ins number lines from the start of what they submit; people count from the start of the file.
    code = re.sub(rb"(?m)^[ \t]*#[ \t]*line[ \t]+\d.*", b"", code)
    files = {"driver.hpp": driver_file("driver.hpp") + _supplied(code, problem), "call.hpp": driver_file("call.hpp")}
    files |= {"runtime.so": runtime()} if as_program else {}
    flags = [*(_AS_PROGRAM if as_program else _AS_LIBRARY), *(_SANITIZERS if setting.sanitize else gcc.linker)]
    glue = _glue(problem, as_program)
    key = "cpp-" + cache.key(gcc.version, code, glue, *flags, *files.values())
    built = cached(key, lambda: _compile(gcc, code, glue, flags, files, setting.also(runtime)))

    seconds, memory = problem.limits.seconds, int(problem.limits.megabytes * MEGABYTE)
    job = Job(seconds, memory, files={"solution": built, "runtime.so": runtime()})
    if setting.sanitize:
        job = job._replace(seconds=4 * seconds, memory=4 * memory + 128 * MEGABYTE)
        job = job._replace(environment=_SANITIZER_OPTIONS, sparse=True)
    if as_program:
        return job._replace(command=(f"{FILES}/solution",))
    paths = {"runtime": f"{FILES}/runtime.so", "solution": f"{FILES}/solution"}
    return job._replace(driver="arena.drivers.cpp_driver", settings={**paths, "timing": setting.timing})


def _compile(gcc: Gcc, code: bytes, glue: bytes, flags: list[str], files: dict[str, bytes], setting: Setting) -> bytes:
    plain = precompiled.Prelude(files["driver.hpp"], code, {})
    prelude = plain if setting.sanitize else precompiled.prelude(gcc, plain)

    def run(prelude: precompiled.Prelude, tail: bytes, flags: list[str]) -> bytes:
        arguments = ["-include", f"{FILES}/prelude.hpp", f"{FILES}/{FILE}", *flags]
        return gcc.run(
            arguments, {**files, "prelude.hpp": prelude.text, FILE: prelude.rest + tail}, setting, prelude.links
        )

    try:
        return run(prelude, glue, flags)
    except CompileError as error:
        failure = error
    finally:
        precompiled.prepare(gcc, prelude, setting)
    if (
        prelude != plain
        and not re.search(rf"(?m)^(?:{FILE}|call.hpp):\d+:\d+: ", str(failure))
        and not failure.at_limit
    ):
        return run(plain, glue, flags)  # the prelude may be to blame
    if "call.hpp" in str(failure):
        run(prelude, b"", ["-fsyntax-only"])  # raises if the fault is in the solution itself
        reason = re.search(r"error: (?:static assertion failed: )?(.*)", str(failure))
        said = reason[1].replace("forming reference to void", "the method returns nothing") if reason else "__"
        raise UnfitError("the method is private, or has other types" if "__" in said else said)
    raise failure


def _supplied(code: bytes, problem: Problem) -> bytes:
    """LeetCode's headers and node classes, but for a class that the solution defines itself."""
    if not problem.leetcode and not problem.signature.has_nodes:
        return b""
    own = defined_classes(code, "cpp")
    wanted = [node for node in NODES if node not in own] + ["HEADERS"] * problem.leetcode
    return "".join(f"#define __ARENA_{name}\n" for name in wanted).encode() + driver_file("leetcode.hpp")


def _glue(problem: Problem, as_program: bool) -> bytes:
    signature = problem.signature
    answer = _tag(signature.returns)
    macros = {
        "CLASS": problem.class_name,
        "METHOD": signature.method,
        "RETURNS": f"__arena::LeftIn<{signature.result_index}, {answer}>" if signature.result else answer,
        "DECLARED": ", ".join(map(_tag, signature.kinds)),
        "USUAL": ", ".join(f"{cpp_type(kind, 'std::')}&" for kind in signature.kinds),
    } | ({"PROGRAM": ""} if as_program else {})
    lines = [f"#define __ARENA_{name} {value}" for name, value in macros.items()]
    return "\n".join(["\n", *lines, '#include "call.hpp"\n']).encode()


def _tag(kind: str) -> str:
    return f"__arena::Array<{_tag(element_type(kind))}>" if is_array(kind) else f"__arena::{kind[0].upper()}{kind[1:]}"


def _runtime(gcc: Gcc, setting: Setting) -> bytes:
    files = {name: driver_file(name) for name in ("runtime.cpp", "driver.hpp")}
    arguments = [f"{FILES}/runtime.cpp", "-shared", "-Wl,-z,now", "-ldl", *gcc.linker]
    try:
        return cached(
            "cpp-runtime-" + cache.key(gcc.version, *files.values()), lambda: gcc.run(arguments, files, setting)
        )
    except CompileError as error:
        raise JudgeError(f"{gcc.path} cannot build the judge's own C++ code:\n{error}") from None
