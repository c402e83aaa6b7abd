"""Times the judge, alone and beside its peers: `python -m benchmarks [SUITE...] [--rounds N] [--only TEXT]`."""
