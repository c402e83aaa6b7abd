"""Python: compiled once in the sandbox, then run in forks of the supervisor."""

import os
import re
import site
import sys
from keyword import iskeyword

from arena import cache
from arena.languages import Setting
from arena.languages.tools import cached, run_tool
from arena.model.problem import MEGABYTE, Problem
from arena.model.types import NODES, element_type, is_array
from arena.sandbox.job import SYSTEM_LIBRARIES, Job

TITLE = "Python 3"
COMMENT = "#"
FILE = "solution.py"
NOT_CODE = (
    rb"""(?s)(?P<comment>#[^\n]*)|'''(?:[^\\]|\\.)*?(?:'''|\\?\Z)|"{3}(?:[^\\]|\\.)*?(?:"{3}|\\?\Z)"""
    rb"""|'(?>(?:[^\\'\n]|\\.)*)'?|"(?>(?:[^\\"\n]|\\.)*)"?"""
)
CLASS = rb"\bclass[ \t]+(\w+)"

# Imported once by the supervisor, where a solution names them, and not again in every case. Importing them starts no
# thread and leaves nothing that one case could pass to another; the driver seeds `random` anew.
_SHARED_MODULES = """
    abc array bisect cmath collections collections.abc contextlib copy dataclasses datetime decimal enum fractions
    functools heapq io itertools json math numbers numpy operator pprint queue random re sortedcontainers statistics
    string textwrap threading traceback typing unittest
"""
_TYPE_NAMES = {"long": "int", "double": "float", "boolean": "bool", "char": "str", "String": "str"}
_TYPE_NAMES |= {node: f"{node} | None" for node in NODES}


def toolchain() -> str:
    return f"Python {sys.version.split()[0]}"


def declaration(problem: Problem) -> str:
    signature = problem.signature
    parameters = ["self", *(f"{_spelled(name)}: {_type(kind)}" for name, kind in signature.parameters)]
    returns = "None" if signature.result else _type(signature.returns)
    return f"def {signature.method}({', '.join(parameters)}) -> {returns}"


def stub(problem: Problem) -> str:
    return f"class {problem.class_name}:\n    {declaration(problem)}:\n        pass\n"


def _spelled(name: str) -> str:
    return name + "_" * (iskeyword(name) or name == "self")


def _type(kind: str) -> str:
    return f"list[{_type(element_type(kind))}]" if is_array(kind) else _TYPE_NAMES.get(kind, kind)


def _shared_modules(text: str, leetcode: bool) -> list[str]:
    """Those that the solution names: on a line with an import or, where imports are implied, anywhere."""
    if leetcode:
        text = re.sub(r"Sorted(?:List|Dict|Set)", "sortedcontainers", text)
        text += " " + text.replace(".", " ")  # `heapq.heappush` names heapq
    else:
        text = " ".join(line for line in text.split("\n") if "import " in line)
    named = set(re.findall(r"[\w.]+", text))
    return [name for name in _SHARED_MODULES.split() if name in named]


def build(code: bytes, problem: Problem, setting: Setting) -> Job:
    packages = [folder for folder in sys.path if folder in (*site.getsitepackages(), site.USER_SITE)]
    standard_library = os.path.dirname(os.__file__)
    libraries = {os.path.dirname(standard_library), os.path.join(sys.base_exec_prefix, sys.platlibdir)}
    readable = (*SYSTEM_LIBRARIES, *libraries, *packages)
    compiler = Job(driver="arena.drivers.python_compiler", settings={"file": FILE}, readable=readable)
    setting = setting._replace(meanwhile=None)  # compiling is over sooner than any other work
    compiled = cached("py-" + cache.key(sys.version, code), lambda: run_tool(compiler, setting, code)["product"])
    signature = problem.signature
    return Job(
        seconds=problem.limits.seconds,
        memory=int(problem.limits.megabytes * MEGABYTE),
        driver="arena.drivers.python_driver",
        settings={
            "compiled": compiled,
            "class_name": problem.class_name,
            "method": signature.method,
            "kinds": signature.kinds,
            "returns": signature.returns,
            "result": signature.result_index,
            "leetcode": problem.leetcode,
            "packages": packages,
            "timing": setting.timing,
            "shared": _shared_modules(code.decode("latin-1"), problem.leetcode),
        },
        environment={"OPENBLAS_NUM_THREADS": "1", "OMP_NUM_THREADS": "1"},
        readable=readable,
    )
