"""The schemas say what the reader does."""

import json

import pytest
import yaml
from jsonschema import Draft7Validator
from referencing import Registry, Resource

from arena.model.errors import InputError
from arena.workspace.case_reader import CASE_KEYS
from arena.workspace.constraint_reader import rule_keys
from arena.workspace.problem_reader import LIMIT_KEYS, PROBLEM_KEYS, read_problem
from tests.desk import REPOSITORY

PROBLEM, CASES = (json.loads((REPOSITORY / f"schemas/{name}.schema.json").read_text()) for name in ("problem", "cases"))
REGISTRY = Registry().with_resource("cases.schema.json", Resource.from_contents(CASES))


def valid(schema, text):
    Draft7Validator.check_schema(schema)
    return Draft7Validator(schema, registry=REGISTRY).is_valid(yaml.load(text, yaml.CSafeLoader))


def test_they_have_the_readers_keys():
    assert set(PROBLEM["properties"]) == set(PROBLEM_KEYS)
    assert set(PROBLEM["properties"]["limits"]["properties"]) == set(LIMIT_KEYS)
    assert set(PROBLEM["definitions"]["rule"]["properties"]) == {*rule_keys("String[]"), *rule_keys("String")}
    assert set(CASES["definitions"]["case"]["properties"]) == set(CASE_KEYS)


@pytest.mark.parametrize(
    "file",
    sorted(REPOSITORY.glob("problems/*.yaml")) + sorted(REPOSITORY.glob("testdata/*/*")),
    ids=lambda file: "/".join(file.parts[-2:]),
)
def test_the_samples_fit(file):
    assert valid(PROBLEM if file.parent.name == "problems" else CASES, file.read_text())


@pytest.mark.parametrize(
    "line",
    ["limit: 1", "order: some", "dialect: x", "tolerance: 2", "cases: [{args: [[1]]}]", "constraints: {a: {size: 1}}"],
)
def test_both_refuse(line):
    text = f"signature: int[] f(int[] a)\n{line}"
    assert not valid(PROBLEM, text)
    with pytest.raises(InputError):
        read_problem("P", {"problems/P.yaml": text.encode()})
