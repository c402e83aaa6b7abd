"""What `stress`, `add` and `generate` did, in words."""

from arena.judging.add import Added
from arena.judging.generate import Generated
from arena.judging.stress import Stressed
from arena.model.notation import counted, printable, shortened
from arena.model.problem import Problem
from arena.reports.submission import failure
from arena.reports.terminal import Terminal


def summary(result: Stressed) -> str:
    against = (
        f"against {', '.join(result.reference)}"
        if result.reference
        else "with no reference, so answers were not checked"
    )
    line = f"{counted(result.runs, 'run')} in {result.seconds:.1f} s, seed {result.seed}, {against}"
    return printable(line + _skipped(result.skipped))


def render(result: Stressed, problem: Problem, terminal: Terminal, repeat: str) -> str:
    if not result.failure:
        return f"{terminal.paint('no failure', 'ok')}: {summary(result)}"
    lines = [summary(result), "", failure(f"run {result.failure.case}, shrunk", result.failure, problem, terminal)]
    lines.append(f"  repeat with: {printable(repeat)}")
    if result.saved:
        lines += ["", render_added(result.saved)]
    return "\n".join(lines)


def render_added(added: Added) -> str:
    what = f"{shortened(added.args)} -> {shortened(added.expect)}"
    if not added.added:
        return printable(f"already there, as case {added.case} in {added.file}: {what}")
    return printable(f"added case {added.case} to {added.file}: {what} (from {' and '.join(added.by)})")


def render_generated(done: Generated) -> str:
    line = f"wrote {counted(done.cases, 'generated case')} to {done.file}, seed {done.seed}"
    return printable(f"{line}, answers from {' and '.join(done.by)}{_skipped(done.skipped)}")


def _skipped(count: int) -> str:
    return f"; {counted(count, 'input')} skipped, where the reference ran out of time" if count else ""
