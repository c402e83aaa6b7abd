"""`judge import`, on one small problem written out in every layout."""

import shutil
import tempfile
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from arena.importers.job import import_text
from arena.model.errors import InputError
from arena.model.notation import written
from arena.workspace.layout import Workspace
from arena.workspace.problems import load_problem

PAGES = Path(__file__).parent / "pages"
LAYOUTS = ["site.html", "pasted.txt", "archive.txt", "plugin.cpp", "greed/Shelves.html", "gettc/prob/Shelves.md"]
TEXTS = {name: (PAGES / name).read_text() for name in (*LAYOUTS, "leetcode.txt")}
EXAMPLES = [([["a,  }", 'say "no" \\'], 5], ["a,  }"], "Label #1 is too long."), ([[], 1], [], "")]


def imported(desk, text):
    return desk.load(import_text(desk.workspace, text).name)


def examples(problem):
    return [(case.args, case.expect, case.note) for case in problem.examples]


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_gives_the_same_problem(desk, layout, newline):
    problem = imported(desk, TEXTS[layout].replace("\n", newline))
    assert str(problem.signature) == "String[] fitting(String[] labels, int width)"
    assert examples(problem) == EXAMPLES
    assert problem.statement.startswith("Return the labels that are at most width long.")
    assert problem.constraints["labels"].length.text == "0..40"
    assert problem.constraints["width"].range.resolve({}) == (1, 1000)
    assert problem.unchecked == ("No label will be a palindrome.",)


@pytest.mark.parametrize("layout", ["site.html", "archive.txt"])
def test_limits(desk, layout):
    assert imported(desk, TEXTS[layout]).limits == (3, 64)


def test_drawings_and_notes_stay_in_the_statement(desk):
    statement = imported(desk, TEXTS["site.html"]).statement
    assert "```\n  +--+\n  |ab|\n```" in statement
    assert "- A space takes room too." in statement


@pytest.mark.parametrize("mark", ["//", "#"])
def test_a_comment_made_of_line_comments(desk, mark):
    comment = TEXTS["plugin.cpp"].split("/*\n")[1].split("*/")[0].replace("// ", "")
    source = "".join(f"{mark} {line}\n" for line in comment.splitlines()) + "class Shelves:\n    pass\n"
    assert examples(imported(desk, source)) == EXAMPLES


def test_a_signature_as_the_arena_shows_it_for_python(desk):
    text = TEXTS["pasted.txt"].replace(
        "String[] fitting(String[] labels, int width)", "def fitting(self, labels, width):"
    )
    problem = imported(desk, text.replace("String[]", "tuple (string)").replace(", int\n", ", long integer\n"))
    assert str(problem.signature) == "String[] fitting(String[] labels, long width)"


@pytest.mark.parametrize("note", ["Steps:\n1)\nlook\n2. measure", "It measures.\nReturns: what fits"])
def test_a_note_is_no_example(desk, note):
    problem = imported(desk, TEXTS["plugin.cpp"].replace("Label #1 is too long.", note))
    assert [case.note for case in problem.cases] == [note, ""]


@pytest.mark.parametrize("named", ["greed", "greed/Shelves.sample", "gettc"])
def test_data_beside_a_page_goes_to_testdata(desk, named):
    (report,) = desk.json("import", PAGES / named)["problems"]
    assert (report["examples"], report["tests"]) == (2, 1)
    last = desk.load("Shelves").cases[-1]
    assert (last.args, last.expect, last.file) == ([["ab", "cde"], 2], ["ab"], "testdata/Shelves/imported.yaml")


def test_a_sample_takes_its_signature_from_the_source(desk, tmp_path):
    folder = shutil.copytree(PAGES / "greed", tmp_path / "saved", ignore=shutil.ignore_patterns("*.html"))
    desk.judge("import", folder)
    assert [case.expect for case in desk.load("Shelves").cases] == [[], ["ab"]]


def test_a_damaged_sample_is_reported_and_does_not_cost_the_page(desk, tmp_path):
    folder = shutil.copytree(PAGES / "greed", tmp_path / "saved")
    (folder / "Shelves.sample").write_text("-- Example 0\nmany\n")
    assert "case 0 of Shelves.sample is left out" in desk.judge("import", folder).stderr
    assert examples(desk.load("Shelves")) == EXAMPLES


