"""A frame that holds the finished puzzle, and the base that makes a tray of it."""

import shapely
from shapely import Polygon

from cutgen.base.errors import ProofError
from cutgen.designs.city_square.art.pictures import paving
from cutgen.designs.city_square.geometry.plan import Plan
from cutgen.drawing.parts import Part
from cutgen.drawing.plane import Box
from cutgen.drawing.roles import CUT, ENGRAVE
from cutgen.drawing.shapes import Drawing, label, rectangle
from cutgen.drawing.typeface import SERIF


def frame(plan: Plan, clearance: float) -> Part:
    opening = _opening(plan, clearance)
    room = shapely.box(*opening.grown(1e-6 - clearance))
    if not all(room.contains(Polygon(plot.placed)) for plot in plan.plots):
        raise ProofError("the houses do not fit their frame")
    rim, (middle, _) = _rim(opening), opening.center
    title = label("City square", (middle, opening.bottom - rim / 2), rim * 0.55, ENGRAVE, SERIF)
    top_rim = Box(opening.left, opening.top, opening.right, opening.top + rim)
    return Part(
        "frame",
        rectangle(opening.grown(rim), CUT, rim / 2),
        holes=(rectangle(opening, CUT),),
        decoration=Drawing.of(title),
        label_box=top_rim.grown(-rim / 4),
    )


def base(plan: Plan, clearance: float) -> Part:
    marks = paving(plan.side).engraving if plan.is_plaza else Drawing()
    return Part("base", frame(plan, clearance).outline, decoration=marks)


def _opening(plan: Plan, clearance: float) -> Box:
    """Square and centred, even around a plaza: a closer fit would show where each house goes."""
    points = [point for plot in plan.plots for point in plot.placed]
    beyond = max(max(-each, each - plan.side) for point in points for each in point)
    return Box(0, 0, plan.side, plan.side).grown(beyond + clearance)


def _rim(opening: Box) -> float:
    return max(8, round(opening.width / 10))
