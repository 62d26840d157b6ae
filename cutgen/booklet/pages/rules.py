"""A genre's rules, beside a small worked example and its answer."""

from collections.abc import Collection
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from cutgen.base.templates import shipped
from cutgen.booklet import phrases
from cutgen.booklet.layout.captions import NOTHING
from cutgen.booklet.layout.look import KICKER, PAPER, SMALL, Look
from cutgen.booklet.pages.cards import clued_sides, grid_block, legible_cell, picture_box
from cutgen.drawing.plane import Box
from cutgen.drawing.shapes import Drawing, rectangle
from cutgen.logic.formats import read_puzzle
from cutgen.logic.generate.request import generate
from cutgen.logic.model.puzzle import Genre, Puzzle
from cutgen.logic.model.turns import fingerprint
from cutgen.logic.picture import CELL, draw_puzzle
from cutgen.logic.picture.rules_text import printed_rules
from cutgen.logic.solve.confirm import proven_solution
from cutgen.paper.blocks import Block, beside, panel, stack, widened
from cutgen.paper.flow import Flow
from cutgen.paper.text import BODY

_RULES = replace(BODY, scale=0.9)
_SUBSTITUTES = 20


class Example(NamedTuple):
    blank: Drawing
    solved: Drawing
    box: Box
    rules: tuple[str, ...]


def worked_example(genre: Genre, puzzles: Collection[Puzzle], look: Look) -> Example:
    """The genre's sample, or a new one if that would give one of these puzzles away."""
    example = _sample(genre)
    taken = {fingerprint(each) for each in puzzles if _alike(each, example)}
    for attempt in range(_SUBSTITUTES):
        if not taken or fingerprint(example) not in taken:
            break
        example = generate(genre, example.grid, "easy", f"worked example {attempt}")
    ground = rectangle(Box(0, 0, example.grid.width * CELL, example.grid.height * CELL), PAPER)
    blank, solved = draw_puzzle(example), draw_puzzle(example, proven_solution(example))
    rules = look.own_words.rules.get(genre.name) or printed_rules(genre, [example, *puzzles])
    box = picture_box(example.grid, clued_sides(example))
    return Example(Drawing.of(ground, blank), Drawing.of(ground, solved), box, rules)


def add_rules(flow: Flow, genre: Genre, example: Example, look: Look, heading: str) -> None:
    padding = look.em * 1.1
    width = flow.width - 2 * padding
    least = 2 * example.box.width / CELL * legible_cell(example.solved, look) + 1.3 * look.em
    side_by_side = width > max(42 * look.em, least / 0.46)
    pictures = _pictures(example, width * 0.46 if side_by_side else width, look)
    text_width = width - pictures.width - 1.5 * padding if side_by_side else width
    title = look.setter.fitted(heading, text_width, 1, KICKER)
    text = stack([title, *look.setter.items(example.rules, text_width, _RULES)], look.em * 0.3)
    if side_by_side:
        centred = stack([NOTHING, pictures], max(0.0, text.height - pictures.height) / 2)
        inside = beside([text, centred], 1.5 * padding)
    else:
        inside = stack([text, widened(pictures, width)], look.em * 0.7)
    if inside.height + 2 * padding <= flow.format.body.height - 8 * look.em:
        flow.add(panel(inside, padding), gap=look.em * 1.5)
        flow.anchor(f"rules {genre.name}")
    else:  # Large type on a small page runs on, and is not shrunk.
        flow.subheading(heading)
        flow.anchor(f"rules {genre.name}")
        flow.items(example.rules)
        flow.add(pictures, gap=look.em * 1.5)


def _pictures(example: Example, room: float, look: Look) -> Block:
    gap = look.em * 1.3
    wanted = max(look.em * 1.75, legible_cell(example.solved, look))
    cell = min(wanted, (room - gap) / 2 / example.box.width * CELL)
    captioned = []
    for caption, drawing in ((phrases.EXAMPLE, example.blank), (phrases.ANSWER, example.solved)):
        grid = grid_block(drawing, example.box, cell, look)
        name = look.setter.fitted(look.heading(caption), grid.width, 1, SMALL, "center")
        captioned.append(stack([grid, name], look.em * 0.25))
    return beside(captioned, gap)


@cache
def _sample(genre: Genre) -> Puzzle:
    return read_puzzle(shipped("puzzles")[genre.name])


def _alike(one: Puzzle, other: Puzzle) -> bool:
    return one.genre is other.genre and one.grid.size == other.grid.size
