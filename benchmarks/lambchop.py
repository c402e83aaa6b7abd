"""The workload: LambChop's solutions and cases, as the judge reads them and as the peers do."""

import json
import random
import runpy
import shutil
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import yaml

from benchmarks.bench import REPOSITORY, Bench
from benchmarks.task import Task

PROBLEM = REPOSITORY / "problems" / "LambChop.yaml"
_TESTDATA = REPOSITORY / "testdata" / "LambChop"
SOLUTIONS = REPOSITORY / "solutions" / "LambChop"

MANY_PROBLEMS, MANY_SOLUTIONS = 2000, 5000

MAINS = {
    "py": """
players, *decks = input().split()
print(*LambChop().scoring(decks, int(players)))
""",
    "cpp": r"""
int main() {
    int players;
    cin >> players;
    vector<string> decks;
    for (string deck; cin >> deck;) decks.push_back(deck);
    vector<int> scores = LambChop().scoring(decks, players);
    for (int i = 0; i < players; i++) cout << scores[i] << (i + 1 < players ? ' ' : '\n');
}
""",
    "java": """
class Main {
    public static void main(String[] args) throws java.io.IOException {
        String[] words = new String(System.in.readAllBytes()).trim().split(" ");
        String[] decks = java.util.Arrays.copyOfRange(words, 1, words.length);
        java.util.StringJoiner line = new java.util.StringJoiner(" ");
        for (int score : new LambChop().scoring(decks, Integer.parseInt(words[0]))) line.add(String.valueOf(score));
        System.out.println(line);
    }
}
""",
}

# Prints a case as those mains read it. Its argument is the seed.
GENERATOR = """\
import random
import sys

random.seed(int(sys.argv[1]))
decks = ["".join(random.choices("A23456789TJQK", k=random.randint(1, 50))) for _ in range(random.randint(0, 50))]
print(random.randint(2, 10), *decks)
"""


@dataclass(frozen=True)
class Case:
    cards: list[str]
    players: int
    expect: list[int]


def stored_cases() -> list[Case]:
    # The base loader leaves every scalar as text, so a deck of digits stays a string.
    entries = yaml.load(PROBLEM.read_text(), yaml.BaseLoader)["cases"]
    for name in ("edges.yaml", "system.yaml"):
        entries += yaml.load((_TESTDATA / name).read_text(), yaml.BaseLoader)
    return [Case(entry["args"][0], int(entry["args"][1]), list(map(int, entry["expect"]))) for entry in entries]


def generated_cases(count: int, seed: int = 142) -> list[Case]:
    """Cases drawn evenly from the constraints, answered by a solution other than those being timed."""
    rng = random.Random(seed)
    reference = runpy.run_path(str(SOLUTIONS / "josephus.py"))["LambChop"]()
    cases = []
    for _ in range(count):
        cards = ["".join(rng.choices("A23456789TJQK", k=rng.randint(1, 50))) for _ in range(rng.randint(0, 50))]
        players = rng.randint(2, 10)
        cases.append(Case(cards, players, reference.scoring(cards, players)))
    return cases


def task(bench: Bench, language: str, cases: Sequence[Case]) -> Task:
    root = bench.new_folder("lambchop")
    _write_workspace(root, cases)
    _write_text_cases(root / "test", cases)
    source = (SOLUTIONS / f"LambChop.{language}").read_text()
    return Task("LambChop", language, root, len(cases), source, MAINS[language])


def many_cases(bench: Bench, language: str) -> Task:
    return task(bench, language, generated_cases(10_000))


def among_many(bench: Bench, language: str) -> Task:
    """In a workspace that is filled up with LambChop and its solutions under other names."""
    own = task(bench, language, stored_cases())
    names = [f"Filler{number}" for number in range(MANY_PROBLEMS - 1)]
    solutions = [
        (SOLUTIONS / f"LambChop.{suffix}", name, own.root / "solutions" / name) for suffix in MAINS for name in names
    ]
    problems = [(PROBLEM, name, own.root / "problems") for name in names]
    for original, name, folder in (*problems, *solutions[: MANY_SOLUTIONS - 1]):
        folder.mkdir(parents=True, exist_ok=True)
        (folder / f"{name}{original.suffix}").write_text(original.read_text().replace("LambChop", name))
    return own


def sources(count: int) -> Iterator[str]:
    """Correct Python solutions, of which no two have the same code."""
    source = (SOLUTIONS / "LambChop.py").read_text()
    return (f"{source}\nSAMPLE = {number}\n" for number in range(count))


def _write_workspace(root: Path, cases: Sequence[Case]) -> None:
    """A workspace with just these cases. The stored ones keep their notes, and leave system.yaml free."""
    problem, testdata = root / "problems" / PROBLEM.name, root / "testdata" / _TESTDATA.name
    problem.parent.mkdir()
    testdata.mkdir(parents=True)
    if cases == stored_cases():
        shutil.copy(PROBLEM, problem)
        for name in ("edges.yaml", "system.yaml"):
            shutil.copy(_TESTDATA / name, testdata / f"stored-{name}")
        return
    problem.write_text(PROBLEM.read_text().partition("\ncases:\n")[0] + "\n")
    (testdata / "cases.yaml").write_text(
        "".join(f"- args: {json.dumps([case.cards, case.players])}\n  expect: {case.expect}\n" for case in cases)
    )


def _write_text_cases(folder: Path, cases: Sequence[Case]) -> None:
    """A pair of files a case, N.in and N.out."""
    folder.mkdir()
    for number, case in enumerate(cases):
        (folder / f"{number}.in").write_text(" ".join([str(case.players), *case.cards]) + "\n")
        (folder / f"{number}.out").write_text(" ".join(map(str, case.expect)) + "\n")


def write_json_cases(path: Path, cases: Sequence[Case]) -> None:
    path.write_text(json.dumps([[case.cards, case.players, case.expect] for case in cases]))


def write_json_lines(path: Path, records: Iterable[Mapping[str, object]]) -> None:
    with path.open("w") as file:
        file.writelines(json.dumps(record) + "\n" for record in records)
