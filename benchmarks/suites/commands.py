"""The commands other than `submit`, in each language, on small and large problems. No peer has them."""

import shutil
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import replace
from functools import cache, partial

from playwright.sync_api import Browser, Page

from benchmarks import judge, lambchop, page, table, timing, workloads
from benchmarks.bench import Bench, Plan
from benchmarks.task import LANGUAGES, Task

_COMMANDS = ("run", "add", "generate", "stress", "compare", "check", "show", "new")
_BUTTONS = ("Run input", "Add as a case", "Compare")
_NOTE = (
    "Times are medians, in milliseconds, with the solution built. `generate` writes 5 cases and `stress` makes 100 "
    "runs. Their reference, and that of `add`, is a copy of the solution, and `compare` has these two. The last three "
    "columns are buttons of the page; its Compare also times inputs of rising size."
)


def run(bench: Bench, plan: Plan) -> str:
    problems: dict[str, tuple[Callable[[Bench, str], Task], list[str]]] = {
        "71 cases": (partial(lambchop.task, cases=lambchop.stored_cases()), ["[KQJ, 7, 52]", "3"]),
        "2,000 problems": (lambchop.among_many, ["[KQJ, 7, 52]", "3"]),
        "10,000 cases": (lambchop.many_cases, ["[KQJ, 7, 52]", "3"]),
        workloads.NUMBERS.title: (workloads.NUMBERS.task, ["[2]"]),
        workloads.GRID.title: (workloads.GRID.task, ["[[2]]"]),
        workloads.LARGE_ANSWER.title: (workloads.LARGE_ANSWER.task, ["[999992]"]),
    }
    with ExitStack() as stack:
        browser = cache(lambda: stack.enter_context(page.open_browser()))
        rows = {
            f"{title}, {work}": partial(_cells, bench, browser, partial(task, bench, language), arguments, plan.rounds)
            for work, (task, arguments) in problems.items()
            for language, title in LANGUAGES.items()
        }
        return plan.report(["work", *_COMMANDS, *_BUTTONS], rows, _NOTE)


def _cells(
    bench: Bench, browser: Callable[[], Browser], make: Callable[[], Task], values: list[str], rounds: int
) -> list[str]:
    task = make()
    solution, name = task.stored_solution(), task.problem
    shutil.copy(solution, twin := solution.with_stem("twin"))
    timing.edit(twin)
    against = ["--against", twin]

    def command(proof: str, *words: object, litter: str = "") -> float:
        """`litter` is what a run leaves in the workspace."""

        def tidy() -> None:
            judge.wait_for_warming(bench)
            if litter:
                (task.root / litter).unlink(missing_ok=True)

        contender = replace(judge.contender(bench, task.root, list(map(str, words)), proof), after=tidy)
        return timing.race([contender], rounds)[contender.name]

    stub, added = solution.relative_to(task.root), f"testdata/{name}/user.yaml"
    times = [
        command(r"\A\[\d", "run", solution, *values),
        command("added case", "add", name, *values, *against, litter=added),
        command(
            "5 generated",
            "generate",
            name,
            "--count",
            5,
            "--seed",
            1,
            *against,
            litter=f"testdata/{name}/system.yaml",
        ),
        command("100 runs", "stress", solution, "--runs", 100, "--seconds", 100, "--seed", 1, *against),
        command(r"(?s)AC.*AC", "compare", solution, twin),
        command(r"2 solutions", "check", name),
        command(name, "show", name),
    ]
    solution.unlink()
    times.append(command("wrote", "new", name, "--lang", task.language, litter=str(stub)))
    with page.served(bench, task.root) as address, page.new_page(browser()) as tab:
        times += _buttons(tab, address, task, values, lambda: (task.root / added).unlink(missing_ok=True), rounds)
    return list(map(table.milliseconds, times))


def _buttons(
    tab: Page, address: str, task: Task, values: list[str], undo: Callable[[], None], rounds: int
) -> list[float]:
    def with_input(button: str, text: str) -> float:
        undo()
        page.enter(tab, address, task)
        tab.get_by_role("tab", name="Input").click()
        tab.get_by_label("expected answer").wait_for()
        for field, value in zip(tab.locator(".panels input").all(), values, strict=False):
            field.fill(value)
        return page.press(tab, button, text)

    def compare() -> float:
        page.enter(tab, address, task)
        tab.get_by_role("tab", name="Compare").click()
        return page.press(tab, "Compare", "by input size", ".section")

    running, adding = partial(with_input, "Run input", "returned"), partial(with_input, "Add as a case", "added case")
    return timing.medians([running, adding, compare], rounds)
