#!/usr/bin/env python3
"""The judge, from a checkout: `python judge.py --help`."""

from arena.cli import run

if __name__ == "__main__":
    run()
