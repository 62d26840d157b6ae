import pytest

from cutgen.base.errors import OptionError
from cutgen.drawing.plane import Box
from cutgen.drawing.roles import LINE
from cutgen.drawing.shapes import Circle, Drawing, Text
from cutgen.paper.formats import A4
from cutgen.workshop.boxes.contents import LEAST_FLOOR
from cutgen.workshop.cards.card import Card
from cutgen.workshop.cards.panels import HEIGHTS, WIDTH, least_height, strip
from tests.readers import page_texts
from tests.workshop.orders import HALVES, order

DISC = Drawing.of(Circle((0, 0), 500, LINE))
CARD = Card("Halves", "Make a square.", DISC, "One above the other")


def test_each_set_gets_a_card_with_its_name_five_to_a_page():
    names = [f"Player {letter}" for letter in "ABCDEFG"]
    job = order(HALVES, lambda kit: [CARD], cards=True, maker="Bo & <Co>", names=names)
    pages = page_texts(job.files["toy-cards.pdf"])
    for words in ("Make a square.", "Made by Bo & <Co>", "Small parts", "One above the other"):
        assert [page.count(words) for page in pages] == [5, 2]
    assert all(name in "".join(pages) for name in names)


@pytest.mark.parametrize("words", [3, 40, 100, 200])
@pytest.mark.parametrize("solution", [DISC, "turn it over " * 60, None])
def test_everything_stays_on_its_panel_and_the_solution_on_the_flap(words, solution):
    card = Card("A long title for a small card", "piece " * words, DISC, solution)
    height = least_height(card, "M" * 60, A4)
    drawing, widths = strip(card, "W" * 60, "M" * 60, height, A4)
    assert len(widths) == 2 + (solution is not None)
    texts = [shape for shape in drawing if isinstance(shape, Text)]
    assert sum(each.text.count("piece") for each in texts) == words
    for shape in drawing:
        panel = int(shape.bounds.center[0] // WIDTH)
        room = Box(panel * WIDTH, -height, panel * WIDTH + widths[panel], 0).grown(-3)
        assert Box.around([*room.corners, *shape.bounds.corners]) == room
    assert all(each.bounds.left > 2 * WIDTH for each in texts if "turn" in each.text)


def test_the_largest_card_fits_the_smallest_box():
    assert max(HEIGHTS) < LEAST_FLOOR[0]
    assert LEAST_FLOOR[1] > WIDTH


def test_words_that_no_card_holds_are_refused():
    with pytest.raises(OptionError, match="too long for a card"):
        least_height(Card("Long", "piece " * 1000), "", A4)


def test_what_cannot_be_done_is_said():
    assert "nothing to put on a card" in order(HALVES, cards=True).warnings[0]
    assert order(HALVES, maker="Bo").warnings == (
        "--maker is ignored, since it is only for --cards",
    )
