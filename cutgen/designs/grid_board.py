"""A confirmed logic puzzle as an engraved board, with the pieces to solve it on."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice

from cutgen.base.deadline import DEFAULT_TIME_LIMIT, TIME_LIMIT, Deadline
from cutgen.base.errors import InputError, LimitError, ProofError, suggest
from cutgen.base.kinds import Kind, Length, plain_name
from cutgen.base.options import option
from cutgen.base.templates import shipped
from cutgen.designs.design import Design, Leaflet, Product
from cutgen.drawing.parts import Kit, Part
from cutgen.drawing.plane import Box, Move
from cutgen.drawing.roles import CUT, ENGRAVE, WHITE
from cutgen.drawing.shapes import Drawing, Path, Shape, Text, rectangle
from cutgen.drawing.typeface import SERIF
from cutgen.logic.formats import is_link, parse_puzzle, read_puzzle
from cutgen.logic.model.marks import Solution
from cutgen.logic.model.puzzle import Puzzle
from cutgen.logic.picture import CELL, draw_puzzle, inks
from cutgen.logic.picture.handout import name_of, puzzle_pages, solution_pages
from cutgen.logic.picture.rules_text import printed_rules
from cutgen.paper.blocks import beside, figure, stack
from cutgen.paper.flow import Flow
from cutgen.paper.formats import PageFormat
from cutgen.paper.text import CAPTION, TITLE, wrap

MOST_CELLS = 900
_MOST_TITLE_LINES = 6
_SMALLEST_TITLE = 3.0
"""The size of type on the finished board, whose small letters are about half as high."""

# Everything is drawn for the picture's cell of 10 mm, and scaled at the end.
_RIM = 4.0
_NAME_STRIP = 6.0
_REACHES = 0.15, 0.3, 0.45
"""How far the lines that build up a thick one lie from its middle."""


class PuzzleSource(Kind[str]):
    """A sample's name, a link, the text of a puzzle file, or else the path of one."""

    metavar = "PUZZLE"
    names_file = True

    @property
    def choices(self) -> tuple[str, ...]:
        return tuple(shipped("puzzles"))

    def read(self, text: str) -> str:
        if not text.strip():
            raise InputError("is empty; give a puzzle file, a link or a genre's name")
        return plain_name(text) if plain_name(text) in self.choices else text

    def is_path(self, value: str) -> bool:
        is_text = re.search(r"""\n|=\s*["']""", value)
        return not (value in self.choices or is_text or is_link(value))

    def load(self, value: str, warn: Callable[[str], None]) -> Puzzle:
        if value in self.choices:
            return read_puzzle(shipped("puzzles")[value])
        if not self.is_path(value):
            return parse_puzzle(value, warn=warn)
        if re.fullmatch(r"[\w -]+", value) and not os.path.lexists(value):
            hint = suggest(value, self.choices)
            raise InputError(f"{value}: there is no such file or sample; {hint}")
        return read_puzzle(value, warn)


_SOURCE = PuzzleSource()


@dataclass(frozen=True)
class GridOptions:
    puzzle: str = option(
        _SOURCE,
        "heyawake",
        "A puzzle file, a puzz.link link, or a genre's name for its sample.",
        positional=True,
    )
    cell: float = option(Length(10, 50), 15.0, "The side of one cell.")
    time_limit: float = option(
        TIME_LIMIT, DEFAULT_TIME_LIMIT, "For proving that it has one solution."
    )


def build(options: GridOptions) -> Product:
    warnings: list[str] = []
    puzzle = _SOURCE.load(options.puzzle, warnings.append)
    solution = _solution(puzzle, options)
    pieces, usage = puzzle.genre.answer.painter.pieces(puzzle)
    scale = Move(scale=options.cell / CELL)
    board = _board(puzzle, scale.scale, warnings.append)
    parts = tuple(part.transformed(scale) for part in (board, *pieces) if part.quantity)
    grid, kind = puzzle.grid, "sample " * (options.puzzle in _SOURCE.choices)
    about = f"{grid.width} x {grid.height} {puzzle.genre.title}"
    return Product(
        name_of(puzzle),
        (Kit(name_of(puzzle), parts),),
        leaflet=partial(_leaflet, puzzle, solution, parts, usage),
        picture=partial(_picture, parts),
        solution=partial(draw_puzzle, puzzle, solution),
        assembly_steps=(
            "Nothing is glued. Sand off the scorch marks, and keep the pieces in a bag.",
        ),
        facts=(f"This {kind}{about} has exactly one solution.",),
        warnings=tuple(warnings),
    )


def _solution(puzzle: Puzzle, options: GridOptions) -> Solution:
    from cutgen.logic.solve.confirm import proven_solution

    name = options.puzzle if _SOURCE.is_path(options.puzzle) else name_of(puzzle)
    if (cells := puzzle.grid.size) > MOST_CELLS:
        raise InputError(f"{name}: a board has at most {MOST_CELLS} cells, not {cells:,}")
    try:
        return proven_solution(puzzle, Deadline(options.time_limit))
    except (ProofError, LimitError) as error:
        raise type(error)(f"{name}: {error}, so no board was made") from None


