import pytest

from tests.studio.gestures import button, download, open_text, press, saved_puzzle, spot, write_clue

pytestmark = pytest.mark.slow


@pytest.mark.parametrize(
    ("keys", "clue"), [("3 4", "34"), ("3 Control+z 4", "4"), ("3 Control+z Control+y 4", "4")]
)
def test_an_undo_ends_the_clue_that_is_being_spelt(page, keys, clue):
    page.goto("/set")
    open_text(page, 'genre = "nurikabe"\nsize = "7x7"')
    page.clock.set_fixed_time(1_000_000)
    write_clue(page, 0, keys)
    assert saved_puzzle(page).clues == {0: clue}


@pytest.mark.parametrize("ending", ["Enter", "Tab", ""])
def test_typing_a_genre_loads_that_one_alone(page, expect, ending):
    page.goto("/set")
    page.get_by_label("Genre").focus()
    asked = []
    page.on("request", lambda each: each.url.endswith("start") and asked.append(each.post_data))
    page.keyboard.type("tsl")
    press(page, ending)
    expect(page.locator("#toast")).to_contain_text("Here is a sample")
    page.keyboard.press("Escape")
    assert saved_puzzle(page).genre.name == "tsli"
    assert asked == ['{"genre":"tsli"}']


def test_an_emptied_grid_keeps_its_words_and_is_not_called_unsolvable(page, expect):
    page.goto("/set")
    open_text(page, 'genre = "nurikabe"\ntitle = "Pond"\nauthor = "Ann"\nclues = "2..\\n..1"')
    button(page, "Empty grid").click()
    expect(page.locator(".solver h2")).to_have_text("Not a puzzle yet")
    puzzle = saved_puzzle(page)
    assert (puzzle.title, puzzle.author, puzzle.clues) == ("Pond", "Ann", {})


def test_clues_that_touch_are_not_cleared_of_blame(page, expect):
    page.goto("/set")
    open_text(page, 'genre = "nurikabe"\nclues = "21.\\n..."')
    expect(page.locator(".solver")).to_contain_text("the places of the clues")


def test_a_loops_clues_are_typed_and_stamped(page):
    page.goto("/set")
    open_text(page, 'genre = "slitherlink"\nsize = "4x3"')
    write_clue(page, 1, "3 2")
    assert saved_puzzle(page).clues == {1: "2"}
    open_text(page, 'genre = "masyu"\nsize = "4x3"')
    spot(page, 1).click()
    write_clue(page, 0, "b")
    assert saved_puzzle(page).clues == {0: "B", 1: "W"}


def test_a_puzzle_is_played_without_disturbing_the_editor(page, expect):
    page.goto("/set")
    open_text(page, 'genre = "nurikabe"\nclues = "1.\\n.."')
    button(page, "Play").click()
    page.locator(".grid-picture").wait_for()
    press(page, "ArrowRight Space Control+z Control+z Space ArrowDown Space ArrowLeft Space")
    expect(page.locator(".advice")).to_have_text("Solved. Well done!")
    press(page, "Escape")
    assert saved_puzzle(page).clues == {0: "1"}
    assert download(page, "Web page")[0].endswith(".html")
