"""The forms of sentence that can be translated. Each matches a whole sentence, or says nothing about it."""

import re
from collections.abc import Callable
from contextlib import suppress

from arena.importers.alphabets import alphabet_text, read_alphabet
from arena.importers.terms import Fact, Place, Terms
from arena.model.types import is_array, scalar_type

_EVERY = r"(?:each|every|all(?: of)?(?: the)?|the)"
_ELEMENTS = rf"(?!the number of)(?:{_EVERY} )?(?:elements?|(?P<numbers>integers?|numbers?|values?)) (?:of|in) "
_CHARACTERS = rf"{_EVERY} characters? (?:of|in) "
_BE = r"(?:(?:will|must) (?:each |all |both )?be|is|are)(?: each| all| both)?"
_HAVE = r"(?:(?:will|must) )?(?:each |all |both )?(?:contains?|have|has|consists? of)"
_AMOUNT = r"(?:between (?P<low>.+?) and (?P<high>.+?)|(?:exactly )?(?P<exact>.+?))"
_LIST = re.compile(r", and |, ?| and ")
_SIDES = {
    **dict.fromkeys(("less than or equal to", "at most", "no greater than", "no more than"), "<="),
    **dict.fromkeys(("greater than or equal to", "at least", "no less than"), ">="),
    **dict.fromkeys(("less than", "strictly less than", "smaller than"), "<"),
    **dict.fromkeys(("greater than", "strictly greater than"), ">"),
}

Reader = Callable[[Terms, re.Match[str]], list[Fact]]
_FORMS: list[tuple[re.Pattern[str], Reader]] = []


def facts(terms: Terms, sentence: str) -> list[Fact] | None:
    for pattern, read in _FORMS:
        if found := pattern.fullmatch(sentence):
            with suppress(ValueError):
                return read(terms, found)
    return None


def _form(*patterns: str) -> Callable[[Reader], Reader]:
    def register(read: Reader) -> Reader:
        _FORMS.extend((re.compile(pattern, re.IGNORECASE), read) for pattern in patterns)
        return read

    return register


def _require(understood: object) -> None:
    if not understood:
        raise ValueError


def _places(terms: Terms, subject: str) -> list[Place]:
    """`a and b`, or `each element of a and b`."""
    elements = re.match(_ELEMENTS, subject, re.IGNORECASE)
    places = [terms.place(name) for name in _LIST.split(subject[elements.end() if elements else 0 :])]
    # "Each number in a" may speak of numbers written inside its strings.
    _require(not (elements and elements["numbers"]) or all(place.kind[0] in "ild" for place in places))
    return [place.inside() for place in places] if elements else places


def _measured(terms: Terms, subject: str) -> list[tuple[Place, str]]:
    if found := re.fullmatch(rf"the length of ({_EVERY} element .*)", subject, re.IGNORECASE):
        return [(_sized(place, ""), "length") for place in _places(terms, found[1])]
    if re.match(_ELEMENTS, subject, re.IGNORECASE):
        places = _places(terms, subject)
        _require(all(place.kind in ("int", "long", "double") for place in places))
        return [(place, "range") for place in places]
    return [terms.measured(name) for name in _LIST.split(subject)]


def _sized(place: Place, unit: str) -> Place:
    text, sequence = place.kind == "String", place.is_sequence
    _require({"c": text, "e": sequence, "": text or sequence}[unit[:1].lower()])
    return place


def _ends(terms: Terms, found: re.Match[str]) -> tuple[str, str]:
    exact = found.groupdict().get("exact")
    return terms.amount(exact or found["low"]), terms.amount(exact or found["high"])


def _strings(places: list[Place]) -> list[Place]:
    """The strings or characters in these places, however deep."""
    _require(all(scalar_type(place.kind) in ("String", "char", "letter") for place in places))
    return [Place(name, depth + kind.count("[]"), scalar_type(kind)) for name, depth, kind in places]


def _step(amount: str, by: int, place: Place, key: str) -> str:
    """The nearest whole number on one side of a strict bound."""
    _require((key == "length" or place.kind != "double") and "." not in amount)
    return str(int(amount) + by) if re.fullmatch(r"-?\d+", amount) else f"{amount}{by:+}"


