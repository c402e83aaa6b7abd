from hypothesis import strategies as st

SCALARS = {
    "int": st.integers(-(2**31), 2**31 - 1),
    "long": st.integers(-(2**63), 2**63 - 1),
    "double": st.floats(),
    "boolean": st.booleans(),
    "char": st.characters(max_codepoint=127),
    "String": st.text(max_size=12),
}


def values(kind):
    return st.lists(values(kind[:-2]), max_size=4) if kind.endswith("[]") else SCALARS[kind]


def kinds():
    return st.builds(lambda scalar, depth: scalar + "[]" * depth, st.sampled_from(list(SCALARS)), st.integers(0, 3))


def typed_values():
    return kinds().flatmap(lambda kind: st.tuples(st.just(kind), values(kind)))
