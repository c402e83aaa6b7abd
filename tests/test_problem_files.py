import json
import math
import time
from functools import partial

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from arena.model.errors import InputError
from arena.model.notation import written
from arena.model.signature import parse_signature
from arena.workspace.number_runs import named
from arena.workspace.problem_reader import read_problem
from tests.strategies import typed_values


def read(text):
    return read_problem("P", {"problems/P.yaml": text if isinstance(text, bytes) else text.encode()})


def expect(kind, text):
    return read(f"signature: {kind} f()\ncases:\n- expect: {text}\n").cases[0].expect


def error_of(action, *args):
    with pytest.raises(InputError) as raised:
        action(*args)
    return str(raised.value)


@pytest.mark.parametrize(
    "text", ["4454454454", "0101", "NO", "on", "1e5", "12:30", "=", "~", "null", "2003-04-15", "a#b"]
)
def test_a_string_is_its_characters(text):
    assert expect("String", text) == text
    assert expect("String[]", f"[{text}, {text}]") == expect("String[]", f"{{{text}, {text}}}") == [text, text]


@pytest.mark.parametrize(
    ("kind", "text", "value"),
    [
        ("int", "010", 10),
        ("int", "-2147483648 #least", -(2**31)),
        ("long", "9007199254740993", 2**53 + 1),
        ("double[]", "[1e-9, 7.6E7, .5, 3, -.inf, Infinity]", [1e-9, 7.6e7, 0.5, 3.0, -math.inf, math.inf]),
        ("int[]", "{ 2,  2 }", [2, 2]),
        ("int[]", "{}", []),
        ("int[][]", "{{1, 2}, {}, {1, 2}}", [[1, 2], [], [1, 2]]),
        ("String[]", '{"a","b","a"}', ["a", "b", "a"]),
        ("String[]", '["é#", # the top\n  "#."]', ["é#", "#."]),
        ("boolean[]", "[true, False]", [True, False]),
        ("String", "YES  # since", "YES"),
        ("String", "'#..' # a row", "#.."),
        ("String[]", "[&a x, *a]", ["x", "x"]),
    ],
)
def test_the_signature_decides(kind, text, value):
    assert expect(kind, text) == value


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        *(("String", text) for text in ["#..", "Case #1", "a # b", "!abc", "&x", "&x y", "*x", "", ">", "[a]"]),
        *(("String", text) for text in ["ééé #1", "@x", "!!python/object/apply:os.getcwd []"]),
        *(("String[]", text) for text in ["[..#, #..]", "[..#, #..,\n  ...]", "[...,\n  #..,\n  ...]", "[a #1\n  ]"]),
        *(("String[]", text) for text in ["\n  - ...\n  - #..", "{a: , b}", "{?a, b}", "[a, #\n  b]"]),
    ],
)
def test_text_that_yaml_would_drop_is_refused(kind, text):
    message = error_of(expect, kind, text)
    assert message.startswith("problems/P.yaml:")
    assert "quote" in message


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("cases:\n- {args: [2147483648, a], expect: 1}", 3, "n: 2147483648 does not fit in an int"),
        ("cases:\n- {args: [2.5, a], expect: 1}", 3, "not an int"),
        ('cases:\n- {args: [2, "ab"], expect: 1}', 3, "not a char"),
        ("cases:\n- args: [2, a]\n  expect: 1\n  expect: 2", 5, "expect is given twice"),
        ("cases:\n- args: [2, a]\n  expcet: 1", 4, "did you mean expect?"),
        ("cases:\n- args: [2, a]", 3, "no expect"),
        ("cases:\n- {args: [2], expect: 1}", 3, "1 argument, but"),
        ("cases:\n- {args: {n: 2}, expect: 1}", 3, "args has no c"),
        ("cases:\n  args: [2, a]", 3, "begin each with"),
        ("tolerance: 1e6", 2, "did you mean 1e-6?"),
        ("order: any", 2, "only an array"),
        ("limits: {time: soon}", 2, "such as 2s"),
        ("limits:\n\ttime: 1s", 3, "tab"),
        ("cases:\n- {args: [2, \u201ca\u201d], expect: 1}", 3, "curly quotes"),
        ("constraints: {m: 1..2}", 2, "unknown key 'm'"),
        ("constraints: {n: 5..1}", 2, "no value lies in"),
        ("constraints: {n: 1-50}", 2, "1..50"),
        ("constraints:\n  n: 1..__import__('os').getpid()", 3, "not a bound"),
        ("constraints: {n: 1..9^9^9^9}", 2, "has no value"),
        ("constraints: {n: 1..k}", 2, "no parameter k"),
        ("constraints:\n  c:\n    chars: . #", 4, "quote"),
        ("statement: Player #1 wins", 2, "quote"),
        ("cases:\n- {args: {n: 1, c: a}, expect: 1}\nsource:\xa0x\nlimits: {}", 4, "no-break space"),
        ("```", 2, "Markdown fence"),
        ("---\nsource: x", 3, "second document"),
    ],
)
def test_errors_give_file_line_and_cause(text, line, cause):
    message = error_of(read, f"signature: int f(int n, char c)\n{text}\n")
    assert message.startswith(f"problems/P.yaml:{line}: ")
    assert cause in message