def _compared(terms: Terms, subject: str, sign: str, other: str) -> list[Fact]:
    result, amount = [], terms.amount(other)
    for place, key in _measured(terms, subject):
        if sign in "<>":
            _require(all(not terms.kinds.get(word, "").startswith("double") for word in re.findall(r"\w+", amount)))
        end = _step(amount, 1 if sign == ">" else -1, place, key) if sign in "<>" else amount
        result.append(Fact(place, key, "" if sign[0] == "<" else end, "" if sign[0] == ">" else end))
        if key == "length" and sign == "==" and place.depth:
            result.append(Fact(place._replace(depth=place.depth - 1), "rectangular"))
    return result


@_form(
    rf"(?P<subject>.+?) {_BE} (?:an integer )?between (?P<low>.+?) and (?P<high>.+)",
    rf"(?P<subject>.+?) {_BE} in the range \[(?P<low>[^,]+), ?(?P<high>[^,]+)\]",
)
def _range(terms: Terms, found: re.Match[str]) -> list[Fact]:
    measured = _measured(terms, found["subject"])
    _require("an integer" not in found[0] or all(place.kind != "double" for place, _ in measured))
    return [Fact(place, key, *_ends(terms, found)) for place, key in measured]


@_form(rf"(?P<subject>.+?) {_BE} (?P<side>{'|'.join(_SIDES)}) (?P<other>.+)")
def _one_side(terms: Terms, found: re.Match[str]) -> list[Fact]:
    return _compared(terms, found["subject"], _SIDES[found["side"].lower()], found["other"])


@_form(r"([^<>=]+?) ?(<=?) ?([^<>=]+?) ?(<=?) ?([^<>=]+)")
def _inequalities(terms: Terms, found: re.Match[str]) -> list[Fact]:
    low, left, subject, right, high = found.groups()
    return _compared(terms, subject, left.replace("<", ">"), low) + _compared(terms, subject, right, high)


@_form(r"([^<>=]+?) ?(<=?) ?([^<>=]+?) ?(<=?) ?([^<>=]+?) ?(<=?) ?([^<>=]+)")
def _ordered_pair(terms: Terms, found: re.Match[str]) -> list[Fact]:
    low, left, first, middle, second, right, high = found.groups()
    return [
        *_compared(terms, first, left.replace("<", ">"), low),
        *_compared(terms, first, "<" if "<" in (middle, right) else "<=", high),
        *_compared(terms, second, middle.replace("<", ">"), first),
        *_compared(terms, second, right, high),
    ]


@_form(r"([^<>=]+?) ?== ?([^<>=]+?)(?: ?== ?([^<>=]+))?")
def _equation(terms: Terms, found: re.Match[str]) -> list[Fact]:
    sides = [side for side in found.groups() if side]
    known = min(sides, key=lambda side: ("." in side, "[" in side))
    return [fact for side in sides if side != known for fact in _compared(terms, side, "==", known)]


@_form(
    rf"(?P<subject>.+?) {_HAVE} {_AMOUNT} (?P<unit>elements?|characters?)",
    rf"(?P<subject>.+?) {_BE} {_AMOUNT} (?P<unit>characters?)(?: long| in length)?",
    rf"(?P<subject>.+?) (?:{_HAVE}|{_BE} of) (?:a )?length (?:of )?{_AMOUNT}(?P<unit>)",
)
def _length(terms: Terms, found: re.Match[str]) -> list[Fact]:
    places = _places(terms, found["subject"])
    return [Fact(_sized(place, found["unit"]), "length", *_ends(terms, found)) for place in places]


@_form(
    rf"(?P<subject>.+?) {_HAVE} (?:between (?P<low>\S+) and (?P<high>\S+)|exactly (?P<exact>\S+)) "
    r"(?P<letters>(?:lower|upper|letters|digits).*)"
)
def _length_and_letters(terms: Terms, found: re.Match[str]) -> list[Fact]:
    letters, ends = alphabet_text(read_alphabet(found["letters"])), _ends(terms, found)
    places = [_sized(place, "characters") for place in _places(terms, found["subject"])]
    return [fact for place in places for fact in (Fact(place, "length", *ends), Fact(place, "chars", letters))]


