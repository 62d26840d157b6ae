"""Loose lines joined into outlines: where they stay open, and where a gap is a holding tab."""

import math
from typing import NamedTuple

import numpy
import shapely
from shapely.ops import substring

from cutgen.base.lengths import format_number
from cutgen.workshop.preflight.report import Finding, error, format_point
from cutgen.workshop.preflight.segments import (
    TOUCHING,
    Array,
    dot,
    figures,
    length,
    merged,
    near_pairs,
    straight_lines,
)

NARROWEST_TAB = 0.09
WIDEST_TAB = 5.05
_FACING = 0.75
"""The cosine of the most that a line may turn to cross a tab."""
_APPROACHING = 0.5
_LONE_TAB = "; if that is a holding tab, add a second, since one alone looks like a slip"
_OPEN_SPLINE = (
    "; this spline is marked as closed but its ends do not meet, and programs differ on"
    " what to do with it; export it as a polyline"
)


class Outlines(NamedTuple):
    lines: Array
    """With their gaps closed. Shared edges stay open lines that end on others."""
    tabs: int
    findings: list[Finding]


class _Ends(NamedTuple):
    points: Array
    headings: Array
    owners: Array
    is_start: Array


def join_outlines(lines: Array) -> Outlines:
    closed = shapely.is_closed(lines)
    chains = merged(_welded(lines[~closed]))
    lines = numpy.concatenate([lines[closed], chains])
    ends = _ends(lines)
    links, attached = _attach(ends, lines)
    loose = _Ends(*(each[~attached] for each in ends))
    gaps = _gaps(loose)
    bridges = straight_lines(loose.points[gaps[:, 0]], loose.points[gaps[:, 1]])
    widths, facing = _measure(loose, gaps)
    like_tab = facing & (widths >= NARROWEST_TAB)
    is_tab = _in_company(like_tab, bridges, numpy.concatenate([lines, links]))
    findings = [
        error(
            "open", f"an outline has a gap of {format_number(gap.length)} mm{hint}", gap.coords[0]
        )
        for gap, hint in zip(
            bridges[~is_tab], numpy.where(like_tab, _LONE_TAB, "")[~is_tab], strict=True
        )
    ]
    findings += _dead_ends(loose, numpy.setdiff1d(numpy.arange(len(loose.points)), gaps))
    closed = shapely.is_closed(lines)
    bridged = merged(numpy.concatenate([lines[~closed], bridges]))
    return Outlines(numpy.concatenate([lines[closed], bridged, links]), int(is_tab.sum()), findings)


def blame_splines(findings: list[Finding], splines: list[Array]) -> list[Finding]:
    """An open end of a spline that is flagged as closed gets that as its cause."""
    ends = [each[[0, -1]] for each in splines if math.dist(each[0], each[-1]) > TOUCHING]
    tree = shapely.STRtree([shapely.MultiPoint(each) for each in ends])
    return [
        finding._replace(message=finding.message.removesuffix(_LONE_TAB) + _OPEN_SPLINE)
        if finding.at and len(tree.query(shapely.Point(finding.at), "dwithin", 2 * TOUCHING))
        else finding
        for finding in findings
    ]


def _welded(lines: Array) -> Array:
    """With ends that touch moved on to one point."""
    if not len(lines):
        return lines
    points, owners = shapely.get_coordinates(lines, return_index=True)
    firsts = numpy.flatnonzero(numpy.diff(owners, prepend=-1))
    places = numpy.concatenate([firsts, firsts[1:] - 1, [len(points) - 1]])
    distinct, which = numpy.unique(points[places], axis=0, return_inverse=True)
    spots = numpy.asarray(shapely.points(distinct))
    one, other = near_pairs(spots, spots, TOUCHING)
    lowest = numpy.arange(len(distinct))
    numpy.minimum.at(lowest, one, other)
    points[places] = distinct[lowest[which.ravel()]]
    welded = numpy.asarray(shapely.linestrings(points, indices=owners))
    return numpy.asarray(welded[shapely.length(welded) > 0])


