"""One puzzle engraved on a board of its own."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import islice

import shapely

from cutgen.drawing.geometry import to_line, to_paths, to_polygon
from cutgen.drawing.hatching import HATCHING, SHADING, hatched
from cutgen.drawing.marks import Burn, Level, mark
from cutgen.drawing.parts import Part
from cutgen.drawing.plane import Box
from cutgen.drawing.roles import CUT, ENGRAVE
from cutgen.drawing.shapes import Drawing, Path, Shape, Text, rectangle
from cutgen.drawing.typeface import SERIF
from cutgen.logic.model.puzzle import Puzzle
from cutgen.logic.picture import CELL, draw_puzzle, inks
from cutgen.logic.picture.handout import name_of
from cutgen.paper.text import wrap

_MOST_TITLE_LINES = 6
_SMALLEST_TITLE = 3.0
"""The size of type on the finished board, whose small letters are about half as high."""

# Everything is drawn for the picture's cell of 10 mm, and scaled at the end.
_RIM = 4.0
_NAME_STRIP = 6.0
_REACHES = 0.15, 0.3, 0.45
"""How far the lines that build up a thick one lie from its middle."""


def engraved_board(puzzle: Puzzle, scale: float, warn: Callable[[str], None]) -> Part:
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
