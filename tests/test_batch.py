import csv
import json
import signal
from collections import Counter
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from arena.reports.batch import pass_at
from tests.desk import python_twice, wait_for

RIGHT, WRONG = python_twice("return 2 * n"), python_twice("return n * n")


def line(identity, source=RIGHT, **more):
    return json.dumps({"id": identity, "problem": "Twice", "language": "py", "source": source} | more) + "\n"


def rows(desk, name="out.jsonl"):
    return [json.loads(text) for text in (desk.root / name).read_text().splitlines()]


def outcomes(desk, name="out.jsonl"):
    return [(row["id"], row["verdict"], row["passed"]) for row in rows(desk, name)]


@pytest.fixture
def desk(desk):
    desk.problem()
    return desk


def test_nobody_drops_off_the_sheet(desk):
    sources = {
        "a.py": RIGHT,
        "b.py": WRONG,
        "c/d.cpp": "struct Twice { long twice(int n) { return 2 * n; } };",
        "c/empty.java": "",
        "c/huge.py": RIGHT + "#" * (1 << 20),
        "c/other.py": "class Other: pass",
    }
    for name, source in sources.items():
        desk.write(f"class/{name}", source)
    table = desk.judge("batch", "class", "--out", "out.jsonl").stdout
    verdicts = [("AC", 3), ("WA", None), ("AC", 3), ("CE", 0), ("CE", 0), ("CE", 0)]
    assert outcomes(desk) == [(f"class/{name}", *verdict) for name, verdict in zip(sources, verdicts, strict=True)]
    assert "pass@1" in table
    assert ["Twice", "4", "2", "1", "1", "0.500"] in [row.split() for row in table.splitlines()]


def test_bad_lines_do_not_stop_the_rest(desk):
    lines = ["\ufeff" + line(1), "{oops\n", "\n", line("1"), line(2, problem="Nope"), line(3, language="go"), "[]\n"]
    desk.write(
        "in.jsonl", "".join([*lines, line(4, WRONG, problem=None, language="Python")]).replace("\n", "\r\n").encode()
    )
    errors = desk.judge("batch", "in.jsonl", "--out", "out.jsonl", status=2).stderr
    assert [text.split()[1] for text in errors.splitlines()] == [f"in.jsonl:{at}:" for at in (2, 4, 5, 6, 7)]
    assert outcomes(desk) == [(1, "AC", 3), (4, "WA", None)]


def test_only_what_changed_is_judged_again(desk):
    def judged(*more):
        return desk.json("batch", "in.jsonl", "--out", "out.jsonl", *more)["judged"]

    desk.write("in.jsonl", line("a") + line("b", WRONG))
    assert [judged(), judged()] == [2, 0]
    desk.write("problems/Twice.yaml", (desk.root / "problems/Twice.yaml").read_text() + "statement: new words\n")
    assert [judged(), judged("--all"), judged()] == [0, 1, 0]
    desk.write("in.jsonl", line("a", WRONG) + line("b", WRONG))
    assert judged() == 1
    desk.write("testdata/Twice/a.yaml", "- {args: 4, expect: 8}")
    assert [judged(), judged("--time-limit", "3")] == [2, 2]
    assert outcomes(desk) == [("a", "WA", None), ("b", "WA", None)]


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGKILL])
def test_it_goes_on_where_it_stopped(desk, number):
    slow = python_twice("time.sleep(0.02)\nreturn 2 * n", "import time")
    desk.write("in.jsonl", "".join(line(at, slow) for at in range(30)))
    out = desk.root / "out.jsonl"
    batch = desk.start("batch", "in.jsonl", "--out", out, "-j2")
    wait_for(lambda: out.exists() and out.read_bytes().count(b"\n") >= 4)
    assert "another batch" in desk.judge("batch", "in.jsonl", "--out", out, status=2).stderr
    batch.send_signal(number)
    assert batch.communicate(timeout=5)[1] == ""
    out.write_bytes(out.read_bytes()[:-25])
    whole = out.read_bytes().count(b"\n")
    assert desk.json("batch", "in.jsonl", "--out", out)["judged"] == 30 - whole
    assert outcomes(desk) == [(at, "AC", 3) for at in range(30)]


