"""`import` on a folder of 500 saved pages, into an empty workspace."""

import shutil
from dataclasses import replace

from benchmarks import judge, table, timing
from benchmarks.bench import REPOSITORY, Bench, Plan

_PAGES, _TARGET_S = 500, 5
# These bring the tests' small page to the size of a usual one.
_EXAMPLE_COPIES, _RULE_COPIES, _PARAGRAPHS = 3, 2, 8


def run(bench: Bench, plan: Plan) -> str:
    rows = {f"import {_PAGES} pages": lambda: _measure(bench, plan.rounds)}
    return plan.report(["work", "judge", "target"], rows, "The time is a median, in milliseconds.")


def _page() -> str:
    page = (REPOSITORY / "tests" / "pages" / "site.html").read_text()
    examples = page[page.index("<tr><td>0)") : page.index("</table></body>")]
    rules = page[page.index("<tr><td>-</td><td><b>labels") : page.index('<tr><td colspan="2"><h3>Examples')]
    paragraph = f"<p>{'A shelf has room for so many <i>letters</i>, and no more. ' * 5}</p>"
    page = page.replace(examples, examples * _EXAMPLE_COPIES).replace(rules, rules * _RULE_COPIES)
    return page.replace("<p>", paragraph * _PARAGRAPHS + "<p>", 1)


def _measure(bench: Bench, rounds: int) -> list[str]:
    saved, root, page = bench.new_folder("pages"), bench.new_folder("import"), _page()
    for number in range(_PAGES):
        (saved / f"{number}.html").write_text(page.replace("Shelves", f"Shelves{number}"))
    contender = replace(
        judge.contender(bench, root, ["import", saved], rf"\b{_PAGES} imported"),
        before=lambda: shutil.rmtree(root / "problems", ignore_errors=True),
    )
    time_ms = timing.race([contender], rounds)[contender.name]
    return [table.milliseconds(time_ms), table.outcome(f"{_TARGET_S} s", time_ms <= _TARGET_S * 1000)]
