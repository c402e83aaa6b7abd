"""The arena page in Chromium, with a stopwatch inside it."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, Error, Page, sync_playwright

from benchmarks import judge, timing
from benchmarks.bench import Bench, BenchmarkError
from benchmarks.task import LANGUAGES, Task

_PATIENCE_MS = 40_000

# It starts at a click, even one on the page before, or else with the navigation.
_STOPWATCH = """
const now = () => performance.timeOrigin + performance.now();
addEventListener("click", () => { sessionStorage.clicked = now(); }, true);
window.timeUntil = (selector, text) => {
  window.elapsed = undefined;
  const observer = new MutationObserver(() => {
    if (![...document.querySelectorAll(selector)].some((found) => found.textContent.includes(text))) return;
    observer.disconnect();
    const stop = () => { window.elapsed = now() - (sessionStorage.clicked ?? performance.timeOrigin); };
    requestAnimationFrame(() => setTimeout(stop));
  });
  observer.observe(document, { subtree: true, childList: true, characterData: true });
};
timeUntil(".cm-line", "");
"""


@contextmanager
def open_browser() -> Iterator[Browser]:
    if not (chromium := shutil.which("chromium") or shutil.which("chromium-browser")):
        raise BenchmarkError("timing the page needs Chromium")
    flags = ["--disable-background-networking", "--no-proxy-server"]
    try:
        with (
            sync_playwright() as playwright,
            playwright.chromium.launch(executable_path=chromium, args=flags) as browser,
        ):
            yield browser
    except Error as error:
        raise BenchmarkError(f"the browser did not get through: {error}") from error


@contextmanager
def served(bench: Bench, root: Path) -> Iterator[str]:
    """The address of the workspace's page."""
    serve = judge.contender(bench, root, ["serve", "--port", "0"], r"http://\S+")
    with timing.running(serve.command, serve.folder, serve.environment) as server:
        address = timing.read_until(server, serve.proof)[0]
        timing.discard_output(server)
        yield address


@contextmanager
def new_page(browser: Browser) -> Iterator[Page]:
    """With an empty browser cache."""
    with browser.new_context(viewport={"width": 1400, "height": 900}) as context:
        context.add_init_script(_STOPWATCH)
        yield context.new_page()


def elapsed_ms(page: Page) -> float:
    """Up to the frame that shows what the stopwatch waits for: on a new page, the editor."""
    try:
        return float(page.wait_for_function("window.elapsed", polling=100, timeout=_PATIENCE_MS).json_value())
    except Error as error:
        raise BenchmarkError(f"{error}\nThe page ends with:\n{page.inner_text('body')[-500:]}") from error


def enter(page: Page, address: str, task: Task) -> None:
    """Open the task's page, and type in an edit of its solution."""
    solution = task.stored_solution()
    timing.edit(solution)
    page.goto(f"{address}problem/{task.problem}")
    page.get_by_role("button", name=LANGUAGES[task.language]).click()
    page.get_by_text(LANGUAGES[task.language]).filter(has_text="define class").wait_for()
    page.locator(".cm-content:visible").click()
    page.keyboard.press("Control+a")
    page.keyboard.insert_text(solution.read_text())


def press(page: Page, button: str, text: str, selector: str = ".summary") -> float:
    """The time from a click to that text."""
    page.wait_for_timeout(500)  # for the page to become idle
    page.evaluate("([selector, text]) => timeUntil(selector, text)", [selector, text])
    page.get_by_role("button", name=button, exact=True).click()
    return elapsed_ms(page)


def submit(page: Page, task: Task) -> float:
    """The summary comes with the whole table."""
    return press(page, "Submit", f"{task.verdict}  {task.passed}/{task.cases} passed")
