"""The command line: reports go to standard output, progress and errors to standard error."""

import argparse
import sys

from benchmarks import hardware
from benchmarks.bench import BenchmarkError, Plan, open_bench
from benchmarks.suites import SUITES


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description="Time the judge beside its peers.")
    parser.add_argument("suites", nargs="*", metavar="SUITE", help=f"any of: {', '.join(SUITES)} (default: all)")
    parser.add_argument("--rounds", type=int, default=5, metavar="N", help="timed runs of each command (default: 5)")
    parser.add_argument("--only", default="", metavar="TEXT", help="just the rows with this in their name, in any case")
    options = parser.parse_args()
    if unknown := [name for name in options.suites if name not in SUITES]:
        parser.error(f"no suite called {', '.join(unknown)}; choose from {', '.join(SUITES)}")
    if options.rounds < 1:
        parser.error("--rounds must be at least 1")

    plan, reported = Plan(options.rounds, options.only), False
    try:
        for name in options.suites or SUITES:
            with open_bench() as bench:
                if report := SUITES[name](bench, plan):
                    print(f"## {name}\n\n{report}\n", flush=True)
                    reported = True
    except BenchmarkError as error:
        print(f"error: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    if not reported:
        parser.error(f"no row has '{options.only}' in its name")
    print(f"Rounds: {options.rounds}. Hardware: {hardware.describe()}.")
    return 0


if __name__ == "__main__":
    sys.exit(main())
