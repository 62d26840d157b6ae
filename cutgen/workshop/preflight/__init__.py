"""Whether a DXF, ours or anyone's, will cut: do its lines together free closed, sound parts?"""

from collections.abc import Collection, Sequence
from dataclasses import replace

import numpy
import shapely

from cutgen.base.errors import InputError
from cutgen.drawing.plane import Box, Point
from cutgen.files.dxf_reader import DxfContent, Stroke, read_dxf
from cutgen.workshop.preflight.contents import check_sheet, check_size, check_strays, check_unit
from cutgen.workshop.preflight.crossings import find_crossings
from cutgen.workshop.preflight.dots import find_dots
from cutgen.workshop.preflight.doubles import find_doubles
from cutgen.workshop.preflight.outlines import blame_splines, join_outlines
from cutgen.workshop.preflight.pens import Sorted, check_pens, sort_strokes
from cutgen.workshop.preflight.pieces import cut_apart, find_narrows, with_parts_at
from cutgen.workshop.preflight.report import Finding, Report, error
from cutgen.workshop.preflight.segments import Array

__all__ = ["Finding", "Report", "preflight"]


def preflight(
    content: bytes,
    source: str,
    sheet: tuple[float, float] | None = None,
    unit: str | None = None,
    engrave: Collection[str] = (),
    lenient: bool = False,
    parts_at: Sequence[Point] = (),
) -> Report:
    """Check a DXF. `engrave` names more layers or colours whose lines do not cut through.

    `lenient` is for other programs' files: dots, and thin necks in lettering, then only warn.
    `parts_at` has a point in each part, where the parts are known: lines alone cannot tell a
    piece that is cut from the middle of its frame from a hole.
    """
    dxf = read_dxf(content, source, unit)
    strokes = sort_strokes(dxf.strokes, engrave)
    try:
        report = _inspect(dxf, strokes, source, sheet, unit, lenient, parts_at)
    except InputError as refusal:
        raise InputError(f"{source}: {refusal}") from None
    return replace(report, engraving=strokes.reasons)


def _inspect(
    dxf: DxfContent,
    strokes: Sorted,
    source: str,
    sheet: tuple[float, float] | None,
    unit: str | None,
    lenient: bool,
    parts_at: Sequence[Point],
) -> Report:
    cuts, engraved = _lines(strokes.cutting), _lines(strokes.engraved)
    engraved = engraved[shapely.length(engraved) > 0]
    drawn = cuts[shapely.length(cuts) > 0]
    lines = numpy.concatenate([drawn, engraved])
    bounds = Box(*shapely.total_bounds(lines).tolist()) if len(lines) else Box(0, 0, 0, 0)
    heading = source, unit or dxf.declared_unit or "mm", bounds.width, bounds.height

    findings = [*check_unit(dxf, unit), *check_strays(dxf), *check_pens(strokes.cutting)]
    if not len(drawn):
        return Report(*heading, (*findings, error("empty", "there is no line to cut")))
    sizes = list(check_size(bounds, drawn, sheet is not None, unit is not None))
    if any(finding.severity == "error" for finding in sizes):
        # At the wrong scale every other measure is wrong too.
        return Report(*heading, (*findings, *sizes))

    dots, undotted = find_dots(cuts)
    cuts = undotted if lenient else drawn
    if not len(cuts):
        return Report(*heading, (*findings, *dots, error("empty", "there are only dots to cut")))
    doubles, cuts = find_doubles(cuts)
    outlines = join_outlines(cuts)
    splines = [each.points for each in strokes.cutting if each.is_closed_spline]
    crossings = find_crossings(outlines.lines)
    findings += sizes + dots + doubles + blame_splines(outlines.findings, splines) + crossings
    findings += list(check_sheet(outlines.lines, sheet)) or check_sheet(engraved, sheet)
    if crossings:  # There is no telling part from waste.
        return Report(*heading, tuple(findings))

    pieces = cut_apart(outlines.lines)
    if parts_at:
        pieces = with_parts_at(pieces, parts_at)
        if len(pieces.parts) != len(parts_at):
            message = f"the cuts free {len(pieces.parts)} of the {len(parts_at)} parts"
            findings.append(error("open", message))
    findings += find_narrows(pieces, lenient)
    if not len(pieces.parts) and not outlines.findings + doubles:
        findings.append(error("empty", "the cuts free no part", bounds.center))
    return Report(*heading, tuple(findings), len(pieces.parts), len(pieces.holes), outlines.tabs)


def _lines(strokes: list[Stroke]) -> Array:
    return numpy.array([shapely.linestrings(stroke.points) for stroke in strokes], dtype=object)
