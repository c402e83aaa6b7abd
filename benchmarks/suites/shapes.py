"""A submission after an edit, through every interface, on inputs and solutions of many shapes."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack
from dataclasses import dataclass, replace
from functools import cache, partial

from playwright.sync_api import Browser

from benchmarks import interfaces, judge, lambchop, page, peers, table, timing, workloads
from benchmarks.bench import Bench, Plan
from benchmarks.task import LANGUAGES, Task

_INTERFACES = (interfaces.command_line, interfaces.api, interfaces.plugin, interfaces.batch)
_OWN = ("judge", "API", "plugin", "batch", "page")
_MANY_CASES, _MOST_FOR_OJ = 20, 1000
_OTHER_INCLUDES = "#include <algorithm>\n#include <iostream>\n#include <map>\n#include <string>\n#include <vector>"
_NOTE = (
    "Times are medians, in milliseconds, for the command line, `arena.submit` in a new interpreter, `pytest --judge`, "
    "a `batch` of one, and the page from a click on Submit. A ratio is the peer's time over the command line's. The "
    f"target is to be ahead of both peers, or on fewer than {_MANY_CASES} cases twice as fast as oj. With one round "
    f"the peers have no untimed run, and above {_MOST_FOR_OJ:,} cases only the shell loop runs, once. A first run "
    "reads the YAML, and every other finds it in the cache."
)


@dataclass(frozen=True)
class Shape:
    work: str
    task: Callable[[], Task]
    before: Callable[[], None] = lambda: None  # each of the judge's runs


def run(bench: Bench, plan: Plan) -> str:
    with ExitStack() as stack:
        browser = cache(lambda: stack.enter_context(page.open_browser()))
        rows = {shape.work: partial(_cells, bench, browser, shape, plan.rounds) for shape in _shapes(bench)}
        return plan.report(["work", *_OWN, "shell", "oj", "against shell", "against oj", "target"], rows, _NOTE)


def _shapes(bench: Bench) -> Iterator[Shape]:
    stored = lambchop.stored_cases()
    clear, unread = partial(judge.clear_cache, bench), partial(judge.forget_problems, bench)
    for language, title in LANGUAGES.items():
        lamb_chop = partial(lambchop.task, bench, language)
        yield Shape(f"{title}, 1 case", partial(lamb_chop, stored[:1]))
        yield Shape(f"{title}, 71 cases", partial(lamb_chop, stored))
        yield Shape(f"{title}, 71 cases, empty cache", partial(lamb_chop, stored), clear)
        yield Shape(f"{title}, 71 cases, 2,000 problems", partial(lambchop.among_many, bench, language))
        yield Shape(f"{title}, 10,000 cases", partial(lambchop.many_cases, bench, language))
        yield Shape(f"{title}, 10^6 numbers, first run", partial(workloads.NUMBERS.task, bench, language), unread)
        for workload in workloads.ALL:
            yield Shape(f"{title}, {workload.title}", partial(workload.task, bench, language))
    yield Shape("C++, 71 cases, other includes", lambda: _other_includes(lambchop.task(bench, "cpp", stored)))


def _other_includes(task: Task) -> Task:
    return replace(task, source=_OTHER_INCLUDES + task.source[task.source.index("\nusing namespace") :])


def _cells(bench: Bench, browser: Callable[[], Browser], shape: Shape, rounds: int) -> list[str]:
    task = shape.task()
    own = [interfaces.preceded(interface(bench, task), shape.before) for interface in _INTERFACES]
    rivals = [peers.shell(bench, task), *([peers.oj(bench, task)] if task.cases <= _MOST_FOR_OJ else [])]
    once = rounds == 1 or task.cases > _MOST_FOR_OJ
    times = timing.race([*own, *(replace(rival, once=once) for rival in rivals)], rounds)
    times["page"] = _on_page(bench, browser(), shape, task, rounds)
    ratios = {rival.name: times[rival.name] / times["judge"] for rival in rivals}
    few = task.cases < _MANY_CASES
    return [
        *(table.milliseconds(times.get(name)) for name in (*_OWN, "shell", "oj")),
        *(table.ratio(ratios.get(name)) for name in ("shell", "oj")),
        table.outcome("2x oj", ratios["oj"] >= 2) if few else table.outcome("ahead", min(ratios.values()) > 1),
    ]


def _on_page(bench: Bench, browser: Browser, shape: Shape, task: Task, rounds: int) -> float:
    def sample() -> float:
        page.enter(tab, address, task)
        shape.before()
        time_ms = page.submit(tab, task)
        judge.wait_for_warming(bench)
        return time_ms

    with page.served(bench, task.root) as address, page.new_page(browser) as tab:
        return timing.medians([sample], rounds)[0]
