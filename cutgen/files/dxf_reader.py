"""Any program's DXF as plain polylines, in millimetres."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy
from ezdxf.math import Matrix44
from numpy.typing import NDArray

from cutgen.base.errors import InputError
from cutgen.base.lengths import INCH
from cutgen.drawing.plane import Point
from cutgen.drawing.shapes import FLATNESS
from cutgen.files.dxf_curves import FARTHEST, flattened, is_curve, limit_points
from cutgen.files.dxf_loader import Loaded, load_document
from cutgen.files.dxf_pens import OUTERMOST, Pen, Pens

MOST_ENTITIES = 200_000
DEEPEST_BLOCK = 32

_SURVEY_FOOT = 1_200_000 / 3937
# The codes of $INSUNITS, each with its name and its length in millimetres.
_UNITS = {
    1: ("in", INCH),
    2: ("ft", 12 * INCH),
    3: ("mi", 63_360 * INCH),
    4: ("mm", 1.0),
    5: ("cm", 10.0),
    6: ("m", 1000.0),
    7: ("km", 1e6),
    8: ("microinch", INCH / 1e6),
    9: ("mil", INCH / 1000),
    10: ("yd", 36 * INCH),
    11: ("angstrom", 1e-7),
    12: ("nm", 1e-6),
    13: ("micron", 0.001),
    14: ("dm", 100.0),
    15: ("dam", 1e4),
    16: ("hm", 1e5),
    17: ("Gm", 1e12),
    18: ("au", 1.495978707e14),
    19: ("light year", 9.4607304725808e18),
    20: ("parsec", 3.0856775814914e19),
    21: ("US survey ft", _SURVEY_FOOT),
    22: ("US survey in", _SURVEY_FOOT / 12),
    23: ("US survey yd", _SURVEY_FOOT * 3),
    24: ("US survey mi", _SURVEY_FOOT * 5280),
}
MILLIMETRES = dict(_UNITS.values())

_TEXTS = {"TEXT", "MTEXT", "ATTRIB", "DIMENSION", "ARC_DIMENSION", "MULTILEADER", "MLEADER"}


class Stroke(NamedTuple):
    points: NDArray[numpy.float64]
    """A closed stroke repeats its first point."""
    pen: Pen
    is_closed_spline: bool = False
    """By its flag, which its points may belie."""


class Stray(NamedTuple):
    """An entity that gave no stroke."""

    kind: str
    at: Point | None


@dataclass
class DxfContent:
    declared_unit: str | None
    can_declare_unit: bool
    """R12 cannot."""
    has_decimal_commas: bool
    damaged: list[Stray]
    strokes: list[Stroke] = field(default_factory=list)
    """In millimetres, like every position here."""
    texts: list[Stray] = field(default_factory=list)
    hidden: list[Stray] = field(default_factory=list)
    unread: list[Stray] = field(default_factory=list)
    external: list[Stray] = field(default_factory=list)
    """References to other files, each with that file's name as its kind."""


def read_dxf(content: bytes, source: str, unit: str | None = None) -> DxfContent:
    """The model space with its blocks expanded. A `unit` given here overrules the file."""
    try:
        return _Reader(load_document(content), unit).read()
    except InputError as error:
        raise InputError(f"{source}: {error}") from None
    except Exception as error:  # ezdxf raises nearly anything on a damaged file.
        cause = " ".join(str(error).split())[:200] or type(error).__name__
        raise InputError(f"{source}: cannot be read as a DXF file ({cause})") from None


