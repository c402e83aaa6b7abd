"""Valid inputs for a problem, from its `generate` hook or else from its constraints."""

import random
from collections.abc import Iterator
from itertools import count
from random import Random

from arena.judging.checker import Checker
from arena.judging.hooks import HookError
from arena.model.coercion import MismatchError, coerce
from arena.model.drawing import MOST_ELEMENTS, VALUES, Style, draw
from arena.model.errors import InputError
from arena.model.notation import shortened
from arena.model.ranges import Ranges, weight_of
from arena.model.types import Value

_TINY = 8  # elements
_ATTEMPTS = 20_000
_PATIENCE = 8_000_000  # elements drawn in vain


class Inputs:
    def __init__(self, checker: Checker, seed: int) -> None:
        """Raises InputError if the problem does not say what valid input is."""
        self._checker, self.rng = checker, Random(seed)
        problem, hooks = checker.problem, checker.hooks
        self.ranges = Ranges(problem)
        self.greatest = self.ranges.greatest_size()
        self._hooked = hooks.has("generate")
        if self._hooked:
            self.greatest = min(self.greatest, MOST_ELEMENTS)
        unbounded = self.ranges.unbounded()
        # Whether any input can be told valid, and not only those that the hook makes.
        self.can_validate = hooks.has("valid") or not (problem.unchecked or unbounded)
        if self._hooked or self.can_validate:
            return
        hook = f"`valid({', '.join(problem.signature.names)})` or `generate(rng, size)` in problems/{problem.name}.py"
        if problem.unchecked:
            rules = "".join(f"\n  {rule}" for rule in problem.unchecked)
            raise InputError(f"random input could break these unchecked rules of {problem.name}; write {hook}{rules}")
        raise InputError(f"{problem.name} needs {', '.join(unbounded)} under constraints:, or else {hook}")

    def one(self, style: Style) -> list[Value]:
        """In this style if that can be valid, else in a looser one."""
        wasted, reason, original = 0, "", style
        for attempt in range(_ATTEMPTS):
            try:
                args = self._from_hook(style.size) if self._hooked else draw(self.ranges, style, self.rng)
                if not (reason := self._checker.invalid(args) or ""):
                    return args
                if self._hooked:
                    problem = self._checker.problem
                    raise HookError(f"problems/{problem.name}.py: generate returned {shortened(args)}, but {reason}")
                wasted += weight_of(args)
            except ValueError as error:
                reason, wasted = str(error), wasted + _PATIENCE // 3000
            if wasted > _PATIENCE:
                break
            if attempt >= 2:
                nearby = attempt < 10 and wasted < _PATIENCE // 10
                size = original.size if nearby else self._any_size(self.greatest if attempt % 50 == 0 else 60)
                style = Style(size, self.rng.choice(("random", "greatest")), self.rng.choice(VALUES))
        advice = "check the constraints, or write a generate hook"
        raise InputError(f"found no valid input for {self._checker.problem.name} (the last try: {reason}); {advice}")

    def _from_hook(self, size: int) -> list[Value]:
        problem = self._checker.problem
        random.seed(self.rng.getrandbits(64))  # for a hook that forgets to use `rng`
        made, kinds = self._checker.hooks.call("generate", self.rng, size), problem.signature.kinds
        if isinstance(made, dict) and made.keys() == set(problem.signature.names):
            made = [made[name] for name in problem.signature.names]
        try:
            if isinstance(made, list | tuple) and len(made) == len(kinds):
                return [coerce(kind, value) for kind, value in zip(kinds, made, strict=True)]
            what = f"{repr(made)[:60]}, not a list of the arguments of {problem.signature}"
        except MismatchError as mismatch:
            what = f"{mismatch}, in its list of the arguments of {problem.signature}"
        raise HookError(f"problems/{problem.name}.py: generate returned {what}")

    def _any_size(self, most: int) -> int:
        """Each order of magnitude is as likely as the next."""
        return max(1, min(self.greatest, round(min(most, self.greatest) ** self.rng.random() * 1.2)))

    def any_style(self, most: int) -> Style:
        rng = self.rng
        values = rng.choice(VALUES[2:]) if rng.random() < 0.5 else rng.choice(("random", "small"))
        return Style(self._any_size(most), "greatest" if rng.random() < 0.2 else "random", values)

    def edges(self) -> list[Style]:
        """The least and greatest sizes and values, then the other patterns."""
        corners = [
            (self.greatest, "least", "least"),
            (self.greatest, "greatest", "random"),
            (self.greatest, "greatest", "greatest"),
        ]
        corners += [(1, "least", "greatest"), (self.greatest, "greatest", "least"), (1, "greatest", "random")]
        styles = [Style(*corner) for corner in corners]
        if self.ranges.only_numbers:  # one's least with another's greatest
            styles += (Style(self.greatest, corner=bits) for bits in range(1, 2 ** min(len(self.ranges.order), 3) - 1))
        return [*styles, *(Style(self.greatest, "random", values) for values in VALUES[2:-1])]

    def for_stress(self) -> Iterator[list[Value]]:
        """Small ones first and mostly: they run fast, and a failure on one is half shrunk."""
        edges, seen = self.edges(), set[bytes]()
        for number in count():
            style = self.any_style(min(60, 3 + number // 8))
            if number < 200:
                yield self.one(style)
            elif number % 100:
                yield self._unseen(style, seen)
            else:
                yield self.one(edges.pop(0) if edges else self.any_style(self.greatest))

    def _unseen(self, style: Style, seen: set[bytes]) -> list[Value]:
        """A larger input in place of a tiny one that has been tried, of which there may be few."""
        while True:
            args = self.one(style)
            if weight_of(args) > _TINY or style.size >= self.greatest:
                return args
            if (identity := self._checker.problem.identity(args)) not in seen:
                seen.add(identity)
                return args
            style = style._replace(size=min(4 * style.size, self.greatest))