def test_all_errors_of_a_file_come_at_once():
    message = error_of(read, "signature: int f(int n)\nlimit: 1\ncases:\n- {args: x, expect: y}\n- {args: 1}\n")
    assert [line.split(":")[1] for line in message.splitlines()] == ["2", "4", "4", "5"]


def test_a_thousands_comma_is_not_two_numbers():
    assert "write 1000" in error_of(expect, "int[]", "[1,000, 2]")


def test_a_title_and_another_encoding_are_named():
    assert "title" in error_of(read, "My problem\n\nsignature: int f()\n")
    assert "UTF-8" in error_of(read, "signature: int f()\n".encode("utf-16"))


def test_a_file_as_people_save_it():
    clean = read("signature: int f(String s)\ncases:\n- args: [ab]\n  expect: 1\n")
    saved = read(
        "\ufeff# mine\r\n---\r\nSignature: int f(String s)\r\n\r\nCASES:\r\n- Args: ab\r\n\r\n  Expect: 1 # one\r\n"
    )
    assert saved._replace(cases=()) == clean._replace(cases=())
    assert saved.cases[0][:2] == clean.cases[0][:2]


def test_bombs_are_refused_quickly():
    aliases = "".join(f"- &a{n + 1} [{', '.join([f'*a{n}'] * 10)}]\n" for n in range(9))
    began = time.process_time()
    assert "aliases expanded" in error_of(read, f"signature: int f()\ncases:\n- &a0 [1]\n{aliases}")
    assert "nested" in error_of(expect, "int[]", "[" * 10_000 + "]" * 10_000)
    assert time.process_time() - began < 2


@pytest.mark.parametrize(
    ("text", "limits"),
    [("{time: 500ms, memory: 1GB}", (0.5, 1024)), ("{time: 1.5 s, memory: 64}", (1.5, 64)), ("{Time: 3}", (3, 256))],
)
def test_limits(text, limits):
    assert read(f"signature: int f()\nlimits: {text}").limits == limits


@pytest.mark.parametrize(
    "text",
    [
        "long[] f(String[][] a, boolean b)",
        "public long[] f(String a[][], boolean b);",
        "vector<long long> f(const std::vector <vector<string> >& a, bool b)",
    ],
)
def test_spellings_of_a_signature(text):
    assert str(parse_signature(text)) == "long[] f(String[][] a, boolean b)"


def test_cases_are_numbered_in_name_order(desk):
    desk.write("testdata/Twice/b.yml", "cases:\n- {args: {N: 5}, expect: 10}")
    desk.write("testdata/Twice/a.yaml", "- {args: 4, expect: 8}")
    desk.write("testdata/Twice/user.yaml", "")
    assert [case.args for case in desk.problem().cases] == [[1], [2], [3], [4], [5]]
    desk.write("testdata/Twice/a.yaml", "- {args: 7, expect: 8}")
    assert desk.load().cases[3].args == [7]


@pytest.mark.parametrize(
    ("args", "reason"),
    [
        ("[[ab, ba], [0, 1], 1000]", None),
        ("[[], [], 1]", "rows has length 0, outside 1..50"),
        ("[[ab, bx], [0, 1], 1]", 'rows[1] has "x", which is not among a-c-'),
        ("[[ab, b], [0, 1], 1]", "rows has rows of different lengths"),
        ("[[ab, ba], [0], 1]", "at has length 1, not len(rows)"),
        ("[[ab, ba], [0, 2], 1]", "at[1] is 2, outside 0..len(rows[0])-1"),
        ("[[ab, ba], [1, 1], 1]", "at has equal elements, but must be distinct"),
        ("[[ab, ba], [1, 0], 1]", "at is not sorted"),
        ("[[ab, ba], [0, 1], 1001]", "from is 1001, outside -10^3..1,000"),
    ],
)
def test_constraints(args, reason):
    problem = read(f"""
signature: int f(String[] rows, int[] at, int from)
constraints:
  rows: {{length: 1..50, rectangular: true, each: {{chars: a-c-}}}}
  at:
    {{length: len(rows), each: "0..len(rows[0])-1", distinct: true, sorted: true}}
  from: -10^3..1,000
cases: [{{args: {args}, expect: 0}}]""")
    assert problem.cases[0].violation == reason


