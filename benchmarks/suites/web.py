"""The arena page: from Submit to the whole result, and the opening of a problem's page."""

from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass
from functools import cache

from playwright.sync_api import Browser, Page

from benchmarks import interfaces, lambchop, page, table, timing
from benchmarks.bench import Bench, Plan
from benchmarks.task import Task

_SUBMIT_ALLOWANCE_MS, _OPEN_TARGET_MS = 100, 500
_NOTE = (
    "Times are medians, in milliseconds, taken inside the browser up to the frame that shows the result or the "
    "editor. The solution is edited before each submission. A first visit begins with an empty browser cache."
)


@dataclass(frozen=True)
class Site:
    browser: Browser
    address: str
    task: Task


def run(bench: Bench, plan: Plan) -> str:
    with ExitStack() as stack:

        @cache
        def site() -> Site:
            task = lambchop.task(bench, "py", lambchop.stored_cases())
            return Site(
                stack.enter_context(page.open_browser()), stack.enter_context(page.served(bench, task.root)), task
            )

        rows = {
            "page, from Submit to 71 Python results": lambda: _submit(bench, site(), plan.rounds),
            "page, first visit by its address": lambda: _first_visit(site(), _by_address, plan.rounds),
            "page, first visit from the list": lambda: _first_visit(site(), _from_list, plan.rounds),
            "page, later visit from the list": lambda: _later_visit(site(), plan.rounds),
        }
        return plan.report(["work", "page", "command line", "target"], rows, _NOTE)


def _submit(bench: Bench, site: Site, rounds: int) -> list[str]:
    def on_page() -> float:
        page.enter(tab, site.address, site.task)
        return page.submit(tab, site.task)

    with page.new_page(site.browser) as tab:
        command_line = interfaces.command_line(bench, site.task)
        command_ms, page_ms = timing.medians([lambda: timing.run(command_line)[0], on_page], rounds)
    target = table.outcome(f"command line + {_SUBMIT_ALLOWANCE_MS} ms", page_ms <= command_ms + _SUBMIT_ALLOWANCE_MS)
    return [table.milliseconds(page_ms), table.milliseconds(command_ms), target]


def _first_visit(site: Site, visit: Callable[[Site, Page], float], rounds: int) -> list[str]:
    def in_new_page() -> float:
        with page.new_page(site.browser) as tab:
            return visit(site, tab)

    return _opening(*timing.medians([in_new_page], rounds))


def _later_visit(site: Site, rounds: int) -> list[str]:
    with page.new_page(site.browser) as tab:
        return _opening(*timing.medians([lambda: _from_list(site, tab)], rounds))


def _by_address(site: Site, tab: Page) -> float:
    tab.goto(f"{site.address}problem/{site.task.problem}")
    return page.elapsed_ms(tab)


def _from_list(site: Site, tab: Page) -> float:
    tab.goto(site.address)
    tab.get_by_role("link", name=site.task.problem).click()
    return page.elapsed_ms(tab)


def _opening(time_ms: float) -> list[str]:
    return [table.milliseconds(time_ms), "", table.outcome(f"under {_OPEN_TARGET_MS} ms", time_ms < _OPEN_TARGET_MS)]
