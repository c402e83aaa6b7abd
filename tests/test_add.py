import os
import resource

import pytest

from tests.desk import python_twice

USER = "testdata/Twice/user.yaml"


@pytest.fixture
def twice(desk):
    desk.problem("signature: long twice(int n)\nconstraints: {n: 0..99}\ncases: [{args: 1, expect: 2}]")
    desk.write("solutions/a.py", python_twice("return 2 * n"))
    desk.write("solutions/b.py", python_twice("return n + n"))
    return desk


def stored(desk):
    return [(*case.args, case.expect) for case in desk.load().cases]


def test_the_reference_answers_and_the_file_says_whose_word_it_is(twice):
    twice.write("solutions/wrong.py", python_twice("return 7"))
    twice.write("solutions/broken.py", python_twice("return ("))
    assert "added case 1" in twice.judge("add", "Twice", "5").stdout
    assert stored(twice) == [(1, 2), (5, 10)]
    assert "# answer from solutions/a.py and solutions/b.py" in (twice.root / USER).read_text()


@pytest.mark.parametrize(
    "old",
    [
        "",
        "# only a comment",
        "\ufeff# mine\r\n---\r\n- args: 2  # two\r\n\r\n  expect: 4\r\n",
        "Cases:  # mine\n    - {args: 2, expect: 4}",
        "cases:\n",
        "cases: []  # [none] yet\n",
        "[]\n",
        '[\n  {"args": [2], "expect": 4}\n]\n',
        '{"cases": [{"args": [2], "expect": 4},]}',
        "- args: 2\n  expect: 4\n  note: |\n    - why\n...\n",
    ],
)
def test_comments_and_layout_stay(twice, old):
    file = twice.write(USER, old.encode())
    before = stored(twice)
    for n in (8, 9):
        twice.judge("add", "Twice", n, "--expect", 2 * n)
    assert stored(twice) == [*before, (8, 16), (9, 18)]
    new = iter(file.read_bytes().decode())
    assert all(letter in new for letter in old.replace(" []", "").replace("[]", ""))
    assert "\r" not in old or file.read_bytes().count(b"\n") == file.read_bytes().count(b"\r\n")


def test_awkward_strings_survive(desk):
    desk.problem("signature: String[] f(String[] a)")
    text = r'["", " a ", "q\"\\", "x\ny", "é#", "0101", "\u2028\x85"]'
    desk.judge("add", "Twice", text, "--expect", "{}", "--note", "a: #1")
    (case,) = desk.load().cases
    assert case[:3] == ([["", " a ", 'q"\\', "x\ny", "é#", "0101", "\u2028\x85"]], [], "a: #1")


def test_a_case_that_is_there_already(twice):
    for more in ([], ["--expect", "2"]):
        assert "already there, as case 0" in twice.judge("add", "Twice", "1", *more).stdout
    assert not (twice.root / USER).exists()


@pytest.mark.parametrize(
    ("arguments", "b", "said"),
    [
        (["1", "--expect", "3"], "return n + n", "contradicts"),
        (["100"], "return n + n", "outside 0..99"),
        (["x"], "return n + n", "not an int"),
        (["5", "6"], "return n + n", "takes 1 argument"),
        (["5", "--expect", "ten"], "return n + n", "--expect: "),
        (["5"], "return n + 1", "the references disagree"),
        (["5"], "return [0, 2][n]", "RE: IndexError"),
        (["5"], "return 2 * n", "only solutions/a.py can serve"),
        (["5"], "return 0", "--against FILE, or give the answer with --expect"),
        (["5"], "return 0", "solutions/b.py gets WA on case 0 (problems/Twice.yaml:3)"),
        (["5", "--time-limit", "50ms"], "while n > 1: pass\nreturn 2", "runs out of time"),
    ],
)
def test_refusals_change_no_file(twice, arguments, b, said):
    twice.write("solutions/b.py", python_twice(b))
    before = twice.files()
    assert said in twice.judge("add", "Twice", *arguments, status=2).stderr
    assert twice.files() == before


def test_a_third_solution_may_object_and_against_settles_it(twice):
    twice.write("solutions/c.py", python_twice("return n + 1", "# judge: expect TLE"))
    assert "solutions/c.py: 6" in twice.judge("add", "Twice", "5", status=2).stderr
    assert twice.json("add", "Twice", "5", "--against", "solutions/a.py")["expect"] == 10


def test_twenty_at_once(twice):
    adders = [twice.start("add", "Twice", n, "--expect", 2 * n) for n in range(10, 30)]
    assert [(adder.communicate()[1], adder.returncode) for adder in adders] == [("", 0)] * 20
    assert sorted(stored(twice)) == [(n, 2 * n) for n in (1, *range(10, 30))]


def test_a_write_that_fails_half_way_loses_nothing(twice):
    twice.write(USER, "# mine\n" * 100)
    before = twice.files()

    def cramp():
        resource.setrlimit(resource.RLIMIT_FSIZE, (710, 710))

    assert "it is as it was" in twice.judge("add", "Twice", "5", "--expect", "10", status=3, preexec_fn=cramp).stderr
    assert twice.files() == before


def test_a_linked_file_stays_linked(twice, tmp_path):
    (tmp_path / "real.yaml").touch(0o600)
    (twice.root / USER).parent.mkdir(parents=True)
    os.symlink(tmp_path / "real.yaml", twice.root / USER)
    twice.judge("add", "Twice", "5", "--expect", "10")
    assert "expect: 10" in (tmp_path / "real.yaml").read_text()
    assert (tmp_path / "real.yaml").stat().st_mode & 0o777 == 0o600
