import http.client
import re
import signal
import sqlite3
import subprocess
import sys
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from arena.model.errors import JudgeError
from arena.web.history import History
from tests.browsing import chromium, open_solution, press, says, served, tab, write
from tests.desk import python_twice, wait_for

STATEMENT = """
Problem Statement
Return the half of n, rounded down.
Definition
Class:
Halving
Method:
half
Parameters:
int
Returns:
int
Method signature:
int half(int n)
Constraints
- n will be between 0 and 100, inclusive.
Examples
0)
7
Returns: 3
"""


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield chromium(playwright)


@pytest.fixture
def page(browser):
    context = browser.new_context(viewport={"width": 1400, "height": 900})
    page, troubles = context.new_page(), []
    page.on("pageerror", lambda error: troubles.append(error))
    page.on("dialog", lambda dialog: (troubles.append(dialog.message), dialog.dismiss()))
    page.on(
        "request", lambda request: request.url.startswith(("http://127.0.0.1:", "data:")) or troubles.append(request)
    )
    yield page
    context.close()
    assert troubles == []


def python_editor(page, address, problem, source):
    page.goto(f"{address}problem/{problem}")
    press(page, "Python 3")
    expect(page.locator(".cm-content:visible")).to_contain_text("def ")
    write(page, source)


def test_from_the_list_to_a_verdict_and_back_through_a_kill(samples, page):
    with served(samples, end=signal.SIGKILL) as address:
        page.goto(address)
        page.get_by_label("Search").fill("lamb")
        expect(page.locator(".problems tbody tr")).to_have_count(1)
        page.get_by_role("link", name="LambChop").click()
        expect(
            page.get_by_text(re.compile(r"C\+\+17 · define class LambChop .* · 71 test cases · 2 s / 256 MB per case"))
        ).to_be_visible()
        open_solution(page, "LambChop/wrong/survivor_first.py")
        expect(page.locator(".cm-content:visible")).to_contain_text("judge: expect WA")
        page.keyboard.press("Control+'")
        says(page, "4/5 passed")
        expect(page.locator(".details")).to_contain_text('["98764", "T232"]')
        page.locator(".cases tbody tr").first.click()
        expect(page.locator(".details")).to_contain_text("T694A")
        open_solution(page, "LambChop/LambChop.py")
        expect(page.locator(".cm-content:visible")).not_to_contain_text("judge: expect WA")
        page.keyboard.press("Control+Enter")
        says(page, "71/71 passed")
        expect(page.locator(".cases td.AC")).to_have_count(71)
        tab(page, "History")
        expect(page.locator(".history td.AC")).to_have_count(1)
        write(page, "# my draft")
        wait_for(lambda: History(samples.workspace).drafts("LambChop").get("py") == "# my draft")
        page.goto("about:blank")
    with served(samples) as address:
        page.goto(address)
        expect(page.get_by_role("row").filter(has_text="LambChop")).to_contain_text("solved")
        page.get_by_role("link", name="LambChop").click()
        expect(page.locator(".cm-content:visible")).to_have_text("# my draft")
        tab(page, "History")
        page.locator(".history td.AC").click()
        expect(page.locator(".cm-content:visible")).to_contain_text("class LambChop")
        page.goto("about:blank")
    subprocess.run(["git", "init", "-q"], cwd=samples.root, check=True)
    assert b".arena" not in subprocess.check_output(["git", "status", "--short"], cwd=samples.root)


def test_import_run_add_save_and_a_compile_error(desk, page):
    with served(desk) as address:
        page.goto(address)
        press(page, "Import a statement")
        page.get_by_label("Statement").fill("not a statement")
        press(page, "Import")
        expect(page.locator(".trouble")).not_to_be_empty()
        page.get_by_label("Statement").fill(STATEMENT)
        press(page, "Import")
        expect(page.locator(".statement")).to_contain_text("n: 0..100")
        python_editor(page, address, "Halving", "class Halving:\n def half(self, n):\n  return n // // 2\n\n\n")
        press(page, "Submit")
        press(page, "Go to line 3")
        expect(page.locator(".cm-activeLine:visible")).to_contain_text("// //")
        write(page, "class Halving:\n def half(self, n):\n  print('halving')\n  return n // 2")
        tab(page, "Input")
        page.get_by_label("int n").fill("85")
        page.keyboard.press("Alt+Enter")
        expect(page.locator(".details")).to_contain_text(re.compile("42.*halving"))
        tab(page, "Input")
        page.get_by_label("expected answer").fill("42")
        press(page, "Add as a case")
        says(page, "added case 1")
        expect(page.get_by_text("2 test cases")).to_be_visible()
        press(page, "Save")
        page.get_by_label("File name").fill("../../../out")
        press(page, "Save into solutions/")
        expect(page.locator(".trouble")).to_contain_text("no folder")
        page.get_by_label("File name").fill("mine")
        press(page, "Save into solutions/")
        expect(page.get_by_text("wrote solutions/Halving/mine.py")).to_be_visible()
    assert desk.submit("solutions/Halving/mine.py").passed == 2


def test_stress_and_compare(samples, page):
    for compiled in samples.root.glob("solutions/LambChop/*.[cj]*"):
        compiled.unlink()
    with served(samples) as address:
        page.goto(f"{address}problem/LambChop")
        open_solution(page, "LambChop/wrong/forgets_starter.py")
        expect(page.locator(".cm-content:visible")).to_contain_text("judge: expect WA")
        press(page, "Stress")
        press(page, "Keep this input")
        says(page, "case ")
        assert len(samples.load("LambChop").cases) == 72
        tab(page, "Compare")
        press(page, "Compare")
        expect(page.locator(".cases td.AC")).to_have_count(2)
        expect(page.locator(".plot canvas")).to_have_count(2)


