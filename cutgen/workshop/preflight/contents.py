"""The checks that need no geometry: units, size, the sheet, and what is not a line."""

from collections import Counter
from collections.abc import Iterator

import numpy
import shapely

from cutgen.base.lengths import INCH, format_number, format_size
from cutgen.drawing.plane import Box
from cutgen.files.dxf_reader import DxfContent, Stray
from cutgen.workshop.preflight.report import Finding, error, warning
from cutgen.workshop.preflight.segments import TOUCHING, Array

SMALLEST_DRAWING = 5.0
LONGEST_PART = 1500.0
LARGE_BED = 1300.0, 900.0
_LONGEST_MEASURABLE = 1e12
_PIXEL = INCH / 96


def check_unit(content: DxfContent, given_unit: str | None) -> Iterator[Finding]:
    if content.has_decimal_commas:
        message = "numbers have decimal commas; they were read as points, which not all programs do"
        yield warning("numbers", message)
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


def check_size(bounds: Box, cuts: Array, has_sheet: bool, has_unit: bool) -> Iterator[Finding]:
    """A size that no one would cut is the usual sign of a wrong unit."""
    size = format_size(bounds.width, bounds.height)
    short, long = sorted((bounds.width, bounds.height))
    boxes = [Box(*each) for each in shapely.bounds(cuts).tolist()]
    box = max(boxes, key=lambda each: max(each.width, each.height))
    longest = _LONGEST_MEASURABLE if has_sheet or has_unit else LONGEST_PART
    if long < SMALLEST_DRAWING and not has_unit:
        yield error("size", f"the drawing is only {size}; was it drawn in inches?", bounds.center)
    elif max(box.width, box.height) > longest:
        size = format_size(box.width, box.height)
        yield error("size", f"one cut spans {size}; is the file's unit right?", box.center)
    elif (long > LARGE_BED[0] or short > LARGE_BED[1]) and not has_sheet and not has_unit:
        meant = format_size(bounds.width * _PIXEL, bounds.height * _PIXEL)
        yield warning(
            "size",
            f"{size} is too large for most lasers; if it was drawn in pixels, "
            f"96 to the inch, it was meant to be {meant} (see --sheet)",
        )


def check_sheet(lines: Array, sheet: tuple[float, float] | None) -> Iterator[Finding]:
    """Each line that leaves the sheet, at its furthest point."""
    if sheet is None or not len(lines):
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
    yield from _by_kind(content.damaged, "damaged, and was not checked")
    for name, at in dict(reversed(content.external)).items():
        message = f"the external reference {name!r} is another file, and was not checked"
        yield warning("skipped", message, at)


def _by_kind(strays: list[Stray], cause: str) -> Iterator[Finding]:
    first_places = {stray.kind: stray.at for stray in reversed(strays)}
    for kind, count in Counter(stray.kind for stray in strays).items():
        yield warning("skipped", f"{kind} ({count}) is {cause}", first_places[kind])
