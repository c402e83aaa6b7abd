"""Turns a page's constraints into rules. A line is translated whole and holds for every case, or stays in words."""

import re
from collections.abc import Iterable
from contextlib import suppress

from arena.importers.alphabets import alphabet_text
from arena.importers.page import Page
from arena.importers.sentences import facts
from arena.importers.terms import SIZE_OF, Fact, Terms
from arena.model.bounds import Bounds, parse_bounds
from arena.model.constraints import Rule, parse_alphabet, violation
from arena.model.problem import Case
from arena.model.types import Value

_LONGEST = 300
_INCLUSIVE = re.compile(r"(?i),? ?\(inclusive\)|,? inclusive\b(?:,(?= (?:elements|characters)))?")
_SIGNS = str.maketrans({"\u2264": "<=", "\u2212": "-", "\u2018": "'", "\u2019": "'"})
# Pasting flattens a superscript, so that 10^5 and 2^31 cannot be told from 105 and 231.
_FLATTENED = re.compile(r"(?<![\d^])(?:10(?:[2-9]|1[0-8])|2(?:1[56]|2[04]|3[012]|53|6[0234]))(?!\d)")
_FAR = "10^300"


def translate(page: Page, cases: Iterable[Case]) -> tuple[dict[str, Rule], tuple[str, ...]]:
    """The rules by parameter, and the lines that they do not cover."""
    kinds = dict(page.signature.parameters)
    inputs = [dict(zip(kinds, case.args, strict=True)) for case in cases]
    flattened = page.leetcode and not any("^" in line for line in page.constraints)
    clauses = {
        line: re.split(r",? where ", _INCLUSIVE.sub("", line.translate(_SIGNS)).rstrip(". "))
        for line in page.constraints
        if len(line) <= _LONGEST and not (flattened and _FLATTENED.search(line))
    }
    terms = _terms(kinds, [clause for line in clauses.values() for clause in line])
    said: dict[str, list[Fact]] = {}
    for line, parts in clauses.items():
        found = [_clause(terms, part) for part in parts]
        if None not in found:
            stated = [fact for part in found for fact in part or () if not _says_nothing(fact)]
            if all(_holds(fact, kinds, inputs) for fact in stated):
                said[line] = stated
    while incomplete := _incomplete(said):
        del said[incomplete]
    try:
        rules = _rules(_gathered([fact for stated in said.values() for fact in stated]), kinds)
    except ValueError:  # bounds that are too long together
        return {}, page.constraints
    return rules, tuple(line for line in page.constraints if line not in said)


def _terms(kinds: dict[str, str], clauses: list[str]) -> Terms:
    """With the letters that the constraints define as a length."""
    terms = Terms(kinds)
    for clause in clauses:
        pairs = re.findall(rf"^(\w+) is ({SIZE_OF} \w+)$", clause)
        if re.fullmatch(r"[^<>=]+(?:==[^<>=]+)+", clause):
            sides = [side.strip() for side in clause.split("==")]
            pairs += [(name, side) for name in sides if name.isalpha() for side in sides if "." in side]
        found = re.fullmatch(r"(\w+) (?:will contain|contains|will have) (?:exactly )?([A-Za-z]) elements", clause)
        # Without a range of its own, the letter has its meaning in the statement.
        if found and any(re.match(rf"{found[2]} (?:is|will be) between", other) for other in clauses):
            pairs.append((found[2], f"{found[1]}.length"))
        for name, meaning in pairs:
            with suppress(ValueError):
                if name not in kinds:
                    terms.symbols.setdefault(name, terms.measured(meaning)[0])
    return terms


def _clause(terms: Terms, clause: str) -> list[Fact] | None:
    if found := re.fullmatch(rf"(\w+) is ({SIZE_OF} \w+)", clause):
        with suppress(ValueError):
            # A letter that two lines define differently is no statement that the lengths are equal.
            return [] if terms.symbols.get(found[1]) == terms.measured(found[2])[0] else None
    return facts(terms, clause)


def _says_nothing(fact: Fact) -> bool:
    return fact.key == "length" and fact.low == fact.high == f"len({fact.place.name}{'[0]' * fact.place.depth})"


def _holds(fact: Fact, kinds: dict[str, str], inputs: list[dict[str, Value]]) -> bool:
    if fact.key in ("range", "length"):
        fact = fact._replace(low=fact.low or f"-{_FAR}", high=fact.high or _FAR)
    try:
        rules = _rules([fact], kinds)
    except ValueError:
        return False
    return not any(violation(rules, args) for args in inputs)


def _incomplete(said: dict[str, list[Fact]]) -> str | None:
    """A line that needs another: a bound with one end, or "ascending", which does not say if elements may be equal."""
    known = [fact for stated in said.values() for fact in stated]
    for line, stated in said.items():
        for fact in stated:
            if fact.key == "ascending" and Fact(fact.place, "distinct") not in known:
                return line
            if fact.key in ("range", "length"):
                alike = [other for other in known if other[:2] == fact[:2]]
                if not any(other.high for other in alike) or not (
                    fact.key == "length" or any(other.low for other in alike)
                ):
                    return line
    return None


def _gathered(known: list[Fact]) -> list[Fact]:
    """Where two lengths are equal, one parameter gets the bounds of both, and the other follows it."""
    for at in range(len(known)):
        fact = known[at]
        if fact.key == "length" and fact.low == fact.high and (found := re.fullmatch(r"len\((\w+)\)", fact.low)):
            leader = fact.place._replace(name=found[1], depth=0)
            if not fact.place.depth and leader != fact.place:
                known = [
                    other._replace(place=leader) if other[:2] == fact[:2] and other != fact else other
                    for other in known
                ]
    return [fact for fact in known if not _says_nothing(fact)]


def _rules(known: list[Fact], kinds: dict[str, str]) -> dict[str, Rule]:
    owned = {name: [fact for fact in known if fact.place.name == name] for name in kinds}
    return {name: _rule(own, 0, kinds) for name, own in owned.items() if own}


def _rule(known: list[Fact], depth: int, kinds: dict[str, str]) -> Rule:
    def of(key: str) -> list[Fact]:
        return [fact for fact in known if fact.place.depth == depth and fact.key == key]

    alphabets = [set(parse_alphabet(fact.low).letters) for fact in of("chars")]
    return Rule(
        range=_bounds(of("range"), kinds),
        length=_bounds(of("length"), kinds),
        chars=parse_alphabet(alphabet_text(set.intersection(*alphabets))) if alphabets else None,
        each=_rule(known, depth + 1, kinds) if any(fact.place.depth > depth for fact in known) else None,
        distinct=bool(of("distinct")),
        sorted=bool(of("sorted") or of("ascending")),
        rectangular=bool(of("rectangular")),
        tree=kinds[known[0].place.name] == "TreeNode" + "[]" * depth,
    )


def _bounds(known: list[Fact], kinds: dict[str, str]) -> Bounds | None:
    if not known:
        return None
    low, high = _tightest("max", [fact.low for fact in known]) or "0", _tightest("min", [fact.high for fact in known])
    single = low == high and known[0].key == "length" and not re.fullmatch(r"\d+-\d+", low)
    return parse_bounds(low if single else f"{low}..{high}", kinds)


def _tightest(choice: str, ends: list[str]) -> str:
    ends = list(dict.fromkeys(filter(None, ends)))
    return f"{choice}({', '.join(ends)})" if len(ends) > 1 else "".join(ends)
