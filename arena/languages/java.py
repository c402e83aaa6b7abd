"""Java 17: compiled with javac, and run in a JVM that takes case after case where that cannot show."""

import marshal
import re
from functools import cache as once

from arena import cache
from arena.languages import Setting
from arena.languages.java_classes import leaves_no_trace
from arena.languages.jdk import Jdk, find_jdk
from arena.languages.source import bare, defined_classes, spelled
from arena.languages.tools import cached, driver_file
from arena.model import wire
from arena.model.errors import CompileError, JudgeError, UnfitError
from arena.model.problem import MEGABYTE, Problem
from arena.sandbox.job import Job
from arena.sandbox.protocol import FILES

TITLE = "Java 17"
COMMENT = "//"
FILE = "solution.java"
NOT_CODE = (
    rb"""(?s)(?P<comment>//[^\n]*|/\*.*?(?:\*/|\Z))|"{3}(?:[^\\]|\\.)*?(?:"{3}|\\?\Z)"""
    rb"""|"(?>(?:[^\\"\n]|\\.)*)"?|'(?:\\.[^'\n]{0,8}|[^'\\\n]{1,4})'"""
)
CLASS = rb"(?<![.\w])(?:class|record)\s++(\w+)"

_BRACE_OR_PUBLIC_TYPE = (
    rb"[{}]|\bpublic\s++(?:(?:final|abstract|strictfp|sealed)\s++){0,4}"
    rb"(?:class|interface|enum|record)\s++([\w$]{1,200})"
)
_DRIVER = ("ArenaDriver.java", "ArenaWire.java", "ArenaNodes.java")
_IMPORTS = b"import java.util.*; import java.util.function.*; import java.util.stream.*; import java.math.*; "
_OWN_HEAP_MB, _OWN_SIZE_MB = 3, 256


def toolchain() -> str:
    return find_jdk().home


def declaration(problem: Problem) -> str:
    signature = problem.signature
    parameters = tuple(each._replace(name=spelled(each.name)) for each in signature.parameters)
    return str(signature._replace(parameters=parameters))


def stub(problem: Problem) -> str:
    signature = problem.signature
    nothing = {"int": "0", "long": "0", "double": "0", "boolean": "false", "char": "' '"}.get(signature.returns, "null")
    top = "" if problem.leetcode else "import java.util.*;\n\npublic "
    body = "" if signature.result else f"        return {nothing};\n"
    return f"{top}class {problem.class_name} {{\n    public {declaration(problem)} {{\n{body}    }}\n}}\n"


def build(code: bytes, problem: Problem, setting: Setting) -> Job:
    jdk = find_jdk()
    driver = once(lambda: _driver(jdk, setting))
    classes = _classes(jdk, _supplied(code, problem), setting.also(driver))
    name = min((name for name in classes if re.split(r"[.$]", name)[-1] == problem.class_name), key=len, default="")
    if not name:
        raise UnfitError(f"there is no class {problem.class_name}")
    packed = b"".join(
        len(part).to_bytes(4, "little") + part for key in classes for part in (key.encode(), classes[key])
    )

    # Live data settles in the old generation, which has the size of the limit. Garbage dies in the young one.
    megabytes, signature = int(problem.limits.megabytes), problem.signature
    young = min(max(megabytes // 8, 4), 64)
    heap = megabytes + _OWN_HEAP_MB + young
    job = jdk.job(
        *(f"-Xms{heap}m", f"-Xmx{heap}m", f"-Xmn{young}m", f"-XX:MaxDirectMemorySize={megabytes}m"),
        *(
            "-XX:-OmitStackTraceInFastThrow",
            "-XX:StackReservedPages=0",
            "-XX:+DisableAttachMechanism",
            "-cp",
            FILES,
            "ArenaDriver",
        ),
        *(
            str(megabytes * MEGABYTE),
            str(wire.REPEATS if setting.timing else 1),
            str(wire.REPEAT_NANOSECONDS),
            f"{FILES}/classes",
            name,
            signature.method,
            str(signature.result_index),
            signature.returns,
            *signature.kinds,
        ),
    )
    return job._replace(
        seconds=problem.limits.seconds,
        memory=(heap + megabytes + _OWN_SIZE_MB) * MEGABYTE,  # a backstop: the heap, the stack and the JVM itself
        files={**driver(), "classes": packed},
        serves=True,
        reusable=leaves_no_trace(classes),
    )


def _supplied(code: bytes, problem: Problem) -> bytes:
    """With LeetCode's imports, on a line that is there already, and after the end with its classes."""
    if not problem.leetcode and not problem.signature.has_nodes:
        return code
    own = defined_classes(code, "java")
    for found in re.finditer(rb"(?ms)^class (\w+).*?^}", driver_file("LeetCode.java")):
        if found[1] in code and found[1].decode() not in own:
            code += b"\n" + found[0]
    package = re.search(rb"(?m)^[ \t]*package\s+[\w.]+\s*;|\Z", code)
    at = package.end() if package and package[0] else 0
    return code[:at] + _IMPORTS * problem.leetcode + code[at:]


def _classes(jdk: Jdk, code: bytes, setting: Setting) -> dict[str, bytes]:
    """The solution's classes, by their binary names."""
    file = f"{_public_type(code)}.java"
    try:
        # javac refuses bytes that are not of the encoding, even in a comment.
        files = _compiled(jdk, {file: code.decode(errors="replace").encode()}, setting)
    except CompileError as error:
        raise CompileError(str(error).replace(_IMPORTS.decode(), "").replace(f"{file}:", f"{FILE}:")) from None
    return {path.removesuffix(".class").replace("/", "."): content for path, content in files.items()}


def _public_type(code: bytes) -> str:
    """javac insists that the file be named after it."""
    depth = 0
    for found in re.finditer(_BRACE_OR_PUBLIC_TYPE, bare(code, "java")):
        if found[1] and not depth:
            return found[1].decode()
        depth += {b"{": 1, b"}": -1}.get(found[0], 0)
    return "solution"


def _compiled(jdk: Jdk, sources: dict[str, bytes], setting: Setting) -> dict[str, bytes]:
    key = "java-" + cache.key(jdk.version, *sources, *sources.values())
    files: dict[str, bytes] = marshal.loads(cached(key, lambda: marshal.dumps(jdk.compile(sources, setting))))
    return files


def _driver(jdk: Jdk, setting: Setting) -> dict[str, bytes]:
    try:
        return _compiled(jdk, {name: driver_file(name) for name in _DRIVER}, setting)
    except CompileError as error:
        raise JudgeError(
            f"the JDK in {jdk.home} cannot build the judge's own code; it needs 17 or later:\n{error}"
        ) from None