def _board(puzzle: Puzzle, scale: float, warn: Callable[[str], None]) -> Part:
    from cutgen.drawing.marks import Level, mark

    picture = draw_puzzle(puzzle)
    field = picture.bounds
    size, lines = _title_lines(name_of(puzzle), field.width * 0.62, _SMALLEST_TITLE / scale, warn)
    baseline, step = field.bottom - _NAME_STRIP + 0.5, size * 1.3
    title = [
        Text(each, (field.left, baseline - row * step), size, mark(Level.SIMPLE), face=SERIF)
        for row, each in enumerate(lines)
    ]
    strip = _NAME_STRIP + (len(lines) - 1) * step
    edge = field.grown(_RIM)._replace(bottom=field.bottom - strip - _RIM / 2)
    label_box = Box(field.right - field.width / 3, baseline - 0.5, field.right, baseline + 3.3)
    title_box = Box(field.left, edge.bottom + 1.5, label_box.left - 1, field.bottom - 1.5)
    outline, decoration = rectangle(edge, CUT, 2.5), Drawing.of(_engraved(picture), title)
    return Part("board", outline, (), decoration, label_box=label_box, inscription_box=title_box)


def _title_lines(
    title: str, room: float, smallest: float, warn: Callable[[str], None]
) -> tuple[float, list[str]]:
    """The size of its type and its lines. It shrinks as far as it stays readable, then wraps."""
    size = min(3.6, room / (SERIF.width(title, 1) or 1))
    if size >= smallest:
        return size, [title]
    lines = list(islice(wrap(title, room, SERIF, smallest), _MOST_TITLE_LINES + 1))
    if len(lines) > _MOST_TITLE_LINES:
        lines[_MOST_TITLE_LINES - 1 :] = ["…"]
        warn(f"the title is too long for the board, so it is cut short after '{lines[-2]}'")
    return smallest, lines


def _engraved(picture: Drawing) -> Iterator[Shape]:
    """Thick lines and dark cells are one area to fill, or else several lines and hatching."""
    import shapely

    from cutgen.drawing.geometry import to_line, to_paths, to_polygon
    from cutgen.drawing.hatching import HATCHING, SHADING, hatched
    from cutgen.drawing.marks import Burn, Level, mark

    thick, dark, clear, solid = [], [], [], []
    for shape in picture:
        if isinstance(shape, Path) and shape.role in (inks.FRAME, inks.BORDER):
            thick.append(to_line(shape))
        elif isinstance(shape.role, inks.Dark) and not isinstance(shape, Text):
            dark.append(to_polygon(shape))
            if shape.bounds.width < CELL:  # The grid's lines go round a whole cell.
                yield replace(shape, role=ENGRAVE)
        else:
            ink, role = shape.role.colour, ENGRAVE
            if not isinstance(shape, Text) and ink.fill == inks.INK and not ink.stroke:
                solid.append(to_polygon(shape))
                role = HATCHING
            yield replace(shape, role=role)
            if not isinstance(shape, Path):
                clear.append(shapely.box(*shape.bounds.grown(0.3)))
    for reach in _REACHES:
        band = shapely.union_all(
            shapely.buffer(thick, reach, cap_style="square", join_style="mitre")
        )
        # By hand, a thick line needs only its two edges.
        role = HATCHING if reach == _REACHES[-1] else mark(Level.FULL, Burn.HATCH)
        yield from to_paths(band.simplify(1e-6).normalize(), role)
    bare = shapely.union_all(clear)
    shaded = [cell.difference(bare) for cell in dark]
    for cell in shaded:
        yield from hatched(cell)
    # Joined, since areas that overlapped would cancel out.
    area = shapely.union_all([band, *shaded, *solid]).buffer(0.01, join_style="mitre")
    yield from to_paths(area.simplify(0.005).normalize(), SHADING)


def _picture(parts: tuple[Part, ...]) -> Drawing:
    """The board, and below it a few of each piece."""
    board, *pieces = parts
    most = 3 if len(pieces) <= 2 else 1
    few = [figure(_in_wood(part)) for part in pieces for _ in range(min(most, part.quantity))]
    return stack([figure(_in_wood(board)), beside(few, 3)], 5, "center").drawing


def _in_wood(part: Part) -> Drawing:
    from cutgen.drawing.marks import burns
    from cutgen.workshop.engraving.wood import in_wood

    return in_wood(part.outline, part.holes, burns(part.decoration, can_fill=True), WHITE)


def _leaflet(
    puzzle: Puzzle, solution: Solution, parts: tuple[Part, ...], usage: str, paper: PageFormat
) -> Leaflet:
    flow, genre = Flow(paper), puzzle.genre
    flow.add(flow.setter.fitted(name_of(puzzle), flow.width, 1, TITLE, "center"), gap=1)
    flow.bookmark(name_of(puzzle))
    byline = f" by {puzzle.author}" if puzzle.author else ""
    flow.paragraph(f"A wooden {genre.title} puzzle{byline}", CAPTION, "center")
    rules = printed_rules(genre, [puzzle])
    words = stack([*flow.setter.items(rules, flow.width), flow.setter.paragraph(usage, flow.width)])
    height = max(flow.room - words.height - 10 * paper.type_size, flow.room / 3)
    flow.add(figure(_picture(parts), flow.width - 1, height, scale=1.6))
    flow.subheading("Rules")
    flow.items(rules)
    flow.subheading("On the board")
    flow.paragraph(usage)
    return Leaflet(
        flow.pages(), puzzle_pages(puzzle, paper), solution_pages(puzzle, solution, paper)
    )


DESIGN = Design(
    "grid",
    "Logic grid board",
    "A confirmed logic puzzle as an engraved board with its tiles or markers.",
    GridOptions,
    build,
)