def test_a_slow_submission_fills_in_and_holds_up_nothing(desk, page):
    desk.problem(
        "signature: long twice(int n)\nlimits: {time: 60}\ncases: [{args: 1, expect: 2}, {args: 2, expect: 4}]"
    )
    desk.write("problems/Broken.yaml", "signature: [")
    with served(desk) as address:
        python_editor(page, address, "Twice", python_twice("while n > 1: pass\nreturn 2"))
        press(page, "Submit")
        says(page, "1/2 judged")
        other = page.context.new_page()
        other.goto(f"{address}problem/Broken")
        expect(other.locator(".trouble")).to_contain_text("problems/Broken.yaml:1")
        desk.write("problems/Broken.yaml", "signature: int f()\nstatement: mended")
        other.reload()
        expect(other.locator(".statement")).to_contain_text("mended")
        press(page, "Stop")
        says(page, "stopped")


def test_no_draft_is_lost_to_undo_or_to_another_tab(desk, page):
    desk.problem()
    with served(desk) as address:
        python_editor(page, address, "Twice", "# first")
        other = page.context.new_page()
        other.goto(f"{address}problem/Twice")
        expect(other.locator(".cm-content:visible")).to_have_text("# first")
        write(page, "# second")
        expect(other.locator(".cm-content:visible")).to_have_text("# second")
        press(page, "Java 17")
        expect(page.locator(".cm-content:visible")).to_contain_text("public class Twice")
        page.locator(".cm-content:visible").press("Control+z")
        press(page, "Python 3")
        expect(page.locator(".cm-content:visible")).to_have_text("# second")
        assert "public class Twice" in History(desk.workspace).drafts("Twice")["java"]


def test_users_text_stays_text(desk, page):
    attack = "<img src=x onerror=alert(1)><script>alert(2)</script>{{ alert(3) }}"
    links = "[a](javascript:alert(4)) ![b](x.png) **bold**"
    desk.problem(
        f'signature: String twice(int n)\nsource: "{attack}"\nstatement: "{attack} {links}"\n'
        f'cases: [{{args: 1, expect: "{attack}", note: "{attack}"}}]'
    )
    with served(desk) as address:
        page.goto(address)
        expect(page.locator(".problems")).to_contain_text(attack)
        python_editor(page, address, "Twice", python_twice(f"print({attack!r})\nreturn {attack!r} + '!'"))
        press(page, "Submit")
        expect(page.locator(".details .code").last).to_have_text(attack)
        expect(page.locator(".prose")).to_contain_text(attack)
        assert page.locator("main img, main script, main a[href^=javascript]").count() == 0
        assert page.locator(".prose strong").inner_text() == "bold"


def test_only_the_page_itself_gets_in(desk):
    with served(desk) as address:
        place = urlsplit(address)
        upgrade = {
            "Connection": "Upgrade",
            "Upgrade": "websocket",
            "Sec-WebSocket-Version": "13",
            "Sec-WebSocket-Key": "A" * 22 + "==",
        }
        socket = "_nicegui_ws/socket.io/?EIO=4&transport=websocket"

        def status(path, **headers):
            connection = http.client.HTTPConnection("127.0.0.1", place.port, timeout=10)
            connection.request("GET", path, headers=headers)
            return connection.getresponse().status

        assert (status(place.path), status(place.path + socket, Origin=f"http://{place.netloc}", **upgrade)) == (
            200,
            101,
        )
        assert {status(path) for path in ("/", "/problem/Twice", f"/{'0' * 32}/", f"/{socket}")} == {403}
        for foreign in ({"Host": f"other.test:{place.port}"}, {"Origin": "http://127.0.0.1:1"}, {"Origin": "null"}):
            assert status(place.path, **foreign) == status(place.path + socket, **foreign, **upgrade) == 403
        with open("/proc/net/tcp") as sockets:
            listening = [line.split()[1] for line in sockets if line.split()[3] == "0A"]
        assert [at for at in listening if at.endswith(f":{place.port:04X}")] == [f"0100007F:{place.port:04X}"]
        assert "--port" in desk.judge("serve", "--port", place.port, status=2).stderr


def test_without_the_extra(desk):
    hiding = "import sys; sys.modules['nicegui'] = None; sys.argv[1:] = ['serve']; from arena.cli import run; run()"
    done = subprocess.run([sys.executable, "-c", hiding], cwd=desk.root, capture_output=True, text=True)
    assert (done.returncode, "pip install '.[web]'" in done.stderr) == (3, True)


def test_history_of_version_1_opens_and_a_later_one_is_left_alone(desk):
    (desk.root / ".arena").mkdir()
    database = sqlite3.connect(desk.root / ".arena/history.sqlite3")
    database.executescript("""
        CREATE TABLE submissions (
            id INTEGER PRIMARY KEY, at, problem, language, verdict, passed, total, time_ms, message, source);
        CREATE TABLE drafts (problem, language, source, at, PRIMARY KEY (problem, language));
        INSERT INTO submissions VALUES (1, 5.0, 'Twice', 'py', 'AC', 3, 3, 0.5, '', 'the source');
        PRAGMA user_version = 1;
    """)
    history = History(desk.workspace)
    assert (history.submissions("Twice"), history.source(1)) == ([(1, 5.0, "py", "AC", 3, 3, 0.5, "")], "the source")
    database.execute("PRAGMA user_version = 99")
    with pytest.raises(JudgeError, match="later release"):
        History(desk.workspace)
