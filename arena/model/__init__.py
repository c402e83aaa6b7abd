"""Plain data and rules, with no I/O. Records are named tuples: importing `dataclasses` costs as much as 20 cases."""