def _ends(lines: Array) -> _Ends:
    owners = numpy.flatnonzero(~shapely.is_closed(lines)).repeat(2)
    forward = numpy.arange(len(owners)) % 2 == 0
    points = shapely.get_coordinates(shapely.get_point(lines[owners], numpy.where(forward, 0, -1)))
    behind = shapely.line_interpolate_point(lines[owners], numpy.where(forward, 0.05, -0.05))
    headings = points - shapely.get_coordinates(behind)
    return _Ends(points, headings / numpy.maximum(length(headings), 1e-9)[:, None], owners, forward)


def _attach(ends: _Ends, lines: Array) -> tuple[Array, Array]:
    """Which ends stop on a line, and short links that make sure that they reach across it."""
    spots = numpy.asarray(shapely.points(ends.points))
    near, others = near_pairs(spots, lines, TOUCHING)
    targets = lines[others]
    for place in numpy.flatnonzero(ends.owners[near] == others):
        # An end always touches its own line, so only the rest of that line counts.
        line, skipped = targets[place], 3 * TOUCHING
        rest = (0, max(0, line.length - skipped)) if near[place] % 2 else (skipped, line.length)
        targets[place] = substring(line, *rest)
    touches = shapely.dwithin(spots[near], targets, TOUCHING)
    near, targets = near[touches], targets[touches]
    nearest = shapely.get_coordinates(shapely.shortest_line(spots[near], targets))[1::2]
    links = straight_lines(ends.points[near], nearest)
    return links[shapely.length(links) > 0], numpy.isin(numpy.arange(len(spots)), near)


def _gaps(loose: _Ends) -> Array:
    """Pairs of loose ends near each other: first those that face, and the likeliest of them."""
    spots = numpy.asarray(shapely.points(loose.points))
    pairs = near_pairs(spots, spots, WIDEST_TAB).T
    pairs = pairs[(pairs[:, 0] < pairs[:, 1]) & (sum(_aims(loose, pairs)) > _APPROACHING)]
    widths, facing = _measure(loose, pairs)
    costs = widths + _detours(loose, pairs)
    taken: set[int] = set()
    gaps = []
    for place in numpy.lexsort((pairs[:, 1], pairs[:, 0], costs, ~facing)):
        one, other = pairs[place]
        if taken.isdisjoint((one, other)):
            taken.update((one, other))
            gaps.append((one, other))
    return numpy.array(gaps, int).reshape(-1, 2)


def _detours(loose: _Ends, pairs: Array) -> Array:
    """What tells against a pair, in millimetres, since a neighbour's tab may be the nearer."""
    one, other = pairs.T
    sideways = (loose.points[other] - loose.points[one])[:, ::-1] * (1, -1)
    # A line or an arc crosses its own gap without the swerve that changing lanes takes.
    swerve = abs(dot(sideways, loose.headings[one] - loose.headings[other]))
    head_on = loose.is_start[one] == loose.is_start[other]
    return numpy.asarray(3 * swerve + 2 * head_on)


def _aims(loose: _Ends, pairs: Array) -> tuple[Array, Array]:
    """For each end of each pair, the cosine of its turn towards the other."""
    one, other = pairs.T
    across = loose.points[other] - loose.points[one]
    across /= numpy.maximum(length(across), 1e-9)[:, None]
    return dot(across, loose.headings[one]), -dot(across, loose.headings[other])


def _measure(loose: _Ends, pairs: Array) -> tuple[Array, Array]:
    """The width of each gap, and whether its ends face each other."""
    widths = length(loose.points[pairs[:, 1]] - loose.points[pairs[:, 0]])
    return widths, numpy.minimum(*_aims(loose, pairs)) >= _FACING


def _in_company(likely: Array, bridges: Array, lines: Array) -> Array:
    """Tabs come in twos at least: one gap alone in a figure is taken for a slip."""
    if not likely.any():
        return likely
    owners = figures(numpy.concatenate([bridges, lines]))[: len(bridges)]
    return numpy.asarray(likely & (numpy.bincount(owners, likely)[owners] > 1))


def _dead_ends(loose: _Ends, unpaired: Array) -> list[Finding]:
    by_line: dict[int, list[Array]] = {}
    for index in unpaired:
        by_line.setdefault(loose.owners[index], []).append(loose.points[index])
    return [
        error("open", f"a cut runs from here to {format_point(rest[0])} without closing", first)
        if rest
        else error("open", "a cut ends here without meeting another", first)
        for first, *rest in by_line.values()
    ]