@given(typed_values())
def test_any_value_reads_back(typed):
    kind, value = typed
    assert repr(expect(kind, written(value))) == repr(value)


ODD_NUMBERS = [
    "2.5",
    "000",
    "07",
    "1e3",
    "-0",
    "2147483648",
    "9" * 400,
    "9" * 400 + ".0",
    "\n 9",
    "1 2",
    "",
    "-",
    "3 #x",
    "80#6",
    "1.5e-05",
    "1e999",
    "-1e999",
    "&a #1",
    "!!str 1",
    "[]",
    "[1, 2.5]",
    "[[1]]",
]
LAYOUTS = [
    *((layout, ", ") for layout in ("[%s]", "{%s}", "'[%s]'", "[]  # [%s]", "a,%s,b", "[%s, #x\n ]", "{a: %s}")),
    *((layout, ",") for layout in ("[%s]", "[&a %s]", "[%s,]")),
    ("[%s]", ",\r\n  "),
    ("[%s]", ",\n\t"),
    ("[%s]  # [10000, 20000, 30000, 40000, 50000]", ", "),
    *((layout, "\n  - ") for layout in ("\n  - %s", "|\n   - %s", "\n  - %s\n    x", "\n  - %s: 1")),
    ("\n  - %s", "\r\n  - "),
]


@pytest.mark.parametrize(
    "kind",
    ["int[]", "double[]", "String[]", "String", "TreeNode", "int", "int[][]", "double[][]", "int[][][]", "ListNode[]"],
)
@settings(max_examples=300)
@given(
    st.sampled_from(LAYOUTS),
    st.sampled_from([[*"12345678", "-90", "10"], ["[1, -2]", "[3]"] * 5]).flatmap(
        lambda usual: st.lists(st.sampled_from([usual] * 30 + [[odd] for odd in ODD_NUMBERS]))
    ),
)
def test_long_runs_of_numbers_read_as_short_ones_do(kind, layout, pieces):
    def outcome(padding):
        try:
            items = layout[1].join(item for piece in pieces for item in piece)
            return repr(expect(kind, f"{layout[0] % items}\n{padding}"))
        except InputError as error:
            return str(error)

    assert outcome("source: " + "x" * 30_000) == outcome("source: x")


@pytest.mark.parametrize("dump", [json.dumps, yaml.dump, partial(yaml.dump, default_flow_style=True)])
def test_numbers_as_scripts_write_them_go_past_libyaml(dump):
    numbers = list(range(-5000, 5000))
    text = dump({"signature": "int f(int[] a)", "cases": [{"args": [numbers], "expect": 1}]})
    assert read(text).cases[0].args == [numbers]
    assert sum(len(run.items) for run in named(text)[1].values()) >= len(numbers) - 1


PIECES = [
    *"[]{}:,#&*!|>-?'\"\n\t ",
    "\n  ",
    "- ",
    ": ",
    "args",
    "expect",
    "1",
    "a",
    "..",
    "cases",
    "each",
    "length",
    "é",
]


@given(
    st.sampled_from(["", "cases:", "cases:\n- ", "constraints:\n  a: ", "limits: "]), st.lists(st.sampled_from(PIECES))
)
def test_no_text_causes_a_traceback(start, pieces):
    try:
        assert read(f"signature: int f(String[] a)\n{start}{''.join(pieces)}").name == "P"
    except InputError as error:
        assert str(error).startswith("problems/P.yaml:")


@pytest.mark.parametrize(
    ("parameter", "rule", "cause"),
    [
        ("int a", '"0..min(a,50,100)"', "arguments or thousands"),
        ("int[] a", '{length: "0..min(len(a), 50,100)"}', "arguments or thousands"),
        ("TreeNode[] a", "{sorted: true}", "unknown key 'sorted'"),
    ],
)
def test_a_constraint_with_no_one_meaning(parameter, rule, cause):
    assert cause in error_of(read, f"signature: int f({parameter})\nconstraints:\n  a: {rule}")
