"""The types of arguments and answers. A type is its Java spelling, such as `int` or `String[][]`."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any as Value
else:
    Value = object

__all__ = [
    "INTEGER_RANGE",
    "MAX_DEPTH",
    "NODES",
    "NUMBERS",
    "SCALARS",
    "Value",
    "element_type",
    "flat_type",
    "is_array",
    "scalar_type",
]

SCALARS = ("int", "long", "double", "boolean", "char", "String")
NODES = ("ListNode", "TreeNode")  # a flat list of ints; a level-order list, as trees.py has it
NUMBERS = ("int", "long", "double")
INTEGER_RANGE = {"int": range(-(2**31), 2**31), "long": range(-(2**63), 2**63)}
MAX_DEPTH = 32


def is_array(kind: str) -> bool:
    return kind.endswith("[]")


def element_type(kind: str) -> str:
    return kind[:-2]


def flat_type(kind: str) -> str:
    """With lists and trees as the arrays that constraints see in them."""
    return kind.replace("ListNode", "int[]").replace("TreeNode", "int[]")


def scalar_type(kind: str) -> str:
    return kind.partition("[")[0]
