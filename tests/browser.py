"""Chromium, for the studio and the playable page."""

import os
import shutil

import pytest

BROWSERS = ("chromium", "chromium-browser", "google-chrome", "chrome")
QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
]


def without_browser(reason):
    if os.environ.get("CUTGEN_REQUIRE_BROWSER"):
        pytest.fail(f"CUTGEN_REQUIRE_BROWSER is set, but {reason}")
    pytest.skip(f"the browser tests were skipped: {reason}")


# Playwright runs an event loop for as long as this lives, and other modules start their own.
@pytest.fixture(scope="module")
def browser():
    program = next(filter(None, map(shutil.which, BROWSERS)), None)
    if not program:
        without_browser("there is no Chromium on the PATH")
    try:
        from playwright import sync_api
    except ImportError:
        without_browser("Playwright is not installed")
    sync_api.expect.set_options(timeout=60_000)
    with sync_api.sync_playwright() as playwright:
        try:
            # Playwright turns the page cache off, which users have on.
            launched = playwright.chromium.launch(
                executable_path=program,
                args=QUIET,
                ignore_default_args=["--disable-back-forward-cache"],
            )
        except sync_api.Error as error:
            without_browser(f"{program} does not start: {error.message.splitlines()[0]}")
        yield launched
        launched.close()


@pytest.fixture
def expect(browser):
    from playwright.sync_api import expect

    return expect
