import pytest

from arena.judging.discovery import discover, read_solution
from arena.languages.source import cut_test_blocks
from arena.model.errors import InputError
from tests.desk import python_twice

CPP = b"struct Twice { long twice(int n) { return 2 * n; } };\n"


def found(desk, name, content, problem=None):
    return discover(desk.workspace, read_solution(str(desk.write(name, content))), problem).name


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("Other.py", '"""class Other:\n def other(self)"""\n# class Other: other()\n' + python_twice("return 0")),
        ("Other.CC", b'/* class Other { other() */ auto s = R"x(" class Other { other( )x"; int k = 1\'000;' + CPP),
        ("Other.cxx", b"char c = '\"'; // class Other { other()\n" + CPP),
    ],
)
def test_comments_strings_and_the_name_do_not_count(desk, name, content):
    desk.problem()
    desk.problem("signature: int other()", "Other")
    assert found(desk, name, content) == "Twice"


def test_ties(desk):
    for name in ("A", "B"):
        desk.problem("class: Twice\nsignature: long twice(int n)", name)
    desk.problem("class: Twice\nsignature: long thrice(int n)", "C")
    assert found(desk, "A/B.cpp", CPP) == "B"
    assert found(desk, "A/C.cpp", CPP) == "A"
    assert found(desk, "A/A.cpp", b"/* Judge: problem B */" + CPP) == "B"
    assert found(desk, "A/A.cpp", b"// judge: problem B\n" + CPP, "c") == "C"
    with pytest.raises(InputError, match="fits several problems: A, B"):
        found(desk, "x.cpp", CPP)


def test_a_call_is_no_definition(desk):
    for name in ("twice", "merge"):
        desk.problem(f"class: Twice\nsignature: long {name}(int n)", name)
    assert found(desk, "x.cpp", b"struct Twice { int twice() { a.merge(); b->merge(); std::merge(); } };") == "twice"


def test_a_changed_problem_is_seen(desk):
    desk.problem("class: Else\nsignature: long twice(int n)", "A")
    with pytest.raises(InputError):
        found(desk, "x.cpp", CPP)
    desk.problem("class: Twice\nsignature: long twice(int n)", "A")
    assert found(desk, "x.cpp", CPP) == "A"


@pytest.mark.parametrize(
    ("content", "said"), [("class Twise:\n    pass\n", "defines Twise; the nearest problem is Twice"), ("", "empty")]
)
def test_no_known_problem(desk, content, said):
    desk.problem()
    assert said in desk.judge(desk.write("x.py", content), status=2).stderr


@pytest.mark.parametrize(
    ("code", "kept"),
    [
        ("a\n  // BEGIN CUT HERE\nb /*\n// END CUT HERE\nc\n// CUT begin\n*/\n// CUT end\n", "a\n\n\n\nc\n\n\n\n"),
        ("# BEGIN CUT HERE\nb\n# END CUT HERE\nc", "\n\n\nc"),
        ("// BEGIN CUT HERE\nb\n", "// BEGIN CUT HERE\nb\n"),
        ("a\n// END CUT HERE\n", "a\n// END CUT HERE\n"),
        ("// CUT begin\na\n// CUT begin\nb\n// CUT end\nc", "// CUT begin\na\n\n\n\nc"),
    ],
)
def test_test_blocks_are_cut_by_line(code, kept):
    assert cut_test_blocks(code.encode()) == kept.encode()
