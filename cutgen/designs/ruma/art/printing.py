"""The same ornament in ink."""

from collections.abc import Iterator
from typing import NamedTuple

from shapely import Polygon

from cutgen.designs.ruma.art.cloth import Cloth
from cutgen.designs.ruma.art.figures import Figures
from cutgen.designs.ruma.art.ornament import Dyes
from cutgen.drawing.geometry import painted, to_paths
from cutgen.drawing.roles import BLACK, WHITE, Ink, Role
from cutgen.drawing.shapes import Curve, Drawing, Shape

_LINE_WIDTH = 0.35


class Inks(NamedTuple):
    """In one colour the dark ground is left white, to save ink."""

    ground: Role
    cloth: Role
    plate: Role
    deep: Role
    faded: Role
    bright: Role
    pale: Role
    rim: Role
    sign: Role

    @classmethod
    def of(cls, dyes: Dyes) -> "Inks":
        grey = Ink(fill="#999999")
        return cls(
            ground=Role("ground", Ink(fill=dyes.deep), Ink(BLACK, WHITE)),
            cloth=Role("cloth", Ink(fill=dyes.cloth), Ink("#999999", WHITE)),
            plate=Role("plate", Ink(dyes.deep, dyes.cloth, _LINE_WIDTH)),
            deep=Role("deep dye", Ink(fill=dyes.deep), Ink(fill=BLACK)),
            faded=Role("faded dye", Ink(fill=dyes.faded), Ink(fill="#dddddd")),
            bright=Role("bright dye", Ink(fill=dyes.bright), grey),
            pale=Role("undyed", Ink(fill=dyes.cloth), grey),
            rim=Role("rim", Ink(dyes.cloth, width=1.0), Ink(WHITE)),
            sign=Role("sign", Ink(dyes.deep, width=0.6)),
        )


def dyed(outline: Curve, cloth: Cloth, inks: Inks) -> Drawing:
    """A pale border on a dark ground, as wax leaves it, around a coloured field."""
    return Drawing.of(
        Drawing.of(outline).in_role(inks.ground),
        to_paths(cloth.inside.simplify(0.02), inks.cloth),
        printed([*cloth.rules, *cloth.border], inks.pale),
        printed(cloth.field, inks.bright, inks.deep),
    )


def printed(figures: Figures, areas: Role, lines: Role | None = None) -> Iterator[Shape]:
    """Both roles are fills; lines are drawn in that colour."""
    lines = lines or areas
    mono = lines.mono and Ink(lines.mono.fill, width=_LINE_WIDTH)
    pen = Role(f"{lines.name} line", Ink(lines.colour.fill, width=_LINE_WIDTH), mono)
    solids = [figure for figure in figures if isinstance(figure, Polygon)]
    yield from painted((path for each in solids for path in to_paths(each, areas)), areas)
    for figure in figures:
        if not isinstance(figure, Polygon):
            yield from to_paths(figure, pen)
