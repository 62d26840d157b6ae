"""The checks that need no geometry: units, size, the sheet, and what is not a line."""

from collections import Counter
from collections.abc import Iterator

import numpy
import shapely

from cutgen.base.lengths import format_number, format_size
from cutgen.drawing.plane import Box
from cutgen.files.dxf_reader import DxfContent, Stray
from cutgen.workshop.preflight.report import Finding, error, warning
from cutgen.workshop.preflight.segments import TOUCHING, Array

SMALLEST_DRAWING = 5.0
LONGEST_PART = 1500.0


def check_unit(content: DxfContent, given_unit: str | None) -> Iterator[Finding]:
    declared = content.declared_unit
    if given_unit:
        if declared not in (None, given_unit):
            yield error("units", f"the file says that it is in {declared}, not {given_unit}")
    elif declared is None and content.can_declare_unit:
        yield error("units", "the file states no unit; it was read as mm (see --unit)")
    elif declared is None:
        yield warning("units", "an R12 file states no unit; it was read as mm (see --unit)")
    elif declared != "mm":
        yield warning("units", f"the unit is {declared}, and some programs read every DXF as mm")


def check_size(bounds: Box, cuts: Array, has_sheet: bool) -> Iterator[Finding]:
    """A size that no one would cut is the usual sign of a wrong unit."""
    if max(bounds.width, bounds.height) < SMALLEST_DRAWING:
        size = format_size(bounds.width, bounds.height)
        yield error("size", f"the drawing is only {size}; was it drawn in inches?", bounds.center)
    elif len(cuts) and not has_sheet:
        boxes = [Box(*each) for each in shapely.bounds(cuts).tolist()]
        box = max(boxes, key=lambda each: max(each.width, each.height))
        if max(box.width, box.height) > LONGEST_PART:
            size = format_size(box.width, box.height)
            yield error("size", f"one cut spans {size}; is the file's unit right?", box.center)


def check_sheet(lines: Array, sheet: tuple[float, float] | None) -> Iterator[Finding]:
    """Each line that leaves the sheet, at its furthest point."""
    if not len(lines):
        return
    if sheet is None:
        corner = shapely.total_bounds(lines)[:2]
        if min(corner) < -TOUCHING:
            yield warning("off-sheet", "the drawing starts left of or below the origin", corner)
        return
    boxes = shapely.bounds(lines)
    leaves = (boxes[:, :2] < -TOUCHING) | (boxes[:, 2:] > numpy.add(sheet, TOUCHING))
    for line in lines[leaves.any(axis=1)]:
        points = shapely.get_coordinates(line)
        beyond = numpy.maximum(-points, points - sheet).max(axis=1)
        message = f"a line runs {format_number(beyond.max())} mm off the sheet"
        yield error("off-sheet", message, points[beyond.argmax()])


def check_strays(content: DxfContent) -> Iterator[Finding]:
    for text in content.texts:
        yield error("text", f"live {text.kind} may vanish or change; make it outlines", text.at)
    yield from _by_kind(content.hidden, "hidden and not checked, but some programs cut it")
    yield from _by_kind(content.unread, "not checked, since it is no line to cut")


def _by_kind(strays: list[Stray], cause: str) -> Iterator[Finding]:
    first_places = {stray.kind: stray.at for stray in reversed(strays)}
    for kind, count in Counter(stray.kind for stray in strays).items():
        yield warning("skipped", f"{kind} ({count}) is {cause}", first_places[kind])