def test_ie_is_no_failure_and_is_tried_again(desk):
    desk.write(
        "in.jsonl", line("a") + line("b", "struct Twice { long twice(int n) { return 2 * n; } };", language="cpp")
    )
    found = desk.json("batch", "in.jsonl", "--out", "out.jsonl", status=3, env={"PATH": "/nowhere"})
    assert (found["pass_at"], outcomes(desk)) == ({"1": 1}, [("a", "AC", 3), ("b", "IE", None)])
    assert desk.json("batch", "in.jsonl", "--out", "out.jsonl")["judged"] == 1
    assert outcomes(desk) == [("a", "AC", 3), ("b", "AC", 3)]


def test_the_sheet_gives_partial_credit_and_holds_no_formula(desk):
    desk.write(
        "in.jsonl", line('=HYPERLINK("x")', WRONG) + line("é\n,;", python_twice("raise type('@x', (Exception,), {})"))
    )
    desk.judge("batch", "in.jsonl", "--csv", "marks.csv")
    first, second = csv.DictReader((desk.root / "marks.csv").read_text("utf-8-sig").splitlines())
    assert [first[key] for key in ("id", "passed", "total", "score")] == ['\'=HYPERLINK("x")', "1", "3", "0.3333"]
    assert (second["id"], second["message"][:3]) == ("é\\n,;", "'@x")


@pytest.mark.parametrize(
    "more",
    [["--out", "in.jsonl"], ["--out", "other.jsonl"], ["--out", "a.py"], ["--csv", "a.py"], ["--csv", "in.jsonl"]],
)
def test_other_files_are_never_overwritten(desk, more):
    for name in ("in.jsonl", "other.jsonl"):
        desk.write(name, line("a"))
    desk.write("a.py", RIGHT)
    before = desk.files()
    desk.judge("batch", "in.jsonl", *more, status=2)
    assert desk.files() == before


def test_results_of_format_1_still_stand(desk):
    desk.write("in.jsonl", line("a"))
    stored = {"id": "a", "problem": "Twice", "verdict": "AC", "passed": 3, "total": 3, "format": 1}
    desk.write("out.jsonl", json.dumps(stored | {"fingerprint": "433c83230fe06e7b320c9205eee5bceb8970e447"}) + "\n")
    assert desk.json("batch", "in.jsonl", "--out", "out.jsonl")["reused"] == 1


@given(st.integers(0, 6), st.integers(0, 6))
def test_pass_at_k_agrees_with_trying_every_draw(right, wrong):
    chances = pass_at(Counter(AC=right, WA=wrong, IE=3))
    assert list(chances) == [k for k in (1, 5, 10) if k <= right + wrong]
    for k, chance in chances.items():
        draws = [any(draw) for draw in combinations([True] * right + [False] * wrong, k)]
        assert chance == pytest.approx(sum(draws) / len(draws))


def test_linked_folders_and_odd_names_are_on_the_sheet(desk):
    for name in ("class/alice/a.py", "class/__carol.py", "class/__MACOSX/a.py", "elsewhere/b.py"):
        desk.write(name, RIGHT)
    (desk.root / "class/bob").symlink_to("../elsewhere")
    (desk.root / "elsewhere/back").symlink_to("../class")
    (desk.root / "class/alice/up").symlink_to("../..")
    desk.judge("batch", "class", "--out", "out.jsonl")
    assert [row["id"] for row in rows(desk)] == ["class/__carol.py", "class/alice/a.py", "class/bob/b.py"]


def test_a_verdict_reached_without_the_sandbox_does_not_stand_with_it(desk):
    arguments = ("batch", desk.write("in.jsonl", line("a")), "--out", "out.jsonl")
    assert [desk.json(*arguments, *more)["judged"] for more in (["--no-sandbox"], [], [])] == [1, 1, 0]


def test_a_broken_link_is_reported_and_stops_nobody_else(desk):
    desk.write("class/alice.py", RIGHT)
    for name, target in {"bob": "gone", "carol.py": "gone.py", "dave": "dave"}.items():
        (desk.root / "class" / name).symlink_to(target)
    done = desk.judge("batch", "class", "--out", "out.jsonl", status=2)
    assert [name in done.stderr for name in ("bob", "carol.py", "dave")] == [True] * 3
    assert outcomes(desk) == [("class/alice.py", "AC", 3)]