def test_leetcode(desk):
    problem = imported(desk, TEXTS["leetcode.txt"])
    assert (problem.name, problem.class_name, problem.leetcode, problem.any_order) == (
        "TallBranches",
        "Solution",
        True,
        True,
    )
    assert examples(problem) == [([[4, None, 7, 5], 4], [7, 5], "4 itself is not above the limit."), ([[], -1], [], "")]
    root, limit = problem.constraints.values()
    assert (root.length.text, root.each.range.text, limit.range.text) == ("0..10^4", "-100..100", "-1..49")
    assert not problem.unchecked


@pytest.mark.parametrize(
    "code",
    [
        "class Solution {\npublic:\n    void halve(vector<double>& nums) {\n    }\n};",
        "class Solution:\n    def halve(self, nums: List[float]) -> None:\n        ",
    ],
)
@pytest.mark.parametrize("order", ["{0}\n\n{1}", "{1}\n\n{0}"])
def test_leetcode_answer_left_in_a_parameter(desk, code, order):
    description = (
        "Halve `nums` in place. Answers within 10^-3 of the actual answer are accepted.\n\n**Example 1:**\n```\n"
        "Input: nums = [1,3]\nOutput: [0.5,1.5]\n```\n**Constraints:**\n- `1 <= nums.length <= 105`\n"
    )
    problem = imported(desk, order.format(description, code))
    assert (problem.name, problem.signature.result, problem.tolerance) == ("Halve", "nums", 1e-3)
    assert examples(problem) == [([[1, 3]], [0.5, 1.5], "")]
    assert problem.statement.startswith("Halve nums in place")
    assert problem.unchecked == ("1 <= nums.length <= 105",)  # 105, or a pasted 10^5


@pytest.mark.parametrize(
    ("layout", "old", "new", "message"),
    [
        ("pasted.txt", "Class:\nShelves\n", "", "the class is missing"),
        ("pasted.txt", "Examples", "", "the examples are missing"),
        ("pasted.txt", "int width", "Shelf width", "unknown type 'Shelf'"),
        ("plugin.cpp", "{}\n1\n", "{}\n", "example 1: its arguments do not fit"),
        ("plugin.cpp", "{}\n1\n", "{}\n{}\n1\n", "example 1: its arguments do not fit"),
        ("plugin.cpp", "Returns: { }", "", "example 1: 'Returns:' is missing"),
        ("plugin.cpp", "Returns: { }", "Returns: 7", "example 1"),
        ("plugin.cpp", "Class:Shelves", "Class:../Shelves", "cannot be the name"),
        ("leetcode.txt", "class Solution", "", "the starter code is missing"),
        ("leetcode.txt", "limit = -1", "limit = -1, pos = 2", "example 1: its input has more"),
    ],
)
def test_a_flawed_page_writes_nothing(desk, layout, old, new, message):
    with pytest.raises(InputError, match=message):
        import_text(desk.workspace, TEXTS[layout].replace(old, new))
    assert not desk.files()


def test_a_failure_does_not_stop_the_others(desk, tmp_path):
    (letter := tmp_path / "letter.txt").write_bytes(b"\xff Dear all")
    report = desk.json("import", letter, tmp_path / "absent.html", PAGES / "site.html", status=2)
    assert [problem["name"] for problem in report["problems"]] == ["Shelves"]
    assert [Path(error["page"]).name for error in report["errors"]] == ["letter.txt", "absent.html"]


def test_a_folder_with_several_pages_of_one_problem(desk):
    assert [problem["name"] for problem in desk.json("import", PAGES)["problems"]] == ["Shelves", "TallBranches"]


def test_two_problems_of_one_name_are_not_merged(desk, tmp_path):
    (other := tmp_path / "other.cpp").write_text(
        TEXTS["plugin.cpp"].replace("\n5\n", "\n6\n").replace("\n1\n", "\n2\n")
    )
    assert "another problem called" in desk.judge("import", PAGES / "site.html", other, "--force", status=2).stderr
    assert examples(desk.load("Shelves")) == EXAMPLES


