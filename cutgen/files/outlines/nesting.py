"""Which outlines are regions, which are their holes, and which are only colour."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

import shapely
from shapely import Polygon, STRtree
from shapely.geometry.base import BaseGeometry

from cutgen.base.wording import counted
from cutgen.files.outlines.traces import Sketch, Trace, area_of, is_white


@dataclass(eq=False)
class Loop:
    trace: Trace
    area: BaseGeometry
    parent: "Loop | None" = None
    children: list["Loop"] = field(default_factory=list)
    crosses: list["Loop"] = field(default_factory=list)
    role: Literal["region", "hole", "colour", "frame", "double"] = "region"

    @property
    def holes(self) -> list["Loop"]:
        """A hole may lie within a patch of colour."""
        found = [child for child in self.children if child.role == "hole"]
        return found + [h for c in self.children if c.role == "colour" for h in c.holes]

    @property
    def shape(self) -> BaseGeometry:
        return self.area - shapely.union_all([hole.area for hole in self.holes])

    def slack(self, gap: float) -> float:
        """The area by which neighbours may overlap through rounding."""
        return min(gap * self.area.length / 4, self.area.area / 20)


def regions_among(
    traces: Sequence[Trace], gap: float, may_overlap: bool, sketch: Sketch
) -> list[Loop]:
    """In the file's order. With `may_overlap`, filled shapes may lie across each other."""
    loops = [Loop(trace, _valid(area_of(trace.path))) for trace in traces]
    by_size = sorted(loops, key=lambda loop: -loop.area.area)
    _find_parents(by_size, gap)
    for loop in by_size:
        _give_role(loop, gap)
    for loop in loops:
        _refuse_overlaps(loop, may_overlap, gap, sketch)
    if doubles := sum(loop.role == "double" for loop in loops):
        sketch.notes.append(f"left out: {counted(doubles, 'outline')} lying exactly on another")
    if any(loop.role == "frame" for loop in loops) and not may_overlap:
        sketch.notes.append("left out: the frame round the pieces")
    return [loop for loop in loops if loop.role == "region"]


def _valid(area: Polygon) -> BaseGeometry:
    return area if area.is_valid else area.buffer(0)


def _find_parents(by_size: list[Loop], gap: float) -> None:
    tree = STRtree([loop.area for loop in by_size])
    for index, loop in enumerate(by_size):
        larger = sorted(other for other in tree.query(loop.area).tolist() if other < index)
        for other in (by_size[other] for other in larger if by_size[other].role != "double"):
            shared = (loop.area & other.area).area
            if loop.area.area - shared < loop.slack(gap):
                loop.parent = other
            elif shared > loop.slack(gap):
                loop.crosses.append(other)
        if parent := loop.parent:
            if parent.area.area - loop.area.area < loop.slack(gap) and not _is_plug(loop, parent):
                loop.role = "double"
            else:
                parent.children.append(loop)


def _is_plug(loop: Loop, twin: Loop) -> bool:
    """Of two equal outlines, one may be a compound path's hole, and the other what fills it."""
    around = twin.parent.trace.element if twin.parent else None
    if (loop.trace.element == around) == (twin.trace.element == around):
        return False
    plug = twin if loop.trace.element == around else loop
    # A shape that is drawn once for its fill and once for its stroke plugs nothing.
    return bool(plug.trace.fill) and not is_white(plug.trace.fill) and not plug.children


def _give_role(loop: Loop, gap: float) -> None:
    if loop.role == "double":
        return
    parent, trace = loop.parent, loop.trace
    if parent and parent.role in ("region", "colour"):
        is_cut = trace.stroke or not trace.fill or is_white(trace.fill)
        is_own = trace.element == parent.trace.element and parent.role == "region"
        fills_a_twin = loop.area.area + loop.slack(gap) > parent.area.area or any(
            child.area.area + loop.slack(gap) > loop.area.area for child in loop.children
        )
        on_colour = parent.role == "colour" and not trace.stroke
        loop.role = "hole" if is_own or fills_a_twin or (is_cut and not on_colour) else "colour"
    elif len(loop.children) > 1:
        inside = sum(child.area.area for child in loop.children)
        if abs(loop.area.area - inside) < loop.slack(gap):
            loop.role = "frame"


def _refuse_overlaps(loop: Loop, may_overlap: bool, gap: float, sketch: Sketch) -> None:
    if loop.role not in ("region", "hole"):
        return
    for other in loop.crosses:
        are_filled = loop.trace.fill and other.trace.fill
        if other.role in ("region", "hole") and not (may_overlap and are_filled):
            at = shapely.get_coordinates(loop.area.boundary & other.area.boundary).tolist()
            named = f"'{other.trace.name[:40]}'" if other.trace.name else "another"
            cause = f"the outline crosses {named}; move them apart, or unite them"
            raise sketch.fault(at[0] if at else None, loop.trace.name, cause)
    if not may_overlap and len(holes := loop.holes) > 1:
        swollen = shapely.union_all([hole.area.buffer(gap, join_style="mitre") for hole in holes])
        if swollen.length < 0.9 * sum(hole.area.length for hole in holes):
            cause = "the outlines inside this one touch, so they are no holes; delete the frame"
            raise sketch.fault(loop.trace.path.points[0], loop.trace.name, cause)
