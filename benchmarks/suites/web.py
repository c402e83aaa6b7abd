"""The arena page in Chromium: from Submit to the whole result, and the opening of a problem's page."""

import shutil
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, Error, Page, sync_playwright

from benchmarks import judge, lambchop, table, timing
from benchmarks.bench import Bench, BenchmarkError, Plan
from benchmarks.timing import Contender

_SUBMIT_ALLOWANCE_MS, _OPEN_TARGET_MS = 100, 500

# The page holds the stopwatch. It starts at a click, even one on the page before, or else with the navigation.
_STOPWATCH = """
const now = () => performance.timeOrigin + performance.now();
addEventListener("click", () => { sessionStorage.clicked = now(); }, true);
window.timeUntil = (selector, count) => {
  window.elapsed = undefined;
  const observer = new MutationObserver(() => {
    if (document.querySelectorAll(selector).length < count) return;
    observer.disconnect();
    const stop = () => { window.elapsed = now() - (sessionStorage.clicked ?? performance.timeOrigin); };
    requestAnimationFrame(() => setTimeout(stop));
  });
  observer.observe(document, { subtree: true, childList: true, attributeFilter: ["class"] });
};
timeUntil(".cm-line", 1);
"""


@dataclass(frozen=True)
class Site:
    browser: Browser
    address: str
    command_line: Contender  # submits `solution` in the workspace that is served
    solution: Path
    cases: int

    @property
    def problem(self) -> str:
        return f"{self.address}problem/LambChop"


@dataclass(frozen=True)
class Row:
    work: str
    measure: Callable[[Site, int], list[str]]


def run(bench: Bench, plan: Plan) -> str:
    rows = [
        Row("page, from Submit to 71 Python results", _submit),
        Row("page, first visit to a problem", _first_visit),
        Row("page, later visit from the list", _later_visit),
    ]
    with ExitStack() as stack:
        site = cache(lambda: stack.enter_context(_open_site(bench)))
        try:
            cells = [[row.work, *row.measure(site(), plan.rounds)] for row in plan.chosen(rows)]
        except Error as error:
            raise BenchmarkError(f"the browser did not get through: {error}") from error
    if not cells:
        return ""
    return (
        f"{table.markdown(['work', 'page', 'command line', 'target'], cells)}\n\n"
        "Times are medians, in milliseconds, taken inside the browser up to the frame that shows the last row or the "
        "editor. The solution is edited before each submission. A first visit has an empty browser cache."
    )


@contextmanager
def _open_site(bench: Bench) -> Iterator[Site]:
    if not (chromium := shutil.which("chromium") or shutil.which("chromium-browser")):
        raise BenchmarkError("the suite `web` needs Chromium")
    cases = lambchop.stored_cases()
    submit = judge.submit(bench, "py", cases)
    serve = judge.contender(bench, submit.folder, ["serve", "--port", "0"], r"http://\S+")
    with timing.running(serve.command, serve.folder, serve.environment) as server, sync_playwright() as playwright:
        address = timing.read_until(server, serve.proof)[0]
        timing.discard_output(server)
        flags = ["--disable-background-networking", "--no-proxy-server"]
        with playwright.chromium.launch(executable_path=chromium, args=flags) as browser:
            yield Site(browser, address, submit, submit.folder / "LambChop.py", len(cases))


@contextmanager
def _new_page(site: Site) -> Iterator[Page]:
    with site.browser.new_context(viewport={"width": 1400, "height": 900}) as context:
        context.add_init_script(_STOPWATCH)
        yield context.new_page()


def _elapsed_ms(page: Page) -> float:
    return float(page.wait_for_function("window.elapsed", polling=100).json_value())


def _medians(sample: Callable[[], tuple[float, ...]], rounds: int) -> list[float]:
    """Of each figure in a sample, after one that does not count."""
    sample()
    return [median(figures) for figures in zip(*(sample() for _ in range(rounds)), strict=True)]


def _submit(site: Site, rounds: int) -> list[str]:
    def sample() -> tuple[float, float]:
        command_ms, _ = timing.run(site.command_line)
        timing.edit(site.solution)
        page.goto(site.problem)
        page.get_by_role("button", name="Python").click()
        page.locator(".cm-content", has_text="def scoring").click()
        page.keyboard.press("Control+a")
        page.keyboard.insert_text(site.solution.read_text())
        page.wait_for_timeout(500)  # for the page to become idle
        # The summary is marked only once the report is whole.
        page.evaluate("count => timeUntil('.cases td.AC, .summary.AC', count)", site.cases + 1)
        page.get_by_role("button", name="Submit").click()
        return _elapsed_ms(page), command_ms

    with _new_page(site) as page:
        page_ms, command_ms = _medians(sample, rounds)
    met = page_ms <= command_ms + _SUBMIT_ALLOWANCE_MS
    target = table.outcome(f"command line + {_SUBMIT_ALLOWANCE_MS} ms", met)
    return [table.milliseconds(page_ms), table.milliseconds(command_ms), target]


def _first_visit(site: Site, rounds: int) -> list[str]:
    def visit() -> float:
        with _new_page(site) as page:
            page.goto(site.problem)
            return _elapsed_ms(page)

    return _opening(visit, rounds)


def _later_visit(site: Site, rounds: int) -> list[str]:
    def visit() -> float:
        page.goto(site.address)
        page.get_by_role("link", name="LambChop").click()
        return _elapsed_ms(page)

    with _new_page(site) as page:
        return _opening(visit, rounds)


def _opening(visit: Callable[[], float], rounds: int) -> list[str]:
    (time_ms,) = _medians(lambda: (visit(),), rounds)
    return [table.milliseconds(time_ms), "", table.outcome(f"under {_OPEN_TARGET_MS} ms", time_ms < _OPEN_TARGET_MS)]