@_form(
    rf"(?P<subject>.+?) (?:{_HAVE}|{_BE}(?: of)?) (?:the same|equal) "
    r"(?:number of (?P<unit>elements|characters)|length)(?: as (?P<other>.+))?"
)
def _same_length(terms: Terms, found: re.Match[str]) -> list[Fact]:
    places = [_sized(place, found["unit"] or "") for place in _places(terms, found["subject"])]
    if other := found["other"]:
        if other in terms.kinds:
            _sized(terms.place(other), found["unit"] or "")
        length = terms.amount(f"len({other})" if other in terms.kinds else other)
        _require(length.startswith("len("))
    elif places[0].depth:
        (place,) = places
        return [Fact(place._replace(depth=place.depth - 1), "rectangular")]
    else:
        length = f"len({places.pop(0).name})"
        _require(places)
    return [Fact(place, "length", length, length) for place in places]


@_form(
    rf"{_CHARACTERS}(?P<subject>.+?) {_BE} (?P<letters>.+)",
    rf"(?P<subject>.+?) (?:{_HAVE} only|(?:will |must )?only (?:contains?|consists? of)) (?P<letters>.+)",
    r"(?P<subject>.+?) (?:will |must )?(?:consists?|be composed|is composed) (?:only |entirely )?of (?P<letters>.+)",
    rf"(?P<subject>.+?) {_HAVE} (?P<letters>.+) only",
)
def _letters(terms: Terms, found: re.Match[str]) -> list[Fact]:
    # "Consists of a letter and a digit" gives a length and an order too.
    _require(
        re.match(_CHARACTERS, found[0], re.IGNORECASE)
        or not re.search(r"(?:^| )(?:an?|one|either|or) ", found["letters"])
    )
    letters = alphabet_text(read_alphabet(found["letters"]))
    return [Fact(place, "chars", letters) for place in _strings(_places(terms, found["subject"]))]


@_form(rf"(?P<subject>.+?) {_BE} (?P<letters>.+)")
def _letter(terms: Terms, found: re.Match[str]) -> list[Fact]:
    places = _places(terms, found["subject"])
    _require(all(place.kind in ("char", "letter") for place in places))
    return [Fact(place, "chars", alphabet_text(read_alphabet(found["letters"]))) for place in places]


@_form(rf"(?P<subject>.+?) {_BE} (?:either )?(?P<low>-?\d+) or (?P<high>-?\d+)")
def _neighbours(terms: Terms, found: re.Match[str]) -> list[Fact]:
    measured = _measured(terms, found["subject"])
    _require(int(found["high"]) - int(found["low"]) == 1 and all(place.kind != "double" for place, _ in measured))
    return [Fact(place, key, *_ends(terms, found)) for place, key in measured]


@_form(
    rf"{_ELEMENTS}(?P<name>\w+) {_BE} (?:pairwise )?(?:distinct|unique|different)",
    r"no two elements (?:of|in) (?P<name>\w+) (?:will be|are) (?:equal|the same|identical)",
    r"(?P<name>\w+) (?:(?:will|does|must) not (?:contain|have)(?: any)?|(?:will contain|contains|will have|has) no) "
    r"(?:duplicates|(?:duplicate|repeated) (?:elements|values))",
)
def _distinct(terms: Terms, found: re.Match[str]) -> list[Fact]:
    place = terms.place(found["name"])
    _require(is_array(place.kind) and (not found.groupdict().get("numbers") or place.kind in ("int[]", "long[]")))
    return [Fact(place, "distinct")]


@_form(
    rf"(?:the elements (?:of|in) )?(?P<name>\w+) {_BE} (?:sorted )?in (?:a )?"
    r"(?P<order>non-?(?:decreasing|descending)|(?:strictly )?(?:increasing|ascending)) order"
)
def _sorted(terms: Terms, found: re.Match[str]) -> list[Fact]:
    place, order = terms.place(found["name"]), found["order"].lower()
    _require(place.kind in ("int[]", "long[]", "double[]"))
    if order.startswith("strictly"):
        return [Fact(place, "sorted"), Fact(place, "distinct")]
    return [Fact(place, "sorted" if order.startswith("non") else "ascending")]
