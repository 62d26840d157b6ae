"""What an SVG and a DXF have in common: lines of some colour, open or closed, in millimetres."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from shapely import LineString, Polygon

from cutgen.base.errors import InputError
from cutgen.base.lengths import format_number
from cutgen.drawing.fitting import fitted
from cutgen.drawing.plane import Box, Point
from cutgen.drawing.roles import CUT
from cutgen.drawing.shapes import Path

MOST_LINES = 20_000
MOST_POINTS = 50_000


@dataclass(frozen=True)
class Trace:
    path: Path
    element: int
    """Traces of one compound path share this number. Later elements are painted over earlier."""
    name: str = ""
    stroke: str | None = None
    fill: str | None = None

    @property
    def is_red_line(self) -> bool:
        return is_red(self.stroke)


@dataclass
class Sketch:
    """The traces of a file. The y axis points up, whichever way the file has it."""

    source: str
    page_top: float | None = None
    """Given if the user's program measures down from there."""
    traces: list[Trace] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    def place(self, at: Point) -> str:
        y = at[1] if self.page_top is None else self.page_top - at[1]
        return f"({format_number(at[0], 1)}, {format_number(y, 1)}) mm"

    def fault(self, at: Point | None, name: str, cause: str) -> InputError:
        where = [*([f"'{name[:40]}'"] if name else []), *([f"at {self.place(at)}"] if at else [])]
        return InputError(": ".join(filter(None, [self.source, " ".join(where), cause])))

    def limit(self, count: int, most: int, what: str) -> None:
        if count > most:
            raise self.fault(None, "", f"has more than the limit of {most:,} {what}; simplify it")

    @property
    def size(self) -> float:
        box = Box.around(corner for each in self.traces for corner in each.path.bounds.corners)
        return max(box.width, box.height)


LIVE_TEXT = "is live text, which has no outline; convert it to paths or delete it"
BITMAP = "is a bitmap, which has no outline; trace it or delete it"


def is_red(colour: str | None) -> bool:
    """Pure red, and the reds of common palettes, but no orange, pink or brown."""
    red, green, blue = bytes.fromhex((colour or "#000000")[1:7])
    return red >= 160 and max(green, blue) <= 0.36 * red


def is_white(colour: str | None) -> bool:
    return min(bytes.fromhex((colour or "#000000")[1:7])) >= 250


def fineness(points: Iterable[Point]) -> float:
    """How far a line may be moved to describe it in fewer arcs. Small drawings get enlarged."""
    box = Box.around(points)
    return min(max(4e-5 * math.hypot(box.width, box.height), 1e-6), 0.005)


def closed(path: Path) -> Path:
    """Its last point gives way to its first."""
    return replace(path, points=path.points[:-1], bulges=path.bulges[:-1], closed=True)


def chained(paths: Sequence[Path]) -> Path:
    """Open paths end to end, each ending where the next begins."""
    points = [point for path in paths for point in path.points[:-1]]
    bulges = [b for path in paths for b in (path.bulges or [0.0] * len(path.points))[:-1]]
    return Path((*points, paths[-1].points[-1]), CUT, False, (*bulges, 0.0) if any(bulges) else ())


def redrawn(line: LineString) -> Path:
    """One of shapely's lines or rings, with its arcs restored."""
    points = [(point[0], point[1]) for point in line.coords]
    path = fitted(points, fineness(points), CUT)
    return closed(path) if line.is_closed else path


def line_of(path: Path) -> LineString:
    points = path.flattened(fineness(path.bounds.corners) / 4)
    return LineString(points + points[: path.closed])


def area_of(path: Path) -> Polygon:
    return Polygon(line_of(path).coords)
