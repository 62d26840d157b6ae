import re
from io import BytesIO
from itertools import combinations

import numpy
import pypdfium2
import pytest

from cutgen.designs.make import make
from cutgen.designs.ruma import DESIGN
from cutgen.designs.ruma.board.pictures import RUMA, SEED
from cutgen.designs.ruma.pages.diagrams import CHOSEN, RELAYED, row_diagram
from cutgen.drawing.plane import Box
from cutgen.drawing.roles import FOLD
from cutgen.drawing.shapes import Text
from cutgen.files.pdf import write_pdf
from cutgen.paper.formats import A4, LETTER, PageFormat
from tests.designs.ruma import plain_game
from tests.designs.ruma.products import build
from tests.readers import page_texts, raster

A5 = PageFormat(148, 210)
LARGE_PRINT = PageFormat(152.4, 228.6, type_size=5.6)


def pages_of(product, page_format=A4):
    leaflet = product.leaflet(page_format)
    return [*leaflet.front, *leaflet.play, *leaflet.solutions]


def numbers(text):
    return [int(number) for number in re.findall(r"\d+", text)]


def test_the_solution_is_on_the_last_page_and_on_no_other():
    pages = pages_of(build())
    *others, last = page_texts(write_pdf(pages, "Ruma"))
    assert "3 4 2 3 4 1 4 2 3 4" in last
    assert numbers(" ".join(re.findall(r"(?:Choose|from) pit (\d)", last))) == numbers(
        "3 4 2 3 4 1 4 2 3 4"
    )
    assert not any("3 4 3 4 2 4" in text for text in others)
    assert [page.spoiler for page in pages] == [False, False, False, True]
    roles = [shape.role for shape in pages[-1].drawing]
    assert (roles.count(CHOSEN), roles.count(RELAYED), roles.count(SEED)) == (6, 4, 11 * 8)


@pytest.mark.slow
def test_the_six_cell_board_says_it_is_lost_and_prints_answers_that_win():
    cover, *_, last = page_texts(write_pdf(pages_of(build(pits=5)), "Ruma"))
    assert "5 pits of 2 seeds cannot be won" in cover
    answers = re.findall(r"([\d,]+) → ((?:\d (?!\.))+)", last)
    assert len(answers) == 42
    assert all(plain_game.winning_picks(numbers(start), numbers(moves)) for start, moves in answers)


@pytest.mark.slow
def test_a_long_solution_still_fits_the_last_page():
    last = page_texts(write_pdf(pages_of(build(pits=8, seeds=10, challenges=0))[-1:], "Ruma"))[0]
    choices = numbers(re.search(r"Choose the pits ([\d ]+)\.", last)[1])
    assert len(plain_game.winning_picks((10,) * 8, choices)) > 60
    assert last.endswith("won 80")


def test_the_paper_board_has_a_yellow_ruma_of_the_true_size():
    product = build()
    (page,) = [page for page in pages_of(product) if page.true_scale]
    with pypdfium2.PdfDocument(BytesIO(write_pdf([page], "Ruma"))) as document:
        pixels = numpy.asarray(document[0].render(scale=4 * 25.4 / 72).to_pil().convert("RGB"))
    yellow = (pixels[..., 0] > 240) & (pixels[..., 1] > 200) & (pixels[..., 2] < 90)
    ruma = product.kits[0].parts[0].holes[-1]
    assert yellow.any(axis=0).sum() / 4 == pytest.approx(2 * ruma.radius, abs=1)


@pytest.mark.slow
@pytest.mark.parametrize("page_format", [A4, LETTER])
def test_the_jewel_case_inserts_measure_what_the_case_does(page_format):
    inserts = [page for page in pages_of(build(edition="cd"), page_format) if page.true_scale]
    assert len(inserts) == 2
    content = write_pdf(inserts, "Ruma")
    for index, size in enumerate([(120, 242), (150, 118)]):
        rulers_end = [round(10 * (edge + 6.5)) for edge in page_format.body[:2]]
        dark = raster(content, index)[: -rulers_end[1], rulers_end[0] :] < 90
        # Only a cut edge is this long and unbroken.
        edges = [
            numpy.flatnonzero(dark.sum(axis=axis) > 10 * length - 5) / 10
            for axis, length in ((0, size[1]), (1, size[0]))
        ]
        assert [each[-1] - each[0] for each in edges] == pytest.approx(size, abs=0.35)
    left, right = [shape.points[0][0] for shape in inserts[1].drawing if shape.role is FOLD]
    assert right - left == pytest.approx(138)
    leaf, tray = page_texts(content)
    assert "How to play" in leaf
    assert "cannot be won" in tray