def test_only_force_replaces_what_differs(desk):
    page, file = PAGES / "site.html", desk.root / "problems/Shelves.yaml"
    desk.judge("import", page)
    original = file.read_text()
    file.write_text(f"# mine\n{original}")
    assert "already imported" in desk.judge("import", page).stdout
    assert file.read_text().startswith("# mine")
    file.write_text(edited := original.replace("3s", "4s"))
    assert "--force" in desk.judge("import", page, status=2).stderr
    assert file.read_text() == edited
    assert "replaced" in desk.judge("import", page, "--force").stdout
    assert file.read_text() == original


def test_standard_input_makes_a_workspace(desk, tmp_path):
    (empty := tmp_path / "empty").mkdir()
    desk.judge("import", "-", input=TEXTS["pasted.txt"], cwd=empty)
    assert (empty / "problems/Shelves.yaml").is_file()


@given(
    st.sampled_from(list(TEXTS.values())),
    st.integers(0, 2500),
    st.integers(0, 40),
    st.text() | st.text('\n"{}[],:<>#\\ 1)'),
)
def test_a_damaged_page_is_refused_or_loads(page, at, cut, noise):
    at %= len(page)
    with tempfile.TemporaryDirectory() as folder:
        workspace = Workspace(folder)
        try:
            name = import_text(workspace, page[:at] + noise + page[at + cut :]).name
        except InputError:
            assert not list(Path(folder).iterdir())
        else:
            assert load_problem(workspace, name).cases


@given(st.lists(st.sampled_from(["../", "a", "\\", ".", "\0", " ", "é", "~"]), max_size=4).map("".join))
def test_no_name_leaves_the_problems_folder(name):
    with tempfile.TemporaryDirectory() as folder:
        root = Path(folder, "1/2/3/4/workspace")
        for page in (TEXTS["plugin.cpp"], TEXTS["leetcode.txt"]):
            with suppress(InputError):
                import_text(Workspace(str(root)), page.replace("Shelves", name).replace("Tall", name))
        assert {path.parent for path in Path(folder).rglob("*") if path.is_file()} <= {root / "problems"}


@given(st.lists(st.text(st.characters(min_codepoint=32, max_codepoint=126), max_size=60), max_size=5))
def test_strings_keep_every_character(labels):
    with tempfile.TemporaryDirectory() as folder:
        import_text(Workspace(folder), TEXTS["plugin.cpp"].replace("{}\n1\n", f"{{{written(labels)[1:-1]}}}\n1\n"))
        assert load_problem(Workspace(folder), "Shelves").cases[1].args == [labels, 1]


def test_leetcode_boards_and_several_answers(desk):
    page = """
        Return a route.
        Example 1:
        Input: board = [["a","b"]]
        Output: "ab"
        Explanation: "ba" is also a valid answer.
        class Solution:
            def route(self, board: List[List[str]]) -> str:
    """
    assert "check hook" in desk.judge("import", desk.write("page.txt", page)).stderr
    assert str(desk.load("Route").signature) == "String route(char[][] board)"


def imported_page(desk, examples, name="page.txt"):
    definition = "Problem Statement\nDouble it.\nDefinition\nClass: Tw\nMethod: f\nParameters: int\nReturns: int\n"
    listed = "".join(f"{at})\n{given}\nReturns: {answer}\n" for at, (given, answer) in enumerate(examples.items()))
    return desk.write(name, f"{definition}Method signature: int f(int n)\nExamples\n{listed}")


def test_merged_pages_keep_every_example_until_another_problem_takes_the_name(desk):
    desk.judge("import", imported_page(desk, {1: 2, 2: 4}), imported_page(desk, {1: 2, 4: 8}, "other.txt"))
    assert [case.args for case in desk.load("Tw").cases] == [[1], [2], [4]]
    desk.judge("import", imported_page(desk, {1: 2, 3: 6}), "--force")
    assert [case.args for case in desk.load("Tw").cases] == [[1], [3], [4]]
    done = desk.judge("import", imported_page(desk, {1: 3}), "--force")
    assert "imported.yaml.old" in done.stdout + done.stderr
    assert [case.expect for case in desk.load("Tw").cases] == [3]
    assert "8" in (desk.root / "testdata/Tw/imported.yaml.old").read_text()
