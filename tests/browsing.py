"""A served workspace, and a real browser to look at it."""

import json
import shutil
import signal
from contextlib import contextmanager

from playwright.sync_api import expect

expect.set_options(timeout=30_000)


def chromium(playwright):
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    assert path, "the tests need Chromium"
    return playwright.chromium.launch(
        executable_path=path, args=["--disable-background-networking", "--no-proxy-server"]
    )


@contextmanager
def served(desk, end=signal.SIGINT):
    server = desk.start("serve", "--port", "0", "--json")
    try:
        yield json.loads(server.stdout.readline())["address"]
    finally:
        server.send_signal(end)
        errors = server.communicate(timeout=10)[1]
    assert "Traceback" not in errors, errors
    assert server.returncode == (130 if end == signal.SIGINT else -end)


def press(page, label):
    page.get_by_role("button", name=label, exact=True).click()


def tab(page, label):
    page.get_by_role("tab", name=label).click()


def write(page, text):
    page.locator(".cm-content:visible").click()
    page.keyboard.press("Control+a")
    page.keyboard.insert_text(text)


def open_solution(page, name):
    page.get_by_label("Open a solution").click()
    page.get_by_role("option", name=name, exact=True).click()


def says(page, text):
    expect(page.locator(".summary")).to_contain_text(text)
