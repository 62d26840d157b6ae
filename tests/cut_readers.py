"""Cut files read back without the libraries that wrote them."""

import math
from io import BytesIO
from itertools import pairwise
from typing import NamedTuple

import shapely
import svgelements


class Entity(NamedTuple):
    kind: str
    layer: str
    colour: int
    closed: bool
    vertices: list
    """x, y and bulge; or a circle's centre and radius."""

    @property
    def points(self):
        if self.kind == "CIRCLE":
            ((x, y, radius),) = self.vertices
            return list(shapely.Point(x, y).buffer(radius, quad_segs=90).exterior.coords)
        points = [self.vertices[0][:2]]
        for start, end in pairwise(self.vertices + self.vertices[: self.closed]):
            points += [*_arc(complex(*start[:2]), complex(*end[:2]), start[2]), end[:2]]
        return points

    @property
    def line(self):
        return shapely.LineString(self.points)

    @property
    def polygon(self):
        assert self.closed
        return shapely.Polygon(self.points)


def _arc(start, end, bulge, steps=90):
    if not bulge:
        return []
    sweep = 4 * math.atan(bulge)
    turn = complex(math.cos(sweep), math.sin(sweep))
    center = (end - start * turn) / (1 - turn)
    angles = [sweep * step / steps for step in range(1, steps)]
    points = [center + (start - center) * complex(math.cos(at), math.sin(at)) for at in angles]
    return [(point.real, point.imag) for point in points]


class Dxf:
    """A DXF is pairs of lines: a group code and its value."""

    def __init__(self, content):
        lines = content.decode("ascii").splitlines()
        self.header, self.layers, self.entities = {}, {}, []
        records = []
        for code, value in zip(map(int, lines[::2]), lines[1::2], strict=True):
            if code in (0, 9):
                records.append((value, []))
            else:
                records[-1][1].append((code, value))
        section = None
        for name, tags in records:
            if name == "SECTION":
                section = tags[0][1]
            elif name.startswith("$"):
                self.header[name] = [value for _, value in tags]
            elif name == "LAYER":
                self.layers[dict(tags)[2]] = int(dict(tags)[62])
            elif section == "ENTITIES" and name not in ("SEQEND", "ENDSEC", "EOF"):
                self._add(name, tags)

    def _add(self, kind, tags):
        fields, vertices = dict(tags), []
        for code, value in tags:
            if code == 10:
                vertices.append([float(value), 0.0, 0.0])
            elif code in (20, 40, 42) and vertices:
                vertices[-1][1 if code == 20 else 2] = float(value)
        if kind == "VERTEX":
            self.entities[-1].vertices.extend(map(tuple, vertices))
        else:
            closed = kind == "CIRCLE" or bool(int(fields.get(70, 0)) & 1)
            vertices = [] if kind == "POLYLINE" else list(map(tuple, vertices))
            self.entities.append(Entity(kind, fields[8], int(fields[62]), closed, vertices))

    def on(self, layer):
        return [entity for entity in self.entities if entity.layer == layer]

    @property
    def cut_bounds(self):
        return tuple(shapely.total_bounds([entity.line for entity in self.on("CUT")]))


def svg_shapes(content):
    document = svgelements.SVG.parse(BytesIO(content), ppi=96)
    return [each for each in document.elements() if isinstance(each, svgelements.Shape)]


def svg_size(content):
    """Of the lines, in millimetres, as a browser would show them."""
    boxes = [shape.bbox() for shape in svg_shapes(content)]
    return tuple(
        side * 25.4 / 96
        for side in size(
            shapely.MultiPoint([corner for box in boxes for corner in (box[:2], box[2:])]).bounds
        )
    )


def size(bounds):
    left, bottom, right, top = bounds
    return right - left, top - bottom
