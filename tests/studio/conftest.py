import pytest

from tests.studio.client import running_studio


@pytest.fixture(scope="session")
def studio(tmp_path_factory):
    folder = tmp_path_factory.mktemp("studio")
    with running_studio(folder) as running:
        yield running
        assert running.errors() == ""
    assert list(folder.iterdir()) == []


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
