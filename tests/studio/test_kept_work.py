"""Nothing that a user has made is lost: not by tabs, the page cache, a reload or a failure."""

import json

import pytest

from tests.studio.gestures import (
    button,
    download,
    new_tab,
    open_text,
    press,
    resume,
    saved_puzzle,
    write_clue,
)

pytestmark = pytest.mark.slow


def nurikabe(title, clues="...\\n...\\n..."):
    return f'genre = "nurikabe"\ntitle = "{title}"\nclues = "{clues}"\n'


RELEASED = {
    "cutgen.draft": {
        "text": nurikabe("Old", "2..\\n...\\n..."),
        "past": ['genre = "tapa"\nsize = "4x4"\n', nurikabe("Old")],
        "future": [nurikabe("Old", "2..\\n...\\n..1")],
    },
    "cutgen.booklet": {
        "settings": {"title": "Kept", "mono": "true"},
        "sections": [
            {"options": {"genre": "tapa", "size": "5x5", "difficulty": "easy", "count": "1"}},
            {"design": "ruma", "options": {"shape": "row"}},
            {"own": [{"label": "nurikabe 3x2", "text": nurikabe("", "2..\\n..1")}]},
        ],
    },
}
"""Storage version 1, in the shape that cutgen 0.1.0 gives it."""


def store(page, items):
    page.goto("/booklet")
    for key, value in items.items():
        page.evaluate("([key, text]) => localStorage.setItem(key, text)", [key, json.dumps(value)])


def stored(page):
    return page.evaluate("({ ...localStorage })")


def follow(page, name):
    """Leaves a sign on the page, which only the page cache can bring back."""
    page.evaluate("window.leftBehind = true")
    page.get_by_role("link", name=name, exact=True).click()
    page.locator(f"nav [aria-current]:text-is('{name}')").wait_for()
    page.locator("h1").wait_for()


def back_to_the_cached(page, name):
    page.go_back(wait_until="commit")
    page.locator(f"nav [aria-current]:text-is('{name}')").wait_for()
    assert page.evaluate("window.leftBehind")


def test_what_the_release_stored_opens_whole(page, expect):
    store(page, RELEASED)
    page.goto("/set")
    button(page, "Redo").click()
    assert saved_puzzle(page).clues == {0: "2", 8: "1"}
    button(page, "Undo").click(click_count=3)
    assert saved_puzzle(page).genre.name == "tapa"

    page.goto("/booklet")
    expect(page.get_by_label("Title", exact=True)).to_have_value("Kept")
    expect(page.get_by_label("Mono")).to_be_checked()
    expect(page.get_by_label("Shape")).to_have_value("row")
    expect(page.locator(".chip")).to_contain_text("nurikabe 3x2")
    page.get_by_label("Author").fill("Ann")
    kept = json.loads(stored(page)["cutgen.booklet"])
    assert kept["sections"] == RELEASED["cutgen.booklet"]["sections"]


def test_two_tabs_on_one_puzzle_build_on_each_other(page):
    page.goto("/set")
    open_text(page, nurikabe("Shared"))
    saved_puzzle(page)
    other = new_tab(page, "/set")
    write_clue(other, 8, "2")
    saved_puzzle(other)
    write_clue(page, 0, "1")
    assert saved_puzzle(page).clues == {0: "1", 8: "2"}
    button(other, "Undo").click()
    assert saved_puzzle(other).clues == {8: "2"}


def test_two_tabs_keep_a_puzzle_each_with_its_history(page):
    page.goto("/set")
    open_text(page, nurikabe("Older"))
    other = new_tab(page, "/set")
    open_text(other, nurikabe("Newer"))
    write_clue(other, 8, "2")
    saved_puzzle(other)
    write_clue(page, 0, "1")
    saved_puzzle(page)
    for tab, kept in ((page, ("Older", {0: "1"})), (other, ("Newer", {8: "2"}))):
        tab.reload()
        puzzle = saved_puzzle(tab)
        assert (puzzle.title, puzzle.clues) == kept
    other.close()
    resume(page, "Newer")
    button(page, "Undo").click()
    puzzle = saved_puzzle(page)
    assert (puzzle.title, puzzle.clues) == ("Newer", {})


def test_edits_that_cross_in_two_tabs_are_both_kept(page):
    page.goto("/set")
    open_text(page, nurikabe("Crossed"))
    saved_puzzle(page)
    other, held = new_tab(page, "/set"), []
    page.route("**/api/edit", lambda route: held.append(route))
    with page.expect_request("**/api/edit"):
        write_clue(page, 0, "1")
    write_clue(other, 8, "2")
    saved_puzzle(other)
    held[0].continue_()
    assert saved_puzzle(page).clues == {0: "1"}
    other.reload()
    assert saved_puzzle(other).clues == {8: "2"}


