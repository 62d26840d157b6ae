"""Pieces and targets as users give them: a name, a size, or the content of a file."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from cutgen.base.errors import InputError
from cutgen.base.kinds import Length, Size
from cutgen.base.sources import Source
from cutgen.dissection.assembler import MOST_PIECES
from cutgen.dissection.classics import CLASSICS
from cutgen.dissection.names import OUTLINES, TARGET_NAMES
from cutgen.dissection.plane.figure import Figure
from cutgen.drawing.plane import Move
from cutgen.drawing.roles import CUT
from cutgen.drawing.shapes import Circle, Drawing
from cutgen.files.outlines import Outlines, read_outlines

MOST_EDGES = 5000

_SIZE = Size(Length(0.01, 100_000))
_SHAPES: dict[str, Callable[[], Figure]] = {
    "square": lambda: Figure.rectangle(1, 1),
    "circle": lambda: Figure.of(Circle((0, 0), 1, CUT)),
    "letter-t": lambda: CLASSICS["t-puzzle"]().home,
}


@dataclass(frozen=True)
class PieceSet:
    title: str
    figures: tuple[Figure, ...]
    decorations: tuple[Drawing, ...]
    fills: tuple[str | None, ...]
    home: Figure | None = None
    """Of a shipped set: the figure that it is drawn in."""
    notes: tuple[str, ...] = ()

    @property
    def area(self) -> float:
        return sum(figure.area for figure in self.figures)

    def sized_for(self, target: Figure) -> "PieceSet":
        """A shipped set has no size of its own, and takes the target's. A file is never scaled."""
        if self.home is None:
            return self
        scale = Move(scale=math.sqrt(target.area / self.area))
        figures = tuple(figure.transformed(scale) for figure in self.figures)
        home = self.home.transformed(scale)
        return PieceSet(self.title, figures, self.decorations, self.fills, home)


@dataclass(frozen=True)
class Target:
    title: str
    figure: Figure
    notes: tuple[str, ...] = ()


def read_pieces(source: Source) -> PieceSet:
    if not source.is_file:
        classic = CLASSICS[source.name]()
        count = len(classic.pieces)
        plain = (Drawing(),) * count
        return PieceSet(classic.title, classic.pieces, plain, (None,) * count, classic.home)
    outlines = read_outlines(source.content(), source.name, most=MOST_PIECES)
    figures = tuple(Figure.of(each.outline, each.holes) for each in outlines.regions)
    _limit_edges(Figure.together(figures), source.name)
    decorations = tuple(region.decoration for region in outlines.regions)
    fills = tuple(region.fill for region in outlines.regions)
    return PieceSet(source.stem, figures, decorations, fills, notes=outlines.notes)


def read_target(source: Source | None, pieces: PieceSet) -> Target:
    """A named shape has the pieces' area. Without a source, it is the set's own, or the square."""
    if source is None and pieces.home:
        return Target(pieces.title, pieces.home)
    source = source or Source("square")
    if source.is_file:
        figure, outlines = read_drawn(source)
        return Target(source.stem, figure, outlines.notes)
    if source.name not in TARGET_NAMES:
        return Target(source.name, Figure.rectangle(*_SIZE.read(source.name)))
    figure = read_drawn(source)[0] if source.name in OUTLINES else _SHAPES[source.name]()
    scale = math.sqrt(pieces.area / figure.area)
    return Target(source.name, figure.transformed(Move(scale=scale)))


def read_drawn(source: Source) -> tuple[Figure, Outlines]:
    """One figure from a file or a shipped outline, with all else that was drawn there."""
    content = source.content() if source.is_file else OUTLINES[source.name].read_bytes()
    outlines = read_outlines(content, source.name, merge=True)
    figure = Figure.together(Figure.of(each.outline, each.holes) for each in outlines.regions)
    _limit_edges(figure, source.name)
    return figure, outlines


def _limit_edges(figure: Figure, name: str) -> None:
    if sum(map(len, figure.rings)) > MOST_EDGES:
        raise InputError(f"{name}: has more than the limit of {MOST_EDGES:,} edges; simplify it")
