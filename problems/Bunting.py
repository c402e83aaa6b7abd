"""Many orders can be right, so the expected answer only tells whether there is one."""

from itertools import pairwise


def check(args: tuple[list[str], str], got: str, expect: str) -> bool | str:
    flags, first = args
    if not got:
        return "the flags can be hung" if expect else True
    if sorted(got) != sorted(flags):
        return "these are not the given flags"
    if got[0] != first:
        return f"the line does not begin with {first}"
    for at, (left, right) in enumerate(pairwise(got)):
        if left == right:
            return f"flags {at} and {at + 1} are both {left}"
    return True
