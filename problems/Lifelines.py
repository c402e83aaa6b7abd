"""Ferries drawn at random seldom join all the islands, and when they do, few are lifelines."""

from random import Random

MOST_ISLANDS = 50


def valid(islands: int, ferries: list[list[int]]) -> bool | str:
    reached = {0}
    while more := {island for ferry in ferries if reached.intersection(ferry) for island in ferry} - reached:
        reached |= more
    cut_off = set(range(islands)) - reached
    return f"island {min(cut_off)} cannot be reached from island 0" if cut_off else True


def generate(rng: Random, size: int) -> list[object]:
    """A tree, and few enough other ferries that some lifelines usually remain."""
    islands = min(size + 1, MOST_ISLANDS)
    names = rng.sample(range(islands), islands)
    ferries = [rng.sample([names[at], rng.choice(names[:at])], 2) for at in range(1, islands)]
    ferries += [rng.sample(names, 2) for _ in range(rng.randint(0, islands))]
    rng.shuffle(ferries)
    return [islands, ferries]
