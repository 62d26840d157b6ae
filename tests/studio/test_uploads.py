"""Files that are chosen or dropped, on the Make and Assemble pages."""

import pytest

import cutgen
from tests.designs.test_pieces import APART, ROUND, sent, svg
from tests.studio.gestures import button, download, problem_beside

OBLONG = svg("M0 0h90v60h-90z")


def choose(page, field, name, content):
    with page.expect_file_chooser() as chooser:
        button(page.locator(f".field:has([name='{field}'])"), "Choose file…").click()
    chooser.value.set_files({"name": name, "mimeType": "image/svg+xml", "buffer": content})


def drop(page, selector, name, content):
    files = page.evaluate_handle(
        """([name, text]) => {
            const files = new DataTransfer();
            files.items.add(new File([text], name));
            return files;
        }""",
        [name, content.decode()],
    )
    page.locator(selector).dispatch_event("drop", {"dataTransfer": files})


@pytest.mark.parametrize("task", ["assemble", "preview"])
@pytest.mark.parametrize("field", ["pieces", "into"])
def test_no_file_is_opened_by_its_path(studio, tmp_path, task, field):
    (tmp_path / "a.svg").write_bytes(ROUND)
    options = {"pieces": "tangram", field: str(tmp_path / "a.svg")}
    answer = studio.ask(task, design="pieces", options=options)
    assert (answer.status, answer.json["field"]) == (422, field)
    assert "opens no file by name" in answer.json["error"]


@pytest.mark.slow
def test_a_booklet_carries_an_upload_in_its_recipe(studio):
    options = {"pieces": sent(ROUND), "into": "90x70", "challenges": "1"}
    recipe = studio.ask("recipe", sections=[{"design": "pieces", "options": options}]).json[
        "recipe"
    ]
    made = studio.ask("booklet", recipe=recipe).files["booklet.pdf"]
    assert made == cutgen.make_booklet(recipe).pdf


@pytest.mark.slow
def test_dropped_pieces_are_counted_and_then_made(page, expect):
    page.goto("/assemble")
    expect(page.locator(".chip.good")).to_have_text("Exactly 1 solution")
    drop(page, "h1", "mine & <b>.svg", APART)
    expect(page.locator(".chip.bad")).to_contain_text("No solution")
    expect(button(page, "Make these pieces")).to_be_disabled()
    choose(page, "into", "oblong.svg", OBLONG)
    expect(page.locator(".chip.good")).to_contain_text("solution")
    expect(page.locator("code")).to_have_text('cutgen assemble "mine & <b>.svg" --into oblong.svg')
    assert b"Solution 1" in download(page, "Save picture")[1]

    button(page, "Make these pieces").click()
    expect(page.get_by_text("Preflight passed")).to_be_visible()
    assert "base64" not in page.url
    page.reload()
    expect(page.get_by_text("The 4 pieces fill the figure 'oblong'")).to_be_visible()
    files = cutgen.make("pieces", pieces=sent(APART, "mine & <b>.svg"), into=[sent(OBLONG)])
    assert download(page, "DXF") == ("pieces-mine-b.dxf", files["pieces.dxf"])

    elsewhere = page.context.new_page()
    elsewhere.goto(page.url)
    expect(elsewhere.locator("#toast")).to_contain_text("choose oblong.svg again")


@pytest.mark.slow
def test_targets_are_typed_dropped_and_removed_and_a_bad_file_is_blamed(page, expect):
    page.goto("/make/pieces?pieces=t-puzzle&challenges=0")
    page.get_by_label("Into", exact=True).fill("letter-t")
    drop(page, ".field:has([name='into'])", "open.svg", svg("M0 0h90v60"))
    expect(problem_beside(page, "into")).to_contain_text("open.svg")
    button(page, "Remove open.svg").click()
    expect(page.locator("code")).to_contain_text("t-puzzle --into letter-t --challenges 0")
    drop(page, "h1", "notes.txt", b"words")
    expect(page.locator("#toast")).to_contain_text("Nothing here takes")