class _Reader:
    def __init__(self, loaded: Loaded, unit: str | None) -> None:
        self._document = document = loaded.document
        declared, _ = _UNITS.get(document.header.get("$INSUNITS", 0), (None, 0))
        self._scale = MILLIMETRES[unit or declared or "mm"]
        damaged = [Stray(kind, None) for kind in loaded.lost]
        self._content = DxfContent(
            declared, document.dxfversion > "AC1009", loaded.has_decimal_commas, damaged
        )
        self._pens = Pens(document)
        self._block_sizes: dict[str, int] = {}
        self._points = 0

    def read(self) -> DxfContent:
        entities = self._document.modelspace()
        if self._expanded_size(entities, ()) > MOST_ENTITIES:
            raise InputError(f"has more than {MOST_ENTITIES:,} entities, counting those in blocks")
        self._add_all(entities, Matrix44.scale(self._scale), OUTERMOST)
        return self._content

    def _expanded_size(self, entities: Iterable[Any], inside: tuple[str, ...]) -> int:
        """Counted before anything is expanded, since a few nested blocks can hold billions."""
        return sum(
            _copies(entity) * (1 + self._block_size(entity, inside))
            if entity.dxftype() == "INSERT"
            else 1
            for entity in entities
        )

    def _block_size(self, insert: Any, inside: tuple[str, ...]) -> int:
        name = insert.dxf.name
        if name in inside:
            raise InputError(f"the block {name!r} contains itself")
        if len(inside) >= DEEPEST_BLOCK:
            raise InputError(f"has blocks nested more than {DEEPEST_BLOCK} deep")
        if name not in self._block_sizes:
            if insert.block() is None:
                raise InputError(f"uses the block {name!r}, which it does not define")
            self._block_sizes[name] = self._expanded_size(insert.block(), (*inside, name))
        return self._block_sizes[name] + len(insert.attribs)

    def _add_all(self, entities: Iterable[Any], matrix: Matrix44, outer: Pen) -> None:
        for entity in entities:
            kind = entity.dxftype()
            if _draws_nothing(entity):
                continue
            if not hasattr(entity, "graphic_properties"):
                self._content.unread.append(Stray(kind, None))
                continue
            pen = self._pens.of(entity, outer)
            if self._pens.hides(entity, pen):
                self._content.hidden.append(_stray(entity, matrix))
            elif kind == "INSERT":
                self._add_block(entity, matrix, pen)
            elif kind in _TEXTS:
                self._content.texts.append(_stray(entity, matrix))
            elif is_curve(entity):
                self._add_curve(entity, matrix, pen)
            else:
                self._content.unread.append(_stray(entity, matrix))

    def _add_block(self, insert: Any, matrix: Matrix44, pen: Pen) -> None:
        block = insert.block()
        if block.block.is_xref or block.block.is_xref_overlay:
            name = self._pens.name(block.block.dxf.xref_path or block.name)
            self._content.external.append(_stray(insert, matrix)._replace(kind=name))
        for copy in insert.multi_insert() if _copies(insert) > 1 else [insert]:
            self._add_all(block, copy.matrix44() @ matrix, pen)
            self._add_all(copy.attribs, matrix, pen)

    def _add_curve(self, entity: Any, matrix: Matrix44, pen: Pen) -> None:
        stretch = max(matrix.ux.magnitude, matrix.uy.magnitude, 1e-9)
        points = flattened(entity, FLATNESS / stretch)
        self._points += len(points)
        limit_points(self._points)
        if len(points) == 1:
            points = points.repeat(2, axis=0)
        if len(points):
            matrix.transform_array_inplace(points, 3)
            if not (abs(points) < FARTHEST * max(1, self._scale)).all():
                raise InputError(f"has a {entity.dxftype()} with an impossible coordinate")
            is_closed_spline = entity.dxftype() == "SPLINE" and entity.closed
            self._content.strokes.append(Stroke(points[:, :2], pen, is_closed_spline))


def _draws_nothing(entity: Any) -> bool:
    kind = entity.dxftype()
    if kind in ("TEXT", "MTEXT", "ATTRIB"):
        return (kind == "ATTRIB" and entity.is_invisible) or not _wording(entity).strip()
    return kind in ("ATTDEF", "VIEWPORT")


def _wording(text: Any) -> str:
    is_long = text.dxftype() == "ATTRIB" and text.has_embedded_mtext_entity
    return str(text.plain_mtext() if is_long else text.plain_text())


def _copies(insert: Any) -> int:
    return int(max(1, insert.dxf.row_count) * max(1, insert.dxf.column_count))


def _stray(entity: Any, matrix: Matrix44) -> Stray:
    for name in ("insert", "text_midpoint", "location", "center", "start"):
        if entity.dxf.is_supported(name) and entity.dxf.hasattr(name):
            at = entity.dxf.get(name)
            in_own_plane = entity.dxftype() in ("TEXT", "ATTRIB", "INSERT", "CIRCLE", "ARC")
            x, y, _ = matrix.transform(entity.ocs().to_wcs(at) if in_own_plane else at)
            return Stray(entity.dxftype(), (x, y) if math.isfinite(x + y) else None)
    return Stray(entity.dxftype(), None)