def test_a_set_page_from_the_page_cache_catches_up(page):
    page.goto("/set")
    open_text(page, nurikabe("Older"))
    saved_puzzle(page)
    follow(page, "Booklet")
    follow(page, "Set")
    open_text(page, nurikabe("Newer"))
    write_clue(page, 8, "2")
    saved_puzzle(page)
    back_to_the_cached(page, "Booklet")
    back_to_the_cached(page, "Set")
    write_clue(page, 0, "1")
    puzzle = saved_puzzle(page)
    assert (puzzle.title, puzzle.clues) == ("Newer", {0: "1", 8: "2"})
    button(page, "Undo").click(click_count=3)
    assert saved_puzzle(page).title == "Older"


def test_booklet_pages_in_two_tabs_and_in_the_page_cache_lose_no_setting(page, expect):
    page.goto("/booklet")
    other = new_tab(page, "/booklet")
    other.get_by_label("Title", exact=True).fill("From the other tab")
    expect(page.get_by_label("Title", exact=True)).to_have_value("From the other tab")
    other.close()
    follow(page, "Set")
    follow(page, "Booklet")
    page.get_by_label("Subtitle").fill("From a later page")
    button(page, "Remove section 2").click()
    back_to_the_cached(page, "Set")
    back_to_the_cached(page, "Booklet")
    page.get_by_label("Author").fill("Ann")
    kept = json.loads(stored(page)["cutgen.booklet"])
    assert list(kept["settings"].values()) == ["From the other tab", "From a later page", "Ann"]
    assert len(kept["sections"]) == 1


@pytest.mark.parametrize(
    "leave",
    [
        lambda page: page.get_by_label("Genre").select_option("fillomino"),
        lambda page: button(page, "Empty grid").click(),
        lambda page: open_text(page, nurikabe("Another")),
    ],
    ids=["genre", "empty", "open"],
)
def test_a_puzzle_that_was_left_outlasts_the_history(page, expect, leave):
    page.goto("/set")
    open_text(page, nurikabe("Mine", "2..\\n...\\n..."))
    leave(page)
    page.get_by_label("Title").fill("Later")
    saved_puzzle(page)
    write_clue(page, 1, "1 Backspace " * 17)
    saved_puzzle(page)
    page.reload()
    resume(page, "Mine (Nurikabe 3x3)")
    assert saved_puzzle(page).clues == {0: "2"}


def test_undo_and_redo_lead_from_one_puzzle_to_the_next(page):
    page.goto("/set")
    open_text(page, nurikabe("First"))
    open_text(page, nurikabe("Second"))
    for step, title in (("Undo", "First"), ("Redo", "Second"), ("Undo", "First")):
        button(page, step).click()
        assert saved_puzzle(page).title == title
    write_clue(page, 0, "1")
    resume(page, "Second")
    assert saved_puzzle(page).title == "Second"


def test_a_failed_load_changes_nothing(page, expect):
    store(page, RELEASED)
    before = stored(page)
    page.route("**/api/open", lambda route: route.fulfill(status=422, body="no luck"), times=1)
    page.goto("/set")
    expect(page.get_by_role("alert")).to_have_text("No luck.")
    assert stored(page) == before
    button(page, "Try again").click()
    assert saved_puzzle(page).title == "Old"


def test_a_stored_text_that_never_opens_can_be_saved_and_blocks_nothing(page, expect):
    store(page, {"cutgen.draft": {"text": "genre = ", "past": [], "future": []}})
    page.goto("/set")
    assert download(page, "Save its text")[1] == b"genre = "
    button(page, "Start another").click()
    button(page, "Recent…").click()
    expect(page.get_by_text("It does not open")).to_be_visible()


@pytest.mark.parametrize("name", ["title", "author"])
def test_words_that_are_still_being_typed_survive_a_reload(page, expect, name):
    page.goto("/set")
    page.locator(f"[name={name}]").press_sequentially("Half a th")
    page.reload()
    expect(page.locator(f"[name={name}]")).to_have_value("Half a th")
    assert getattr(saved_puzzle(page), name) == "Half a th"
    page.get_by_role("application").focus()
    press(page, "Control+z")
    assert getattr(saved_puzzle(page), name) == ""


def test_in_a_full_storage_old_undo_steps_give_way_to_puzzles(page):
    store(page, {"cutgen.draft": RELEASED["cutgen.draft"] | {"past": ["#" * 5000]}})
    page.evaluate("""() => {
        for (let size = 2 ** 22; size > 8; size /= 2) {
            try { localStorage.setItem(size, "x".repeat(size)); } catch {}
        }
    }""")
    page.goto("/set")
    open_text(page, nurikabe("New"))
    saved_puzzle(page)
    page.reload()
    assert saved_puzzle(page).title == "New"
    resume(page, "Old")
    assert saved_puzzle(page).clues == {0: "2"}
