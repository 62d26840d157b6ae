"""Where words can go on a kit, and how its ornament makes room for them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy
import shapely

from cutgen.drawing.geometry import to_line, to_paths, to_polygon, with_holes
from cutgen.drawing.lettering import as_curves
from cutgen.drawing.marks import Burn, Level, at_level, cleared, mark_of
from cutgen.drawing.parts import Part
from cutgen.drawing.plane import Box
from cutgen.drawing.shapes import Curve, Drawing, Shape, Text
from cutgen.workshop.engraving.words import SMALLEST_WORDS, Words
from cutgen.workshop.tray import HiddenLayer

_FROM_A_CUT, _FROM_A_MARK = 2.0, 0.8
_STEPS = 120
"""Along the longer side of a part, in the search for bare wood."""
_AMPLE_TYPE = 4.5
"""Ornament gives up no more room than type of this size needs."""
_SHORTEST_LINE, _LARGEST_FIGURE, _BELONGING = 1.0, 16.0, 1.0


class Place(NamedTuple):
    part: int
    box: Box


def place_for(words: Words, parts: Sequence[Part], keep_labels: bool) -> Place | None:
    """The largest place that the design offers, or else the best one that can be cleared."""
    offered = [Place(at, box) for at, part in enumerate(parts) if (box := part.inscription_box)]
    offered = [each for each in offered if words.size_in(each.box) >= SMALLEST_WORDS]
    if offered:
        return max(offered, key=lambda each: each.box.width * each.box.height)
    # A face with a place for words is one that shows. Others may be glued or covered.
    showing = [at for at, part in enumerate(parts) if part.inscription_box or part.label_box]
    found = [
        Place(at, box)
        for at in showing or range(len(parts))
        if not isinstance(parts[at], HiddenLayer)
        for box in _free_boxes(words, parts[at], keep_labels)
    ]
    return max(found, key=lambda each: round(words.size_in(each.box), 1), default=None)


def with_room(part: Part, box: Box) -> Part:
    """Ornament in the box goes. Of what reaches into it, small figures go, and lines stop."""
    decoration = cleared(part.decoration, box)
    if box == part.inscription_box:
        return replace(part, decoration=decoration, inscription_box=None)
    room = shapely.box(*box.grown(_FROM_A_MARK))
    if part.inscription_box and room.intersects(shapely.box(*part.inscription_box)):
        part = replace(part, inscription_box=None)
    lines = [each for each in decoration if not isinstance(each, Text) and _is_small(each)]
    # A window's bars and sill go with it.
    lost = [
        to_polygon(each).envelope
        for each in lines
        if each.closed and room.intersects(to_line(each))
    ]
    near = shapely.union_all([room, *(each.buffer(_BELONGING) for each in lost)])
    kept: list[Shape] = []
    areas: list[Curve] = []
    for shape in decoration:
        role = mark_of(shape)
        if role.level is Level.NONE:
            kept.append(shape)
        elif isinstance(shape, Text):
            kept += [] if room.intersects(shapely.box(*shape.bounds)) else [shape]
        elif role.burn in (Burn.FILL, Burn.SHADE):
            areas.append(shape)
        elif _is_small(shape):
            kept += [] if near.intersects(to_line(shape)) else [shape]
        elif not room.intersects(to_line(shape)):
            kept.append(shape)
        elif not shape.closed or (to_line(shape) & room).length < shape.length / 5:
            rests = to_paths(to_line(shape) - room, role)
            kept += [each for each in rests if each.length >= _SHORTEST_LINE]
    for outline, holes in with_holes(areas):
        kept += [] if room.intersects(to_polygon(outline, holes)) else [outline, *holes]
    return replace(part, decoration=Drawing.of(kept))


def _is_small(curve: Curve) -> bool:
    return max(curve.bounds.width, curve.bounds.height) < _LARGEST_FIGURE


def _free_boxes(words: Words, part: Part, keep_label: bool) -> Iterator[Box]:
    """For each way to set the words, a box clear of cuts and of the marks that must stay."""
    bounds = part.bounds
    step = max(bounds.width, bounds.height) / _STEPS
    # What they enclose is taken too: a grid's cells are covered in play.
    marks = [
        to_polygon(each, tolerance=0.05) if each.closed else to_line(each, 0.05)
        for each in as_curves(at_level(part.decoration, Level.NONE))
    ]
    taken = [*marks, *([shapely.box(*part.label_box)] if keep_label and part.label_box else [])]
    # A whole step more, since only the corners of the grid's squares are tried.
    wood = to_polygon(part.outline, part.holes, 0.05).buffer(-max(_FROM_A_CUT, step))
    free = wood - shapely.union_all(shapely.buffer(taken, max(_FROM_A_MARK, step), quad_segs=2))
    if free.is_empty:
        return
    xs = numpy.arange(bounds.left, bounds.right, step)
    ys = numpy.arange(bounds.bottom, bounds.top, step)
    blocked = ~shapely.contains_xy(free, xs[:, None], ys[None, :])
    sums = numpy.pad(blocked.cumsum(0).cumsum(1), ((1, 0), (1, 0)))
    middle = free.centroid
    for block in words.blocks:
        ink = block.drawing.bounds
        for size in numpy.linspace(_AMPLE_TYPE, SMALLEST_WORDS + 0.01, 8).tolist():
            width, height = ink.width * size, max(ink.height, 1) * size
            across, up = int(width / step) + 2, int(height / step) + 2
            inside = sums[across:, up:] - sums[:-across, up:] - sums[across:, :-up]
            columns, rows = numpy.nonzero(inside + sums[:-across, :-up] == 0)
            if len(columns):
                x, y = xs[columns] + (across - 1) * step / 2, ys[rows] + (up - 1) * step / 2
                best = numpy.hypot(x - middle.x, y - middle.y).argmin()
                left, bottom = float(x[best]) - width / 2, float(y[best]) - height / 2
                yield Box(left, bottom, left + width, bottom + height)
                break
