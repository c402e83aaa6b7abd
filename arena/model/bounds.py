"""Bounds such as `1..10^9` or `0..len(cards)-1`: arithmetic that is parsed into a tree and never run as code."""

import operator
import re
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, NamedTuple

from arena.model.errors import nearest
from arena.model.types import NUMBERS, Value, element_type, is_array

if TYPE_CHECKING:
    import ast

# A number, a parameter's name, or (operation, operand, ...).
Expression = int | float | str | tuple[Any, ...]


def _power(base: Value, exponent: Value) -> Value:
    float(base) ** exponent  # overflows at once where the exact power would take for ever
    return base**exponent if base >= 0 or exponent == int(exponent) else float("nan")


def _divide(dividend: Value, divisor: Value) -> Value:
    from fractions import Fraction

    return Fraction(dividend) / Fraction(divisor)  # a float would round 10^18/3


_OPERATIONS: dict[str, Callable[..., Value]] = {
    "Add": operator.add,
    "Sub": operator.sub,
    "Mult": operator.mul,
    "Div": _divide,
    "FloorDiv": operator.floordiv,
    "Mod": operator.mod,
    "Pow": _power,
    "USub": operator.neg,
    "UAdd": operator.pos,
    "len": len,
    "min": min,
    "max": max,
    "index": operator.getitem,
}


class Bounds(NamedTuple):
    text: str
    low: Expression
    high: Expression

    def resolve(self, args: Mapping[str, Value]) -> tuple[Value, Value]:
        """The two ends for these arguments. Raises ValueError where they have no value, as on division by zero."""
        try:
            return _evaluate(self.low, args), _evaluate(self.high, args)
        except (ArithmeticError, IndexError, ValueError) as error:
            why = {"ZeroDivisionError": "it divides by zero", "OverflowError": "it is too large"}
            raise ValueError(
                f"the bound {self.text} has no value here: {why.get(type(error).__name__, error)}"
            ) from None

    @property
    def names(self) -> set[str]:
        """The parameters that it depends on."""
        return _names(self.low) | _names(self.high)


def _evaluate(expression: Expression, args: Mapping[str, Value]) -> Value:
    if isinstance(expression, tuple):
        return _OPERATIONS[expression[0]](*(_evaluate(operand, args) for operand in expression[1:]))
    return args[expression] if isinstance(expression, str) else expression


def _names(expression: Expression) -> set[str]:
    if isinstance(expression, tuple):
        return {name for operand in expression[1:] for name in _names(operand)}
    return {expression} if isinstance(expression, str) else set()


def parse_bounds(text: str, kinds: Mapping[str, str]) -> Bounds:
    """Read `LOW..HIGH` or one value, given the parameters' types, or raise ValueError."""
    ends = text.split("..")
    if len(ends) > 2 or "..." in text or len(text) > 200 or not all(end.strip() for end in ends):
        raise ValueError(f"'{text[:60]}' is not of the form LOW..HIGH")
    bounds = Bounds(text, _parse(ends[0], kinds), _parse(ends[-1], kinds))
    if not bounds.names:
        low, high = bounds.resolve({})
        if not low <= high:
            raise ValueError(f"no value lies in {text}")
    if len(ends) == 1 and re.fullmatch(r"\d+ ?- ?\d+", text):
        raise ValueError(f"a range is written {text.replace('-', '..')}")
    return bounds


def without_thousands(text: str) -> str:
    """With 1,000 written as 1000."""
    return re.sub(r"(?<![\w,])\d{1,3}(?:,\d{3})+(?!\d)", lambda found: found[0].replace(",", ""), text)


def _parse(text: str, kinds: Mapping[str, str]) -> Expression:
    import ast

    source = without_thousands(text.strip())
    if re.search(r"\b(?:min|max) *\(.*\d,\d{3}\b", text):
        raise ValueError(f"a comma in '{text.strip()}' may separate arguments or thousands; write min(a, 1000)")
    source = re.sub(r"(?<![\w.])0+(?=\d)", "", source).replace("^", "**")
    source = re.sub(r"(?<![\w.])[A-Za-z_]\w*", r"_\g<0>", source)  # a parameter may be called `from` or `in`
    try:
        expression, kind = _convert(ast.parse(source, mode="eval").body, kinds)
    except SyntaxError:
        kind = ""
    if kind not in NUMBERS:
        raise ValueError(f"'{text.strip()}' is not a bound: use numbers, parameters, + - * / % ^, len, min and max")
    return expression


def _convert(node: "ast.expr", kinds: Mapping[str, str]) -> tuple[Expression, str]:
    """An expression and its type. Raises SyntaxError for what is not arithmetic."""
    import ast

    match node:
        case ast.Constant(int() | float() as number):
            return int(number) if number < 2**64 and number == int(number) else number, "double"
        case ast.Name(name):
            if name[1:] not in kinds:
                raise ValueError(f"there is no parameter {name[1:]}{nearest(name[1:], list(kinds))}")
            return name[1:], kinds[name[1:]]
        case ast.Subscript(array, ast.Constant(int() as at)):
            inner, kind = _convert(array, kinds)
            if is_array(kind):
                return ("index", inner, at), element_type(kind)
        case ast.Call(ast.Name("_len" | "_min" | "_max" as name), [only], []):
            inner, kind = _convert(only, kinds)
            if (is_array(kind) or kind == "String") if name == "_len" else element_type(kind) in NUMBERS:
                return (name[1:], inner), "double"
        case ast.Call(ast.Name("_min" | "_max" as name), [_, _, *_] as operands, []):
            return _arithmetic(name[1:], operands, kinds)
        case ast.BinOp(left, operation, right):
            return _arithmetic(type(operation).__name__, [left, right], kinds)
        case ast.UnaryOp(operation, operand):
            return _arithmetic(type(operation).__name__, [operand], kinds)
    raise SyntaxError


def _arithmetic(name: str, operands: "list[ast.expr]", kinds: Mapping[str, str]) -> tuple[Expression, str]:
    converted = [_convert(operand, kinds) for operand in operands]
    if name not in _OPERATIONS or any(kind not in NUMBERS for _, kind in converted):
        raise SyntaxError
    return (name, *(expression for expression, _ in converted)), "double"
