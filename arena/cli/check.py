"""judge check [NAME...]"""

from argparse import ArgumentParser, Namespace

from arena.cli.arguments import add_judging, add_junit, judging_options
from arena.cli.console import ALL_WELL, BAD_INPUT, CANNOT_JUDGE, FAILED, Progress, complain, emit
from arena.judging.check import check
from arena.model.verdict import Verdict
from arena.reports.findings import as_data, render
from arena.workspace.layout import find_workspace


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("names", nargs="*", metavar="NAME", help="only these problems")
    add_junit(parser)
    add_judging(parser)


def execute(args: Namespace) -> int:
    workspace = find_workspace(args.root)
    with Progress("solutions") as progress:
        findings = check(workspace, args.names, judging_options(args), progress.update)
    for warning in findings.warnings:
        complain(warning, "warning")
    for error in (*findings.errors, *findings.failures):
        complain(error)
    if args.junit:
        from arena.reports.junit import of_findings
        from arena.workspace.saving import save

        save(args.junit, of_findings(findings))
    emit(args.json, as_data(findings), lambda terminal: render(findings, terminal))
    surprises = [checked.report.verdict for checked in findings.solutions if not checked.ok]
    if findings.failures or Verdict.IE in surprises:
        return CANNOT_JUDGE
    return BAD_INPUT if findings.errors else FAILED if surprises else ALL_WELL
