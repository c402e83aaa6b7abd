"""Times the judge beside other tools that do the same job: `python -m benchmarks [SUITE...] [--rounds N]`."""
