"""judge generate NAME --count N"""

from argparse import ArgumentParser, Namespace

from arena.cli.arguments import add_judging, add_reference, count_up_to, judging_options
from arena.cli.console import ALL_WELL, Progress, complain, emit
from arena.cli.restart import fix_hash_seed
from arena.judging.generate import generate
from arena.reports.searches import render_generated
from arena.workspace.layout import find_workspace
from arena.workspace.problems import load_problem


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("name", metavar="NAME", help="a problem")
    parser.add_argument("--count", type=count_up_to(100_000), default=50, metavar="N", help="cases (default: 50)")
    parser.add_argument("--seed", type=int, default=1, metavar="N", help="(default: 1)")
    add_reference(parser)
    add_judging(parser)


def execute(args: Namespace) -> int:
    workspace = find_workspace(args.root)
    problem = load_problem(workspace, args.name)
    fix_hash_seed(problem)
    with Progress("generating") as progress:
        options = judging_options(args)._replace(pulse=progress.draw)
        done = generate(workspace, problem, args.count, args.seed, options, args.against)
    if done.cases < args.count:
        complain(f"found only {done.cases} of the {args.count} cases asked for", "warning")
    emit(args.json, done, lambda _: render_generated(done))
    return ALL_WELL
