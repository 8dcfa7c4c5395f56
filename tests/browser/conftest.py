import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from support.page import Calculator

# The headless shell opens a page in less than half the time.
PROGRAMS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")

expect.set_options(timeout=20_000)


def launch(playwright, name):
    if name == "chromium":
        program = next(filter(None, map(shutil.which, PROGRAMS)), None)
        return playwright.chromium.launch(executable_path=program)
    # The system's own Firefox, driven by WebDriver BiDi.
    program = shutil.which("firefox") or shutil.which("firefox-esr")
    return playwright.firefox.launch(channel="moz-firefox", executable_path=program)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright, os.environ.get("BROWSER_NAME", "chromium"))


@pytest.fixture
def new_page(browser):
    """Opens pages with empty storage. A script error or a blocked resource fails the test."""
    contexts, faults = [], []

    def note_violation(message):
        if "Content Security Policy" in message.text:
            faults.append(message.text)

    def open_page(**options):
        contexts.append(browser.new_context(**{"locale": "en-GB", **options}))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", note_violation)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def visit(new_page, server):
    def calculator(address="/", **options):
        page = new_page(**options)
        page.goto(server.url + address)
        return Calculator(page)

    return calculator
