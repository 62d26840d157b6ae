"""What is cut: the pieces at their finished size, and the tray."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from shapely import Polygon

from cutgen.base.errors import OptionError
from cutgen.designs.pieces.challenges.deck import Challenge
from cutgen.designs.pieces.given import Given
from cutgen.designs.pieces.options import PiecesOptions
from cutgen.dissection.plane.figure import Figure
from cutgen.dissection.plane.welding import welded
from cutgen.dissection.tiling.lattice import straightened
from cutgen.drawing.geometry import to_polygon
from cutgen.drawing.marks import Level, mark
from cutgen.drawing.parts import Kit, Part
from cutgen.drawing.plane import Move
from cutgen.drawing.shapes import Drawing, label
from cutgen.drawing.typeface import SERIF
from cutgen.workshop.cutting.seams import joined
from cutgen.workshop.tray import Tray, make_tray


class Made(NamedTuple):
    kit: Kit
    steps: tuple[str, ...]
    warnings: tuple[str, ...]


def make_parts(given: Given, home: Challenge, scale: float, options: PiecesOptions) -> Made:
    pieces, turns, grow = given.set, given.poses, Move(scale=scale)
    moves = tuple(
        turn.inverse.then(motion._replace(shift=motion.shift * scale)).move
        for turn, motion in zip(turns, home.solved.layout, strict=True)
    )
    whole = home.figure.transformed(grow)
    parts = _pieces(pieces.figures, given, scale)
    if hindrance := _hindrance(parts, moves, whole):
        figures, _ = straightened(pieces.figures, home.figure) or (pieces.figures, None)
        matched = welded(figures, home.solved.layout, home.figure.precision)
        if not _hindrance(mended := _pieces(matched, given, scale), moves, whole):
            parts, hindrance = mended, None
    warnings = [f"the pieces cannot be cut from one blank, since {hindrance}"] * bool(hindrance)
    steps = ["Sand the faces lightly. Leave the edges as they were cut, or the fit will loosen."]
    if options.tray:
        # In one blank the notch ends on the pieces, which may miss the figure by a hair.
        area = whole.shape if hindrance else _covered(parts, moves)
        tray = _titled(make_tray(area, options.clearance), pieces.title)
        parts, steps, warnings = (
            parts + tray.parts,
            [*steps, *tray.steps],
            [*warnings, *tray.warnings],
        )
    steps.append("Oil or wax both faces of the pieces.")
    return Made(Kit(pieces.title, parts, () if hindrance else moves), tuple(steps), tuple(warnings))


def _pieces(figures: Sequence[Figure], given: Given, scale: float) -> tuple[Part, ...]:
    each = zip(figures, given.set.decorations, given.poses, strict=True)
    return tuple(
        _piece(number, figure, decoration).transformed(turn.move._replace(scale=scale))
        for number, (figure, decoration, turn) in enumerate(each, 1)
    )


def _piece(number: int, figure: Figure, decoration: Drawing) -> Part:
    outline, *holes = figure.paths()
    return Part(f"piece {number}", outline, tuple(holes), decoration.in_role(mark(Level.SIMPLE)))


def _hindrance(parts: tuple[Part, ...], moves: tuple[Move, ...], whole: Figure) -> str | None:
    if any(move.mirror and part.decoration.shapes for part, move in zip(parts, moves, strict=True)):
        return "an engraved one lies face down in the tray"
    if len(whole.parts) > 1:
        return "the tray's figure has several parts"
    try:
        blank = joined(list(map(Part.transformed, parts, moves)))
    except OptionError:
        blank = None
    if blank is None or len(blank.holes) != len(whole.rings) - 1:
        return "their edges do not meet exactly"
    return None


def _covered(parts: tuple[Part, ...], moves: tuple[Move, ...]) -> Polygon:
    blank = joined(list(map(Part.transformed, parts, moves)))
    return to_polygon(blank.outline, blank.holes)


def _titled(tray: Tray, title: str) -> Tray:
    """A title that would be too small to burn, or that the font lacks, is left off."""
    box = tray.frame.inscription_box
    if box is None or not all(map(SERIF.has, title)):
        return tray
    size = min(box.height * 0.85, 0.95 * box.width / SERIF.width(title or " ", 1))
    if size < 3:
        return tray
    words = label(title, box.center, size, mark(Level.SIMPLE), SERIF)
    return tray._replace(frame=replace(tray.frame, decoration=Drawing.of(words)))
