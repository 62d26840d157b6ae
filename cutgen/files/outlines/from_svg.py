"""What an SVG shows, as traces."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

import shapely
import svgelements
from shapely.geometry.base import BaseGeometry
from svgelements import Color, Matrix

from cutgen.base.errors import InputError
from cutgen.base.wording import counted
from cutgen.drawing.roles import GREY
from cutgen.drawing.shapes import Path
from cutgen.files.outlines.svg_paths import paths_of
from cutgen.files.outlines.svg_tree import parse_svg, referred_to
from cutgen.files.outlines.traces import (
    BITMAP,
    LIVE_TEXT,
    Sketch,
    Trace,
    area_of,
    closed,
    is_red,
    is_white,
    line_of,
    redrawn,
)

_REFERENCE = re.compile(r"""url\(['"]?#([^'")]+)""")


def sketch_of_svg(content: bytes, source: str) -> Sketch:
    sketch = Sketch(source)
    try:
        _Reader(content, sketch).read()
    except InputError:
        raise
    except Exception as error:  # svgelements raises nearly anything on a damaged file.
        cause = " ".join(str(error).split())[:200] or "a path or a number is malformed"
        raise InputError(f"{source}: cannot be read as an SVG file ({cause})") from None
    return sketch


class _Reader:
    def __init__(self, content: bytes, sketch: Sketch) -> None:
        self.sketch = sketch
        self.svg, self.by_id = parse_svg(content, sketch)
        self.upright = Matrix(1, 0, 0, -1, 0, self.svg.height)

    def read(self) -> None:
        shapes = enumerate(self._shapes(self.svg, []))
        traces = [trace for number, each in shapes for trace in self._traces(number, *each)]
        shown = [trace for trace in traces if trace.stroke or trace.fill]
        if shown and (unseen := len(traces) - len(shown)):
            self.sketch.notes.append(f"left out: {counted(unseen, 'shape')} without fill or stroke")
        self.sketch.traces = self._less_background(shown or traces)

    def _shapes(
        self, element: Any, clips: list[BaseGeometry]
    ) -> Iterator[tuple[Any, list[BaseGeometry]]]:
        """Those that are visible, each with the clipping paths that apply to it."""
        values = element.values
        if values.get("opacity", "").strip() in ("0", "0.0"):
            return
        if clip := self._clip(element):
            clips = [*clips, clip]
        if isinstance(element, svgelements.Group | svgelements.Use):
            for child in element:
                yield from self._shapes(child, clips)
        elif values.get("visibility") in ("hidden", "collapse"):
            return
        elif isinstance(element, svgelements.Shape):
            if _REFERENCE.match(values.get("mask", "")):
                raise self._fault(element, "is masked; release the mask, or use a clipping path")
            yield element, clips
        elif isinstance(element, svgelements.Image):
            raise self._fault(element, BITMAP)
        elif isinstance(element, svgelements.Text) and element.text:
            raise self._fault(element, LIVE_TEXT, element.text)

    def _traces(self, number: int, shape: Any, clips: Sequence[BaseGeometry]) -> list[Trace]:
        stroke, fill = self._colour(shape, "stroke"), self._colour(shape, "fill")
        paths = list(paths_of(shape, shape.transform * self.upright))
        if fill and not stroke:
            paths = list(map(_filled, paths))
        for clip in clips:
            paths = _clipped(paths, clip)
        return [Trace(path, number, _name(shape), stroke, fill) for path in paths]

    def _colour(self, shape: Any, paint: str) -> str | None:
        if reference := _REFERENCE.match(shape.values.get(paint, "")):
            return self._first_stop(reference[1])
        colour = getattr(shape, paint)
        return colour.hexrgb if colour is not None and colour.alpha else None

    def _first_stop(self, name: str) -> str:
        """A gradient is kept as its first colour."""
        gradient = self.by_id.get(name)
        if gradient is not None and not len(gradient):
            gradient = referred_to(gradient, self.by_id)
        if gradient is None or (stop := gradient.find("stop")) is None:
            return GREY
        styled = re.search(r"stop-color:\s*([^;]+)", stop.get("style", ""))
        return Color(styled[1] if styled else stop.get("stop-color", "black")).hexrgb or GREY

    def _clip(self, element: Any) -> BaseGeometry | None:
        reference = _REFERENCE.match(element.values.get("clip-path", ""))
        if not reference or not (clip := self.svg.get_element_by_id(reference[1])):
            return None
        # svgelements puts a clipping path on the page, but it belongs where its user is.
        onto = ~Matrix(self.svg.viewbox_transform) * Matrix(element.values["transform"])
        shapes = [
            shape
            for child in clip
            for shape in (child.select() if isinstance(child, svgelements.Use) else [child])
            if isinstance(shape, svgelements.Shape)
        ]
        outlines = (paths_of(each, each.transform * onto * self.upright) for each in shapes)
        return shapely.union_all([_inside([_filled(p) for p in paths]) for paths in outlines])

    def _less_background(self, traces: list[Trace]) -> list[Trace]:
        """Canva and others put a rectangle of the page's colour behind everything."""
        page = shapely.box(0, 0, self.svg.width, self.svg.height)
        while len(traces) > 1:
            first, *others = traces
            if first.stroke or not first.path.closed or first.element == others[0].element:
                break
            hides = is_white(first.fill) or any(
                each.fill and not is_white(each.fill) and not is_red(each.stroke) for each in others
            )
            if not hides or (page & _inside([first.path])).area < 0.99 * page.area:
                break
            traces = others
            self.sketch.notes.append("left out: a background that fills the page")
        return traces

    def _fault(self, element: Any, cause: str, name: str = "") -> InputError:
        corner = svgelements.Point(getattr(element, "x", 0) or 0, getattr(element, "y", 0) or 0)
        x, y = corner * (element.transform * self.upright)
        return self.sketch.fault((x, y), name or _name(element), cause)


def _name(element: Any) -> str:
    return str(element.values["attributes"].get("name") or element.id or "")


def _filled(path: Path) -> Path:
    """A fill closes a path that was left open."""
    if path.closed or (len(path.points) < 3 and not path.bulges):
        return path
    if path.points[0] == path.points[-1]:
        return closed(path)
    return replace(path, closed=True)


def _inside(paths: Sequence[Path]) -> BaseGeometry:
    inside: BaseGeometry = shapely.Polygon()
    for path in paths:
        if path.closed and len(path.flattened()) > 2:
            inside ^= area_of(path).buffer(0)
    return inside


def _clipped(paths: list[Path], clip: BaseGeometry) -> list[Path]:
    """Exporters clip to a box that is rounded a little too tight, which is meant to cut nothing."""
    box = paths[0].bounds if paths else None
    margin = 0.003 * max(box.width, box.height) if box else 0
    if all(clip.buffer(margin, join_style="mitre").covers(line_of(path)) for path in paths):
        return paths
    areas = shapely.get_parts(_inside(paths) & clip)
    lines = [ring for area in areas for ring in shapely.get_rings(area)]
    for path in paths:
        lines += [] if path.closed else list(shapely.get_parts(line_of(path) & clip))
    return [redrawn(line) for line in lines if line.length]
