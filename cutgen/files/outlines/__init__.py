"""Outlines from an SVG or a DXF, as people save them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby

import shapely
from shapely.geometry.base import BaseGeometry

from cutgen.base.errors import InputError
from cutgen.base.wording import counted
from cutgen.drawing.geometry import to_paths
from cutgen.drawing.roles import BLACK, ENGRAVE
from cutgen.drawing.shapes import Drawing, Path
from cutgen.files.outlines.loops import loops_of
from cutgen.files.outlines.nesting import Loop, regions_among
from cutgen.files.outlines.traces import MOST_POINTS, Sketch, Trace, is_red, line_of, redrawn

MOST_BYTES = 20_000_000
MOST_OUTLINES = 1000
WIDEST_GAP = 0.1
"""Line ends this near meet. In a drawing under 100 mm, the gap shrinks in proportion."""

_OTHER_FORMATS = {
    (b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"BM", b"RIFF", b"II*\0", b"MM\0*"): (
        "is a bitmap, which has no outline; trace it, and save that as SVG or DXF"
    ),
    (b"%PDF", b"%!PS"): "is a PDF, EPS or Illustrator file; export it as SVG or DXF",
    (b"\x1f\x8b", b"PK"): "is compressed; save it as plain SVG or DXF",
}


@dataclass(frozen=True)
class Region:
    """In millimetres, with y up, where the file has it."""

    outline: Path
    holes: tuple[Path, ...] = ()
    decoration: Drawing = field(default_factory=Drawing)
    """The red lines in it, in the ENGRAVE role."""
    fill: str | None = None
    name: str = ""


@dataclass(frozen=True)
class Paint:
    """A filled shape. A point within an odd number of its rings is painted."""

    rings: tuple[Path, ...]
    colour: str


@dataclass(frozen=True)
class Outlines:
    regions: tuple[Region, ...]
    paint: tuple[Paint, ...]
    """Every filled shape of an SVG, in painting order."""
    notes: tuple[str, ...]
    """For the user: what was assumed, and what was left out."""


def read_outlines(
    content: bytes, name: str, *, merge: bool = False, most: int = MOST_OUTLINES
) -> Outlines:
    """A region for each piece. With `merge`, shapes that touch or overlap make one region."""
    sketch = read_sketch(content, name)
    sketch.limit(sum(len(trace.path.points) for trace in sketch.traces), MOST_POINTS, "points")
    lines = [trace for trace in sketch.traces if not trace.is_red_line]
    red = [trace for trace in sketch.traces if trace.is_red_line]
    if red and not lines:
        lines, red = [replace(trace, stroke=BLACK) for trace in red], []
        sketch.notes.append("every line is red, so they were read as outlines")
    gap = WIDEST_GAP * min(1, sketch.size / 100)
    sketch.limit(sum(trace.path.closed for trace in lines), MOST_OUTLINES, "outlines")
    loops = loops_of(lines, gap, sketch)
    sketch.limit(len(loops), MOST_OUTLINES, "outlines")
    found = regions_among(loops, gap, merge, sketch)
    if not found:
        cause = "; ".join(["has no visible outline", *sketch.notes])
        raise sketch.fault(None, "", cause)
    sketch.limit(len(found), most, "pieces")
    red += [patch for loop in found for patch in _red_patches(loop)]
    regions = _merged(found, gap) if merge else [(_region(loop), loop.shape) for loop in found]
    decorated = tuple(_decorated(regions, red, gap, sketch))
    notes = tuple(f"{name}: {note}" for note in dict.fromkeys(sketch.notes))
    return Outlines(decorated, tuple(_paint(sketch.traces)), notes)


def read_sketch(content: bytes, name: str) -> Sketch:
    """Every visible line as it was drawn, with its stroke and fill, before any is joined."""
    if len(content) > MOST_BYTES:
        raise InputError(f"{name}: is larger than the limit of {MOST_BYTES // 10**6} MB")
    for signatures, cause in _OTHER_FORMATS.items():
        if content.startswith(signatures):
            raise InputError(f"{name}: {cause}")
    if not content.strip():
        raise InputError(f"{name}: is empty")
    # Each reader's library is slow to load, so only the one that is needed is.
    if content.lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n").startswith(b"<"):
        from cutgen.files.outlines.from_svg import sketch_of_svg

        return sketch_of_svg(content, name)
    if b"SECTION" not in content.replace(b"\0", b"") and not name.lower().endswith(("dxf", "dwg")):
        raise InputError(f"{name}: is neither an SVG nor a DXF file")
    from cutgen.files.outlines.from_dxf import sketch_of_dxf

    return sketch_of_dxf(content, name)


def _region(loop: Loop) -> Region:
    trace, holes = loop.trace, tuple(hole.trace.path for hole in loop.holes)
    return Region(trace.path, holes, fill=trace.fill, name=trace.name)


def _red_patches(loop: Loop) -> Iterator[Trace]:
    for child in loop.children:
        if child.role == "colour":
            yield from [child.trace] if is_red(child.trace.fill) else []
            yield from _red_patches(child)


def _merged(loops: Sequence[Loop], gap: float) -> list[tuple[Region, BaseGeometry]]:
    """A region that meets no other keeps its outline as it was drawn."""
    shapes = [loop.shape for loop in loops]
    tree, merged = shapely.STRtree(shapes), []
    swollen = shapely.union_all([each.buffer(gap / 4, join_style="mitre") for each in shapes])
    for blob in shapely.get_parts(swollen):
        first, *others = sorted(tree.query(blob, "intersects").tolist())
        region, whole = _region(loops[first]), shapes[first]
        if others or any(hole.crosses for hole in loops[first].holes):
            whole = blob.buffer(-gap / 4, join_style="mitre").simplify(gap / 100)
            for part in shapely.get_parts(whole):
                outline, *holes = map(redrawn, shapely.get_rings(part))
                merged.append((first, Region(outline, tuple(holes), fill=region.fill), part))
        else:
            merged.append((first, region, whole))
    return [(region, shape) for _, region, shape in sorted(merged, key=lambda each: each[0])]


def _decorated(
    regions: Sequence[tuple[Region, BaseGeometry]], red: list[Trace], gap: float, sketch: Sketch
) -> Iterator[Region]:
    """A red line that runs over several regions is shared out among them."""
    lines = [line_of(trace.path) for trace in red]
    tree, unused = shapely.STRtree(lines), set(range(len(red)))
    for region, shape in regions:
        paths: list[Path] = []
        around = shape.buffer(gap) if red else shape
        for index in sorted(tree.query(shape, "intersects").tolist()):
            if around.covers(lines[index]):
                own = [replace(red[index].path, role=ENGRAVE)]
            else:
                own = [p for p in to_paths(lines[index] & shape, ENGRAVE) if p.length > 2 * gap]
            paths += own
            unused -= {index} if own else set()
        yield replace(region, decoration=Drawing(tuple(paths)))
    if unused:
        at = sketch.place(red[min(unused)].path.points[0])
        sketch.notes.append(f"left out: {counted(len(unused), 'red line')} in no piece, as at {at}")


def _paint(traces: Sequence[Trace]) -> Iterator[Paint]:
    for (_, colour), group in groupby(traces, lambda trace: (trace.element, trace.fill)):
        if colour and (rings := tuple(trace.path for trace in group if trace.path.closed)):
            yield Paint(rings, colour)
