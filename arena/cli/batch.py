"""judge batch PATH..."""

import os
from argparse import ArgumentParser, Namespace
from functools import partial
from tempfile import TemporaryDirectory

from arena.batch import submissions
from arena.batch.job import Batch, Executor, locally
from arena.batch.results import Results
from arena.cli.arguments import add_judging, judging_options, output_file
from arena.cli.console import ALL_WELL, BAD_INPUT, CANNOT_JUDGE, Progress, complain, emit, require_extra
from arena.model.errors import InputError
from arena.model.verdict import Verdict
from arena.reports.batch import as_data, render, sheet
from arena.workspace.layout import find_workspace
from arena.workspace.problems import load_problem, require_cases
from arena.workspace.saving import save


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("paths", nargs="+", metavar="PATH", help="a solution, a folder of them, or a .jsonl file")
    add("--problem", metavar="NAME", help="the problem of all")
    add("--out", metavar="FILE", help="results as JSONL; the same command then resumes")
    add("--csv", type=output_file, metavar="FILE", help="a sheet for marking; implies --all")
    add("--all", action="store_true", help="run every case, and not only up to the first failure")
    add("--cluster", metavar="ADDRESS", help="judge on the workers of this Dask scheduler")
    add_judging(parser)


def execute(args: Namespace) -> int:
    workspace = find_workspace(args.root)
    files = submissions.input_files(args.paths)
    if not (total := submissions.count(files)):
        raise InputError(f"there is no submission in {', '.join(args.paths)}")
    outputs = [os.path.realpath(path) for path in (args.out, args.csv) if path]
    inputs = [os.path.realpath(path) for path in args.paths]
    if len(set(outputs)) < len(outputs) or set(outputs) & set(inputs):
        raise InputError("--out and --csv must differ from each other and from the input")
    if args.problem:
        require_cases(problem := load_problem(workspace, args.problem))
        args.problem = problem.name
    execute_tasks = _executor(args.cluster)
    with (
        TemporaryDirectory() as folder,
        Results(args.out or f"{folder}/results.jsonl") as results,
        Progress("submissions", total) as progress,
    ):

        def pulse() -> None:
            done = batch.summary
            progress.skipped = done.reused + done.bad_lines
            progress.update(done.judged + progress.skipped, total)

        def on_error(message: str) -> None:
            progress.clear()
            complain(message)

        options = judging_options(args)._replace(all=args.all or bool(args.csv), pulse=pulse)
        # Others' submissions are no more to be read than the answers are.
        batch = Batch(workspace, results, options._replace(hidden=(*inputs, *outputs)), on_error)
        summary = batch.run(files, args.problem, execute_tasks)
        if args.csv:
            save(args.csv, sheet(results.rows(summary.ids)))
    emit(args.json, as_data(summary), lambda terminal: render(summary, terminal))
    if any(counts[Verdict.IE] for counts in summary.verdicts.values()):
        return CANNOT_JUDGE
    return BAD_INPUT if summary.bad_lines else ALL_WELL


def _executor(address: str | None) -> Executor:
    if not address:
        return locally
    require_extra("cluster", "distributed")
    from arena.batch.cluster import on_cluster

    return partial(on_cluster, address)
