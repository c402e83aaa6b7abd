"""judge doctor"""

from argparse import ArgumentParser, Namespace

from arena import cache
from arena.cli.console import ALL_WELL, CANNOT_JUDGE, emit
from arena.judging.doctor import examine
from arena.judging.options import Options
from arena.model.notation import printable
from arena.reports.terminal import Terminal


def configure(parser: ArgumentParser) -> None:
    """It has no options of its own."""


def execute(args: Namespace) -> int:
    options = Options()
    findings = examine(options)

    def render(terminal: Terminal) -> str:
        marks = {True: terminal.paint("ok"), False: terminal.paint("no", "FAIL")}
        lines = [f"{name:<9} {marks[ok]}  {printable(detail, keep=chr(10))}" for name, ok, detail in findings]
        return "\n".join([*lines, f"{'cores':<13} {options.width}", f"{'cache':<13} {printable(cache.folder())}"])

    emit(args.json, {"checks": findings, "cores": options.width, "cache": cache.folder()}, render)
    return ALL_WELL if findings[0].ok else CANNOT_JUDGE
