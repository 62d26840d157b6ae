from dataclasses import replace

import pytest
import shapely

from cutgen.base.errors import InputError, ProofError
from cutgen.base.templates import shipped
from cutgen.designs.grid_board import DESIGN
from cutgen.designs.grid_board.pockets import pocket_board
from cutgen.designs.make import make
from cutgen.drawing.geometry import to_polygon
from cutgen.logic.formats import read_puzzle, to_toml
from cutgen.logic.genres import genre_names
from tests.readers import page_texts


def sample(genre):
    return read_puzzle(shipped("puzzles")[genre])


def pack(*titles):
    return [to_toml(replace(sample("nurikabe"), title=title)) for title in titles]


@pytest.mark.parametrize("genre", genre_names())
def test_the_card_fits_its_pocket_and_the_pockets_hold_every_piece(genre):
    puzzle = sample(genre)
    board = pocket_board([puzzle], 12, "Title")
    pockets = [to_polygon(hole) for hole in board.tray.frame.holes]
    assert len(pockets) == len(board.tray.frame.notches) == 2
    card = board.printed(puzzle, "A long caption " * 9).bounds
    assert card == pytest.approx(board.card)
    assert sum(pocket.contains(shapely.box(*card.grown(0.4))) for pocket in pockets) == 1
    have = {part.name: part.quantity for part in board.pieces}
    for part in puzzle.genre.answer.painter.pieces(puzzle).parts:
        assert have.get(part.name, 0) >= part.quantity
    width = max(part.bounds.width for part in board.pieces)
    height = max(part.bounds.height for part in board.pieces)
    places = [(box.width // width) * (box.height // height) for box in (board.card, board.spare)]
    assert sum(places) >= sum(have.values())


def test_a_pack_has_one_board_a_card_for_each_puzzle_and_the_solutions_last():
    options = {"puzzle": pack("Ebb", "Flow", "Tide"), "pockets": True, "cards": True, "box": True}
    job = make(DESIGN, options | {"kerf": 0.2})
    assert [report.findings for report in job.reports.values()] == [()]
    assert [part.name for part in job.product.kits[0].parts[:3]] == ["frame", "base", "tile"]
    texts = page_texts(job.files["grid.pdf"])
    cards = " ".join(text for text in texts if "Puzzle cards" in text)
    for name in ("1. Ebb", "2. Flow", "3. Tide"):
        assert name in cards
        assert name in texts[-1]
        assert name in page_texts(job.files["grid-cards.pdf"])[0]
    assert [page.spoiler for page in job.pages] == [False] * (len(texts) - 1) + [True]


def test_without_pockets_each_puzzle_gets_a_board():
    job = make(DESIGN, {"puzzle": "tapa\n+++\n" + pack("Ebb")[0]})
    assert [kit.parts[0].name for kit in job.product.kits] == ["board", "board"]
    assert job.product.kits[1].name == "2. Ebb"


def test_a_card_of_another_size_or_without_one_solution_is_named():
    small = 'genre = "nurikabe"\ntitle = "Small"\nclues = ["1 .", ". ."]'
    with pytest.raises(InputError, match=r"2\. Small: it is 2 x 2, but 1\. Ebb is"):
        make(DESIGN, {"puzzle": [*pack("Ebb"), small], "pockets": True})
    loose = 'genre = "nurikabe"\ntitle = "Loose"\nclues = ["2 .", ". ."]'
    with pytest.raises(ProofError, match=r"2\. Loose"):
        make(DESIGN, {"puzzle": [small, loose], "pockets": True})
