"""The commands and files that the manual shows, tried in its own order in a new workspace."""

import os
import re
import subprocess
import sys

import pytest

from arena.cli.main import COMMANDS
from tests.desk import REPOSITORY

PAGES = [REPOSITORY / "README.md", *sorted(REPOSITORY.glob("docs/*.md"))]
# The set-up, which has been done if this runs. Blocks marked `console` are transcripts; other tests run those commands.
SET_UP = ("make ", "pip ")


def blocks(page):
    return re.findall(r"(?ms)^```(\w+)\n(.*?)^```", page.read_text())


@pytest.mark.parametrize(
    "page", [page for page in PAGES if {"sh", "python"} & dict(blocks(page)).keys()], ids=lambda page: page.name
)
def test_its_commands_work(desk, page):
    desk.judge("init")
    for slow in desk.root.glob("solutions/**/*.*"):  # the samples have a test of their own
        if "LambChop" not in slow.parts or "expect TLE" in slow.read_text():
            slow.unlink()
    desk.write("page.html", next(REPOSITORY.glob("tests/pages/*.html")).read_bytes())
    env = os.environ | {"PATH": f"{os.path.dirname(sys.executable)}:{os.environ['PATH']}"}
    for kind, text in blocks(page):
        if named := re.match(r"# (\S+/\S+)\n", text):
            desk.write(named[1], text)
        commands = [] if named else {"sh": text.splitlines(), "python": [[sys.executable, "-c", text]]}.get(kind, [])
        for command in commands:
            if isinstance(command, list) or not command.startswith(SET_UP):
                done = subprocess.run(
                    command, shell=kind == "sh", cwd=desk.root, env=env, capture_output=True, text=True
                )
                assert (done.returncode, done.stderr) == (int("/wrong/" in command), ""), (command, done.stdout)


def test_the_readme_opens_with_the_real_table(samples):
    def without_figures(text):
        return [" ".join(re.sub(r"[\d.]+ (ms|MB)", "", line).split()) for line in text.splitlines()]

    command, *shown = blocks(PAGES[0])[0][1].splitlines()
    printed = samples.judge(command.split()[-1], env={"COLUMNS": "100"}).stdout
    starts = {line[:30] for line in without_figures(printed)}
    assert [line for line in without_figures("\n".join(shown[2:])) if line[:30] not in starts] == ["..."]


@pytest.mark.parametrize("command", COMMANDS)
def test_every_option_is_in_the_manual(desk, command):
    manual = "".join(page.read_text() for page in PAGES)
    options = set(re.findall(r"--[a-z-]+", desk.judge(command, "--help").stdout)) - {"--help", "--jobs"}
    assert [option for option in options if option not in manual] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for file, _, anchor in (link.partition("#") for link in re.findall(r"\]\((?!http)([^)]+)\)", page.read_text())):
        target = page.parent / file if file else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text())
            assert anchor in [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]
