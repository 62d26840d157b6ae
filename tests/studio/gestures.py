"""What a user does on the pages."""

from pathlib import Path

from cutgen.logic.formats.reading import read_draft


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def download(page, name):
    with page.expect_download() as started:
        button(page, name).click()
    return started.value.suggested_filename, Path(started.value.path()).read_bytes()


def saved_puzzle(page):
    return read_draft(download(page, "Save file")[1].decode())


def spot(page, index):
    return page.locator(f"[data-spot='{index}']")


def press(page, keys):
    for key in keys.split():
        page.keyboard.press(key)


def write_clue(page, index, keys):
    spot(page, index).click()
    press(page, keys)


def open_text(page, text):
    button(page, "Open…").click()
    page.get_by_label("Or paste").fill(text)
    button(page, "Open").click()
    page.get_by_role("dialog").wait_for(state="hidden")


def resume(page, name):
    button(page, "Recent…").click()
    page.get_by_role("dialog").get_by_role("button", name=name).click()


def new_tab(page, path):
    tab = page.context.new_page()
    tab.goto(path)
    tab.locator("h1").wait_for()
    return tab


def problem_beside(scope, name):
    return scope.locator(f".field:has([name='{name}']) > .problem")
