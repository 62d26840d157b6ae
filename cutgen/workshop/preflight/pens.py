"""Which lines cut through, and which of those were perhaps not meant to."""

import re
from collections.abc import Collection, Iterator
from typing import NamedTuple

from cutgen.files.dxf_pens import Pen, colour_name, folded
from cutgen.files.dxf_reader import Stroke
from cutgen.workshop.preflight.report import Finding, warning

# Whole words, so that "Market stall" and "Scoreboard" are cut. A capital may start the next word.
_ENGRAVING_LAYER = re.compile(
    r"(?i:engrav)|(?i:(?<![^\W\d_])(etch|scor(e|(?=ed|ing))|raster|mark)(e?s|ed|ings?|ers?)?"
    r"(lines?|layers?|paths?|text)?)((?![^\W\d_])|(?<=[a-z])(?=[A-Z]))"
)
_SYNONYMS = {"black": "white"}


class Sorted(NamedTuple):
    cutting: list[Stroke]
    engraved: list[Stroke]
    reasons: tuple[str, ...]
    """Each layer and colour that was taken as engraving."""


def sort_strokes(strokes: list[Stroke], engrave: Collection[str]) -> Sorted:
    names = {folded(name) for name in engrave}
    reasons = {pen: _why_engraved(pen, names) for pen in {each.pen for each in strokes}}
    return Sorted(
        [each for each in strokes if not reasons[each.pen]],
        [each for each in strokes if reasons[each.pen]],
        tuple(sorted(set(filter(None, reasons.values())))),
    )


def _why_engraved(pen: Pen, names: set[str]) -> str | None:
    if _ENGRAVING_LAYER.search(pen.layer) or folded(pen.layer) in names:
        return f"layer {pen.layer}"
    colours = {_SYNONYMS.get(name, name) for name in names}
    own = colour_name(pen.colour), str(pen.colour)
    return next((f"colour {name}" for name in own if name in colours), None)


def check_pens(cutting: list[Stroke]) -> Iterator[Finding]:
    indices = sorted({stroke.pen.colour for stroke in cutting})
    if len(colours := dict.fromkeys(map(colour_name, indices))) > 1:
        names = ", ".join(colours)
        yield warning("colours", f"lines in {names} were all taken as cuts (see --engrave)")
    helpers: dict[str, Stroke] = {}
    for stroke in cutting:
        layer = stroke.pen.layer
        if not stroke.pen.printed:
            helpers.setdefault(f"lines on the layer {layer!r}, which does not print,", stroke)
        elif stroke.pen.dashed:
            helpers.setdefault(f"dashed lines on the layer {layer!r}", stroke)
    for lines, first in helpers.items():
        message = f"{lines} were taken as cuts; delete them if they are only guides"
        yield warning("guides", message, first.points[0])
