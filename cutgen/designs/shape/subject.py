"""What is cut up: an outline, with the artwork and the colours that lie on it."""

from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache, reduce

import shapely
from shapely import affinity
from shapely.geometry.base import BaseGeometry

from cutgen.base.errors import InputError, OptionError
from cutgen.base.sources import Source
from cutgen.designs.shape.lettering import word_figure
from cutgen.designs.shape.options import ShapeOptions
from cutgen.dissection.cutting.seams import area_of
from cutgen.dissection.plane.figure import Figure
from cutgen.dissection.reading import read_drawn
from cutgen.drawing.geometry import to_line, to_polygon
from cutgen.drawing.lettering import as_curves
from cutgen.drawing.plane import Box, Move
from cutgen.drawing.shapes import Drawing
from cutgen.drawing.typeface import BOLD, OwnFont, Typeface, printable
from cutgen.files.outlines import Paint

_MOST_DETAILS = 4
_GREYS = 24
"""A fill whose red, green and blue lie so close together has no colour."""


@dataclass(frozen=True, eq=False)
class Subject:
    title: str
    figure: Figure
    artwork: Drawing = field(default_factory=Drawing)
    colours: tuple[tuple[BaseGeometry, str], ...] = ()
    """In painting order."""
    notes: tuple[str, ...] = ()

    @cached_property
    def box(self) -> Box:
        return Drawing.of(self.figure.paths()).bounds

    @cached_property
    def area(self) -> BaseGeometry:
        return area_of(self.figure)

    @property
    def side(self) -> float:
        return max(self.box.width, self.box.height)

    @property
    def is_plain(self) -> bool:
        return not self.artwork.shapes and not self.colours

    @property
    def details(self) -> list[BaseGeometry]:
        """The smallest closed figures of the artwork, as a rule the eyes, with a margin."""
        loops = [to_line(each).convex_hull for each in as_curves(self.artwork) if each.closed]
        small = sorted((each for each in loops if each.length < self.side / 3), key=shapely.length)
        inner = self.area.buffer(-0.2)
        return list(filter(None, (each.buffer(1) & inner for each in small[:_MOST_DETAILS])))

    def at_size(self, side: float) -> "Subject":
        """With the lower left corner of its box at the origin."""
        scale = side / self.side
        move = Move(-self.box.left * scale, -self.box.bottom * scale, scale=scale)
        matrix = [scale, 0, 0, scale, move.dx, move.dy]
        return replace(
            self,
            figure=self.figure.transformed(move),
            artwork=self.artwork.transformed(move),
            colours=tuple((affinity.affine_transform(a, matrix), c) for a, c in self.colours),
        )


def read_subject(options: ShapeOptions) -> Subject:
    try:
        if options.text:
            return _lettered(options.text, options.font and options.font.held())
        return _drawn((options.outline or Source("cat")).held())
    except InputError as error:
        raise OptionError("text" if options.text else "outline", str(error)) from None


@lru_cache(maxsize=16)
def _lettered(typed: str, font: Source | None) -> Subject:
    text = " ".join(printable(typed).split())
    if font is None:
        return Subject(text, word_figure(text, BOLD))
    own = OwnFont(font.name, font.content())
    lacking = [
        each for each in dict.fromkeys(text) if each != " " and not Typeface((own,)).has(each)
    ]
    note = f"{own} has no {' '.join(lacking)}, so cutgen's font stands in"
    return Subject(text, word_figure(text, BOLD.led_by(own)), notes=(note,) * bool(lacking))


@lru_cache(maxsize=16)
def _drawn(source: Source) -> Subject:
    figure, outlines = read_drawn(source)
    artwork = Drawing.of(*(region.decoration for region in outlines.regions))
    # A black silhouette is a way to draw an outline, and no picture.
    paint = outlines.paint if any(_is_colour(each.colour) for each in outlines.paint) else ()
    colours = tuple((_painted_area(each, figure.precision / 10), each.colour) for each in paint)
    title = source.stem if source.is_file else source.name.title()
    return Subject(title, figure, artwork, colours, outlines.notes)


def _is_colour(colour: str) -> bool:
    channels = bytes.fromhex(colour[1:7])
    return max(channels) - min(channels) > _GREYS


def _painted_area(paint: Paint, flatness: float) -> BaseGeometry:
    rings = [ring for ring in paint.rings if len(ring.flattened(flatness)) > 2]
    areas = (to_polygon(ring, tolerance=flatness).buffer(0) for ring in rings)
    nothing: BaseGeometry = shapely.Polygon()
    return reduce(BaseGeometry.symmetric_difference, areas, nothing)
