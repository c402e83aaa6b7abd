"""The types of arguments and answers. A type is its Java spelling, such as `int` or `String[][]`."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any as Value
else:
    Value = object

__all__ = ["INTEGER_RANGE", "MAX_DEPTH", "NUMBERS", "SCALARS", "Value", "element_type", "is_array", "scalar_type"]

SCALARS = ("int", "long", "double", "boolean", "char", "String")
NUMBERS = ("int", "long", "double")
INTEGER_RANGE = {"int": range(-(2**31), 2**31), "long": range(-(2**63), 2**63)}
MAX_DEPTH = 32


def is_array(kind: str) -> bool:
    return kind.endswith("[]")


def element_type(kind: str) -> str:
    return kind[:-2]


def scalar_type(kind: str) -> str:
    return kind.partition("[")[0]
