"""Closed outlines from lines that meet."""

import math
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

import shapely
from shapely import LineString, STRtree

from cutgen.drawing.plane import Point
from cutgen.drawing.shapes import Path
from cutgen.files.outlines.traces import Sketch, Trace, area_of, chained, closed, line_of, redrawn


def loops_of(traces: Sequence[Trace], gap: float, sketch: Sketch) -> list[Trace]:
    """Ends within `gap` of each other meet. Lines that divide an outline make one of each part."""
    traces = [_closed_if_round(each, gap) for each in traces if each.path.length > gap]
    loops = [trace for trace in traces if trace.path.closed]
    network: list[Trace] = []
    for chain in _chains([trace for trace in traces if not trace.path.closed], gap):
        (loops if chain.path.closed else network).append(chain)
    for loop in loops:
        _refuse_a_crossing(loop, sketch)
    return _divided(loops, network, gap, sketch) if network else loops


def _closed_if_round(trace: Trace, gap: float) -> Trace:
    path = trace.path
    if len(path.points) > 2 and math.dist(path.points[0], path.points[-1]) <= gap < path.length / 4:
        return replace(trace, path=closed(path))
    return trace


def _chains(loose: Sequence[Trace], gap: float) -> Iterator[Trace]:
    """Lines joined wherever just two of them meet. One that is drawn twice counts once."""
    ends = [trace.path.points[end] for trace in loose for end in (0, -1)]
    if not ends:
        return
    points = shapely.points(ends)
    first_near = list(range(len(ends)))
    for end, other in STRtree(points).query(points, "dwithin", gap).T.tolist():
        first_near[end] = min(first_near[end], first_near[other])
    meeting: defaultdict[Point, list[int]] = defaultdict(list)
    waiting: dict[int, Trace] = {}
    for index, trace in enumerate(loose):
        start, stop = (ends[first_near[2 * index + end]] for end in (0, 1))
        path = replace(trace.path, points=(start, *trace.path.points[1:-1], stop))
        twins = (waiting[other].path for other in meeting[start] if other in meeting[stop])
        if not any(line_of(path).hausdorff_distance(line_of(twin)) < gap for twin in twins):
            waiting[index] = replace(trace, path=path)
            meeting[start].append(index)
            meeting[stop].append(index)
    while waiting:
        trace = waiting.pop(next(iter(waiting)))
        chain = [trace.path]
        for _ in ("forwards", "backwards"):
            while len(here := meeting[end := chain[-1].points[-1]]) == 2:
                if not (onward := [index for index in here if index in waiting]):
                    break
                path = waiting.pop(onward[0]).path
                chain.append(path if path.points[0] == end else _reversed(path))
            chain = [_reversed(chained(chain))]
        yield _closed_if_round(replace(trace, path=chain[0]), gap)


def _reversed(path: Path) -> Path:
    bulges = (*(-bulge for bulge in path.bulges[-2::-1]), 0.0) if path.bulges else ()
    return replace(path, points=path.points[::-1], bulges=bulges)


def _refuse_a_crossing(loop: Trace, sketch: Sketch) -> None:
    if len(loop.path.flattened()) < 3:
        raise sketch.fault(loop.path.points[0], loop.name, "the outline encloses no area")
    area = area_of(loop.path)
    # Arcs that meet in a cusp may cross by a hair when they are flattened.
    parts = sorted(part.area for part in shapely.get_parts(shapely.make_valid(area)))
    is_whole = sum(parts[:-1]) + abs(parts[-1] - area.area) < 1e-5 * area.area
    if not area.is_valid and not is_whole:
        x, y = map(float, re.findall(r"-?\d[\d.e+-]*", shapely.is_valid_reason(area))[-2:])
        raise sketch.fault((x, y), loop.name, "the outline crosses itself")


def _divided(loops: list[Trace], network: list[Trace], gap: float, sketch: Sketch) -> list[Trace]:
    lines = [line_of(trace.path) for trace in (*network, *loops)]
    tree, touched, free = STRtree(lines), set(range(len(network))), []
    for index, trace in enumerate(network):
        for end in (trace.path.points[0], trace.path.points[-1]):
            met = set(tree.query(shapely.Point(end), "dwithin", gap).tolist()) - {index}
            touched |= met
            free += [] if met else [(end, trace.name)]
    if free:
        (end, name), *others = free
        cause = "the outline is open: this end meets no other line"
        if others:
            nearest = min((other for other, _ in others), key=lambda other: math.dist(end, other))
            cause += f", and the next free end is at {sketch.place(nearest)}"
        raise sketch.fault(end, name, cause)
    stubs = [_stub(line, end, gap) for line in lines[: len(network)] for end in (0, -1)]
    noded = shapely.union_all([*(lines[index] for index in touched), *stubs], grid_size=gap / 1e4)
    faces, bridges, *_ = shapely.polygonize_full(shapely.get_parts(noded))
    for bridge in shapely.get_parts(bridges):
        if bridge.length > 2 * gap:
            raise sketch.fault(bridge.coords[0], "", "a line here is no part of any outline")
    whole = [loop for index, loop in enumerate(loops, len(network)) if index not in touched]
    parts = [face for face in shapely.get_parts(faces) if face.area > gap * face.length]
    # Each part counts as an element of its own, so that none is taken for another's hole.
    return whole + [
        Trace(redrawn(part.exterior), -number, stroke=network[0].stroke)
        for number, part in enumerate(parts, 1)
    ]


def _stub(line: LineString, end: int, gap: float) -> LineString:
    """A little more of the line, so that it surely crosses the one that it ends on."""
    tip, before = (complex(*line.coords[index]) for index in (end, -2 if end else 1))
    beyond = tip + (tip - before) / (abs(tip - before) or 1) * 2 * gap
    return LineString([(tip.real, tip.imag), (beyond.real, beyond.imag)])
