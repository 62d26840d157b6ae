"""Whether a DXF, ours or anyone's, will cut: do its lines together free closed, sound parts?"""

import re
from collections.abc import Collection, Iterable, Iterator

import numpy
import shapely

from cutgen.base.errors import InputError
from cutgen.drawing.plane import Box
from cutgen.files.dxf_reader import DxfContent, Pen, Stroke, read_dxf
from cutgen.workshop.preflight.contents import check_sheet, check_size, check_strays, check_unit
from cutgen.workshop.preflight.crossings import find_crossings
from cutgen.workshop.preflight.doubles import find_doubles
from cutgen.workshop.preflight.outlines import join_outlines
from cutgen.workshop.preflight.pieces import cut_apart, find_narrows
from cutgen.workshop.preflight.report import Finding, Report, error, warning
from cutgen.workshop.preflight.segments import Array

__all__ = ["Finding", "Report", "preflight"]

_ENGRAVING_LAYER = re.compile(r"engrav|(?<![a-z])(etch|score|raster|mark)")
_COLOURS = {1: "red", 2: "yellow", 3: "green", 4: "cyan", 5: "blue", 6: "magenta", 7: "white"}


def preflight(
    content: bytes,
    source: str,
    sheet: tuple[float, float] | None = None,
    unit: str | None = None,
    engrave: Collection[str] = (),
) -> Report:
    """Check a DXF. `engrave` names more layers or colours whose lines do not cut through."""
    dxf = read_dxf(content, source, unit)
    try:
        return _inspect(dxf, source, sheet, unit, {name.lower() for name in engrave})
    except InputError as refusal:
        raise InputError(f"{source}: {refusal}") from None


def _inspect(
    dxf: DxfContent,
    source: str,
    sheet: tuple[float, float] | None,
    unit: str | None,
    engrave: set[str],
) -> Report:
    engraving_pens = {pen for pen in {each.pen for each in dxf.strokes} if _engraves(pen, engrave)}
    cutting = [each for each in dxf.strokes if each.pen not in engraving_pens]
    cuts = _lines(cutting)
    engraved = _lines(each for each in dxf.strokes if each.pen in engraving_pens)
    lines = numpy.concatenate([cuts, engraved])
    bounds = Box(*shapely.total_bounds(lines).tolist()) if len(lines) else Box(0, 0, 0, 0)
    heading = source, unit or dxf.declared_unit or "mm", bounds.width, bounds.height

    findings = [*check_unit(dxf, unit), *check_strays(dxf), *_check_colours(cutting)]
    if not len(cuts):
        return Report(*heading, (*findings, error("empty", "there is no line to cut")))
    if unit is None and (wrong_size := list(check_size(bounds, cuts, sheet is not None))):
        # At the wrong scale every other measure is wrong too.
        return Report(*heading, (*findings, *wrong_size))

    doubles, cuts = find_doubles(cuts)
    outlines = join_outlines(cuts)
    crossings = find_crossings(outlines.lines)
    findings += doubles + outlines.findings + crossings
    findings += list(check_sheet(outlines.lines, sheet)) or check_sheet(engraved, sheet)
    if crossings:  # There is no telling part from waste.
        return Report(*heading, tuple(findings))

    pieces = cut_apart(outlines.lines)
    findings += find_narrows(pieces)
    if not len(pieces.parts) and not outlines.findings + doubles:
        findings.append(error("empty", "the cuts free no part", bounds.center))
    return Report(*heading, tuple(findings), len(pieces.parts), len(pieces.holes), outlines.tabs)


def _engraves(pen: Pen, names: set[str]) -> bool:
    layer = pen.layer.lower()
    by_name = _ENGRAVING_LAYER.search(layer) is not None
    return by_name or not names.isdisjoint((layer, _colour_name(pen.colour)))


def _colour_name(colour: int) -> str:
    return _COLOURS.get(colour, str(colour))


def _check_colours(cutting: list[Stroke]) -> Iterator[Finding]:
    if len(colours := sorted({stroke.pen.colour for stroke in cutting})) > 1:
        names = ", ".join(map(_colour_name, colours))
        yield warning("colours", f"lines in {names} were all taken as cuts (see --engrave)")


def _lines(strokes: Iterable[Stroke]) -> Array:
    lines = numpy.array([shapely.linestrings(stroke.points) for stroke in strokes], dtype=object)
    return numpy.asarray(lines[shapely.length(lines) > 0])
