"""Sets of characters in words: `'A', 'B' or 'C'`, `lowercase letters ('a'-'z') and spaces`."""

import re
import string

_CLASSES = {
    r"upper ?-?case (?:and|or) lower ?-?case (?:english )?letters?": string.ascii_letters,
    r"lower ?-?case (?:and|or) upper ?-?case (?:english )?letters?": string.ascii_letters,
    r"lower ?-?case (?:english |latin )?letters?": string.ascii_lowercase,
    r"(?:upper ?-?case|capital) (?:english |latin )?letters?": string.ascii_uppercase,
    r"(?:english )?letters?": string.ascii_letters,
    r"(?:decimal )?digits?": string.digits,
    r"spaces?": " ",
}
_QUOTED = re.compile(r"'([ -~])'(?: ?(?:-|to|through|\.\.) ?'([ -~])')?|between '([ -~])' and '([ -~])'")
_NAMED = r"zero|one|period|dot|space|dash|hyphen|minus|plus|comma|asterisk|underscore|quotes for clarity(?: only)?"
_FILLER = re.compile(
    rf"(?i)[ ,:{{}}]|\((?:{_NAMED})\)|(?:and|or|either|an?|the|characters?|one of|from|in|set|following|only)\b"
)
_BRACKETS = re.compile(r" ?\(((?:'.'|[^()'])*)\)| (?='.' ?- ?'.')((?:'.' ?- ?'.'))")


def read_alphabet(text: str) -> set[str]:
    """Raises ValueError unless every word is understood."""
    letters: set[str] = set()
    at = 0
    while at < len(text):
        if found := _QUOTED.match(text, at):
            first = found[1] or found[3]
            last = found[2] or found[4] or first
            if first > last:
                raise ValueError(text)
            letters.update(map(chr, range(ord(first), ord(last) + 1)))
            at = found.end()
        elif found := _FILLER.match(text, at):
            at = found.end()
        else:
            named, at = _named(text, at)
            letters |= named
    if not letters:
        raise ValueError(text)
    return letters


def _named(text: str, at: int) -> tuple[set[str], int]:
    """A class of characters. What is spelled out after it narrows it, as in `digits ('1'-'9')`."""
    for pattern, letters in _CLASSES.items():
        if found := re.compile(rf"(?i){pattern}\b").match(text, at):
            if not (brackets := _BRACKETS.match(text, found.end())):
                return set(letters), found.end()
            listed = re.sub(r"(?<!')\b(\w)-(\w)\b(?!')", r"'\1'-'\2'", brackets[1] or brackets[2] or "")
            if "(" not in listed and (spelled := read_alphabet(listed)) <= set(letters):
                return spelled, brackets.end()
    raise ValueError(text)


def alphabet_text(letters: set[str]) -> str:
    """As `chars` takes them: runs of letters and digits as ranges, and a `-` last."""
    text = "".join(sorted(letters - {"-"}))
    for whole in (string.digits, string.ascii_uppercase, string.ascii_lowercase):
        for run in "".join(letter if letter in letters else " " for letter in whole).split():
            text = text.replace(run, f"{run[0]}-{run[-1]}") if len(run) > 3 else text
    return text + "-" * ("-" in letters)