@pytest.mark.parametrize(
    ("given", "stacked"),
    [
        ({"pits": 4, "seeds": 2}, False),
        ({"pits": 4, "seeds": 2, "counter": 19}, False),
        ({"pits": 5, "seeds": 2, "counter": 40}, True),
        pytest.param({"pits": 24, "seeds": 1, "counter": 6}, False, marks=pytest.mark.slow),
        pytest.param({"pits": 3, "seeds": 100}, True, marks=pytest.mark.slow),
    ],
    ids=str,
)
def test_the_card_strip_is_one_page_with_its_rules_and_room_for_the_counters(given, stacked):
    product = build(shape="row", challenges=1, **given)
    (page,) = [page for page in product.leaflet(LETTER).play if page.true_scale]
    texts = [shape.text for shape in page.drawing if isinstance(shape, Text)]
    words, names = " ".join(texts), [*map(str, range(1, given["pits"] + 1)), "Ruma"]
    assert " ".join(names) in words
    assert "the game is lost" in words
    assert ("must be stacked" in words) == stacked
    counter = float(re.search(r"up to ([\d.]+) mm", words)[1])
    assert (counter < given.get("counter", 10)) == stacked
    boxes = [shape.bounds for shape in page.drawing if shape.role.name in ("pit", "ruma")]
    rooms = [box.width // counter * (box.height // counter) for box in boxes]
    assert len(rooms) == len(names)
    assert min(rooms) >= int(re.search(r"pile of (\d+)", " ".join(product.facts))[1])
    assert rooms[-1] >= given["pits"] * given["seeds"]


def test_the_players_card_has_an_answer_that_wins_its_start():
    product = build(pits=5, challenges=1)
    (card,) = product.cards(product.kits[0])
    assert plain_game.winning_picks(numbers(card.goal), numbers(card.solution))


def test_a_small_book_gets_a_smaller_ring_in_one_piece():
    (page,) = [page for page in pages_of(build(pits=5), A5) if page.true_scale]
    assert "up to 7 mm across" in page_texts(write_pdf([page], "Ruma"))[0]


def test_a_diagram_shows_each_pit_and_what_is_left_for_the_ruma():
    shapes = row_diagram((3, 0, 1), seeds=6).shapes
    cells = [shape.bounds for shape in shapes if shape.role.name in ("pit", RUMA.name)]
    seeds = [shape.center[0] for shape in shapes if shape.role is SEED]
    assert [sum(cell.left < x < cell.right for x in seeds) for cell in cells] == [3, 0, 1, 2]


@pytest.mark.parametrize(
    "given",
    [
        {},
        pytest.param({"pits": 5, "shape": "row"}, marks=pytest.mark.slow),
        pytest.param({"edition": "cd", "challenges": 9}, marks=pytest.mark.slow),
        pytest.param({"edition": "cd", "shape": "row", "challenges": 9}, marks=pytest.mark.slow),
        {"pits": 1},
        pytest.param({"shape": "boat", "challenges": 0}, marks=pytest.mark.slow),
        pytest.param(
            {"pits": 10, "seeds": 3, "shape": "row", "challenges": 2}, marks=pytest.mark.slow
        ),
    ],
    ids=str,
)
def test_on_any_paper_all_stays_within_the_margins_and_no_texts_collide(given):
    product = build(**given)
    assert product.solution is None or product.solution().shapes
    for page_format in (A4, A5, LARGE_PRINT):
        allowed = page_format.body.grown(1.5)
        for page in pages_of(product, page_format):
            assert Box.around([*allowed.corners, *page.drawing.bounds.corners]) == allowed
            texts = [shape for shape in page.drawing if isinstance(shape, Text)]
            boxes = [(text.text, text.bounds.grown(-0.15 * text.size)) for text in texts]
            is_tile_map = any(text.text == "A1" for text in texts)
            assert is_tile_map or not [
                (name, other_name)
                for (name, one), (other_name, other) in combinations(boxes, 2)
                if one.left < other.right
                and other.left < one.right
                and one.bottom < other.top
                and other.bottom < one.top
            ]


def test_no_page_is_spent_on_sawing_counters():
    pages = make(DESIGN, {"edition": "cd", "challenges": 1}).pages
    titles = [mark.title for page in pages if page.true_scale for mark in page.bookmarks]
    assert titles == ["Front booklet", "Tray card"]
