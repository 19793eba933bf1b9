import shutil
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.screen.visitors import PATIENCE, Served, Visitor
from voicehost.screen import opening


@pytest.fixture
def serve(monkeypatch, tmp_path_factory):
    """Opens screens. Even one for the home network listens on loopback alone."""
    monkeypatch.setattr(opening, "EVERY_INTERFACE", opening.LOOPBACK)
    with ExitStack() as stack:
        yield lambda game=None, lan=False, home=None: Served(
            stack, game, home or tmp_path_factory.mktemp("screen"), lan=lan
        )


@pytest.fixture(scope="package")
def chromium():
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    assert program, "The screen's tests need Chromium on PATH: apt-get install chromium"
    expect.set_options(timeout=PATIENCE * 1000)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=program, args=["--disable-gpu", "--disable-software-rasterizer"]
        )
        yield browser
        browser.close()


@pytest.fixture
def visit(chromium):
    """Opens pages, each as a device of its own. A script error or a breach of the page's policy fails the test."""
    visitors = []

    def open_page(url, size, **options):
        visitors.append(Visitor(chromium, url, size, **options))
        return visitors[-1]

    yield open_page
    for visitor in visitors:
        visitor.page.context.close()
    assert [fault for visitor in visitors for fault in visitor.faults] == []
