"""One solution and its cases, in the forms that the judge and its peers take them."""

from dataclasses import dataclass
from pathlib import Path

LANGUAGES = {"py": "Python", "cpp": "C++", "java": "Java"}


@dataclass(frozen=True)
class Task:
    problem: str  # also the name of the class
    language: str
    root: Path  # a workspace, with the same cases for the peers in test/N.in and test/N.out
    cases: int
    source: str
    main: str  # to follow the source: it reads a case from standard input and prints the answer
    verdict: str = "AC"  # of every case
    time_limit_s: float = 2

    @property
    def passed(self) -> int:
        return self.cases if self.verdict == "AC" else 0

    def write_solution(self, folder: Path, *, with_main: bool = False) -> Path:
        folder.mkdir(parents=True, exist_ok=True)
        path = folder / f"{self.problem}.{self.language}"
        path.write_text(self.source + (self.main if with_main else ""))
        return path

    def stored_solution(self) -> Path:
        """Written into the workspace."""
        return self.write_solution(self.root / "solutions" / self.problem)
