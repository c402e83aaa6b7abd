"""Workloads of other shapes than LambChop's, each with one method that takes an array of numbers."""

import json
import random
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from benchmarks.bench import Bench
from benchmarks.task import Task

_SIDE = 1000

# The peers' programs, with the fast input and output that a contestant would use at these sizes.
# Standard input has the number of rows and of columns, and then a line a row.
_MAINS = {
    "py": """
import sys
sys.stdin.readline()
rows = [list(map(int, line.split())) for line in sys.stdin]
print(" ".join(map(str, Shape().solve(ARGUMENT))))
""",
    "cpp": r"""
int main() {
    ios::sync_with_stdio(false);
    int height, width;
    cin >> height >> width;
    vector<vector<int>> rows(height, vector<int>(width));
    for (auto& row : rows) for (int& number : row) cin >> number;
    auto answer = Shape().solve(move(ARGUMENT));
    for (size_t i = 0; i < answer.size(); i++) cout << answer[i] << (i + 1 < answer.size() ? ' ' : '\n');
}
""",
    "java": """
class Main {
    static java.io.StreamTokenizer in = new java.io.StreamTokenizer(new java.io.BufferedInputStream(System.in));

    static int next() throws java.io.IOException {
        in.nextToken();
        return (int) in.nval;
    }

    public static void main(String[] args) throws java.io.IOException {
        int[][] rows = new int[next()][next()];
        for (int[] row : rows) for (int i = 0; i < row.length; i++) row[i] = next();
        StringBuilder line = new StringBuilder();
        for (long number : new Shape().solve(ARGUMENT)) line.append(number).append(' ');
        System.out.println(line.toString().trim());
    }
}
""",
}
_CLASSES = {
    "py": "class Shape:\n    def solve(self, input):\n        BODY\n",
    "cpp": "#include <bits/stdc++.h>\nusing namespace std;\n"
    "struct Shape {\n    vector<long long> solve(TYPE input) { BODY }\n};\n",
    "java": "public class Shape {\n    public long[] solve(TYPE input) { BODY }\n}\n",
}

_Rows = list[list[int]]


@dataclass(frozen=True, eq=False)
class Workload:
    title: str
    bodies: Mapping[str, str]  # of the method, by language
    case: Callable[[], tuple[_Rows, list[int]]]  # the input and the answer
    grid: bool = False  # the method takes all the rows, and not just the first
    cases: int = 1
    time_limit_s: float = 2
    verdict: str = "AC"
    constraint: str = "{length: 1..10^6, each: 0..10^6}"

    def task(self, bench: Bench, language: str) -> Task:
        cpp_type = "vector<vector<int>>" if self.grid else "vector<int>"
        source = _CLASSES[language].replace("TYPE", cpp_type if language == "cpp" else self._type)
        source = source.replace("BODY", self.bodies[language])
        main = _MAINS[language].replace("ARGUMENT", "rows" if self.grid else "rows[0]")
        return Task(
            "Shape", language, self._write_cases(bench), self.cases, source, main, self.verdict, self.time_limit_s
        )

    def _write_cases(self, bench: Bench) -> Path:
        root = bench.new_folder("shape")
        for name in ("problems", "test"):
            (root / name).mkdir()
        problem = f"signature: long[] solve({self._type} input)\nlimits: {{time: {self.time_limit_s}s}}\n"
        problem += f"constraints:\n  input: {self.constraint}\ncases:\n"
        for number in range(self.cases):
            rows, answer = self.case()
            problem += f"  - args: {json.dumps([rows if self.grid else rows[0]])}\n    expect: {answer}\n"
            (root / "test" / f"{number}.in").write_text(_lines([[len(rows), len(rows[0])], *rows]))
            (root / "test" / f"{number}.out").write_text(_lines([answer]))
        (root / "problems" / "Shape.yaml").write_text(problem)
        return root

    @property
    def _type(self) -> str:
        return "int[][]" if self.grid else "int[]"


def _lines(rows: _Rows) -> str:
    return "".join(" ".join(map(str, row)) + "\n" for row in rows)


def _summed(height: int, width: int) -> tuple[_Rows, list[int]]:
    rng = random.Random(1)
    rows = [rng.choices(range(10**6), k=width) for _ in range(height)]
    return rows, [sum(map(sum, rows))]


NUMBERS = Workload(
    "10^6 numbers",
    {
        "py": "return [sum(input)]",
        "cpp": "return {accumulate(input.begin(), input.end(), 0LL)};",
        "java": "long sum = 0; for (int n : input) sum += n; return new long[] {sum};",
    },
    lambda: _summed(1, _SIDE**2),
)
GRID = Workload(
    "1,000 by 1,000 grid",
    {
        "py": "return [sum(map(sum, input))]",
        "cpp": "long long sum = 0; for (auto& row : input) for (int n : row) sum += n; return {sum};",
        "java": "long sum = 0; for (int[] row : input) for (int n : row) sum += n; return new long[] {sum};",
    },
    lambda: _summed(_SIDE, _SIDE),
    grid=True,
    constraint="{length: 1..1000, rectangular: true, each: {length: 1..1000, each: 0..10^6}}",
)
_EDGES = replace(
    GRID,
    title="200,000 pairs",
    case=lambda: _summed(200_000, 2),
    constraint="{length: 1..10^6, each: {length: 2, each: 0..10^6}}",
)
LARGE_ANSWER = Workload(
    "answer of 10^6 numbers",
    {
        "py": "return list(range(input[0]))",
        "cpp": "vector<long long> all(input[0]); iota(all.begin(), all.end(), 0); return all;",
        "java": "long[] all = new long[input[0]]; for (int i = 0; i < all.length; i++) all[i] = i; return all;",
    },
    lambda: ([[_SIDE**2]], list(range(_SIDE**2))),
    constraint="{length: 1, each: 1..10^6}",
)
_WRONG = Workload(
    "71 cases, all wrong",
    {"py": "return [-1]", "cpp": "return {-1};", "java": "return new long[] {-1};"},
    lambda: _summed(1, 50),
    cases=71,
    verdict="WA",
)
_ENDLESS = Workload(
    "1 case, out of 0.5 s",
    {"py": "while True: pass", "cpp": "for (volatile int spin = 0;;) spin = 1;", "java": "while (true) {}"},
    _WRONG.case,
    time_limit_s=0.5,
    verdict="TLE",
)
ALL = (
    NUMBERS,
    GRID,
    _EDGES,
    LARGE_ANSWER,
    _WRONG,
    _ENDLESS,
    replace(_ENDLESS, title="20 cases, all out of 0.5 s", cases=20),
)
