import os
import shutil

import pytest

from tests.studio.client import running_studio

BROWSERS = ("chromium", "chromium-browser", "google-chrome", "chrome")
QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
]


@pytest.fixture(scope="session")
def studio(tmp_path_factory):
    folder = tmp_path_factory.mktemp("studio")
    with running_studio(folder) as running:
        yield running
        assert running.errors() == ""
    assert list(folder.iterdir()) == []


def without_browser(reason):
    if os.environ.get("CUTGEN_REQUIRE_BROWSER"):
        pytest.fail(f"CUTGEN_REQUIRE_BROWSER is set, but {reason}")
    pytest.skip(f"the studio's browser tests were skipped: {reason}")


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


@pytest.fixture
def page(browser, studio):
    """Fails on an error in a script, a breach of the page's policy, or a request to elsewhere."""
    permissions = ["clipboard-read", "clipboard-write"]
    with browser.new_context(base_url=studio.address, permissions=permissions) as context:
        faults, addresses = [], []
        context.set_default_timeout(60_000)
        context.on("weberror", lambda event: faults.append(event.error))
        context.on("console", lambda note: "status of 422" in note.text or faults.append(note.text))
        context.on("request", lambda request: addresses.append(request.url))
        yield context.new_page()
    assert faults == []
    assert [each for each in addresses if not each.startswith(f"{studio.address}/")] == []
