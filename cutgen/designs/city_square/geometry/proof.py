"""What must hold before a village is issued."""

import math
from itertools import combinations

import shapely
from shapely import Polygon

from cutgen.designs.city_square.geometry.plan import Plan
from cutgen.designs.city_square.geometry.surround import dead_ends_around, surroundings
from cutgen.dissection.assembler import assemble
from cutgen.dissection.difficulty import dead_ends
from cutgen.dissection.plane.figure import Figure
from cutgen.dissection.polygons.handling import (
    NARROWEST_PIECE,
    SHARPEST_ANGLE,
    THINNEST_NECK,
    least_width,
    sharpest_angle,
    thinnest_neck,
)
from cutgen.dissection.polygons.likeness import LEAST_DIFFERENCE, Stencil, alike
from cutgen.dissection.polygons.outlines import area

SAW_TOLERANCE = 0.5


def count_solutions(plan: Plan, tolerance: float = 0.0, most: int | None = None) -> int:
    """By a search that is given the upright outlines and the size of the square, and no more."""
    if plan.is_plaza:
        return len(surroundings(plan.outlines, plan.side, tolerance, most))
    return _fillings(plan, plan.side, tolerance, most)


def count_dead_ends(plan: Plan, most: int | None = None) -> int:
    """A solid square's count stops at `most`."""
    if plan.is_plaza:
        return dead_ends_around(plan.outlines, plan.side)
    return dead_ends(plan.outlines, Figure.rectangle(plan.side, plan.side), most=most)


def fault_of_shape(plan: Plan, least_difference: float = LEAST_DIFFERENCE) -> str | None:
    """What is wrong at any size, if anything."""
    if not all(Polygon(outline).is_valid for outline in plan.outlines):
        return "an outline crosses itself"
    if min(map(sharpest_angle, plan.outlines)) < SHARPEST_ANGLE:
        return f"a corner is sharper than {SHARPEST_ANGLE:g} degrees"
    if not makes_its_square(plan):
        return "the houses do not make the square"
    reach = max(shapely.minimum_bounding_radius(Polygon(each)) for each in plan.outlines) * 1.3
    stencils = [Stencil(outline, reach) for outline in plan.outlines]
    if any(alike(*pair, least_difference) for pair in combinations(stencils, 2)):
        return "two houses are alike"
    return None


def fault_of_size(plan: Plan, tolerance: float = SAW_TOLERANCE) -> str | None:
    """What is wrong that a larger size would mend, if anything."""
    if min(map(thinnest_neck, plan.outlines)) < THINNEST_NECK - 1e-9:
        return f"a house has a neck under {THINNEST_NECK:g} mm"
    if min(map(least_width, plan.outlines)) < NARROWEST_PIECE - 1e-9:
        return f"a house is under {NARROWEST_PIECE:g} mm wide"
    if count_solutions(plan, tolerance, most=2) != 1:
        return "a wrong assembly comes too near to fitting"
    if plan.is_plaza and _fills_a_square(plan, tolerance):
        return "the houses come too near to filling a solid square"
    return None


def makes_its_square(plan: Plan) -> bool:
    """Whether the houses, each moved to its place, leave no gap and do not overlap."""
    houses = [Polygon(plot.placed) for plot in plan.plots]
    whole, square = shapely.union_all(houses), shapely.box(0, 0, plan.side, plan.side)
    overlap = sum(house.area for house in houses) - whole.area
    if plan.is_plaza:
        parts = shapely.get_parts(whole.buffer(1e-9))
        holes = [Polygon(ring) for part in parts for ring in part.interiors]
        whole = shapely.union_all(holes)
    return overlap + whole.symmetric_difference(square).area < 1e-4


def _fills_a_square(plan: Plan, tolerance: float) -> bool:
    side = math.sqrt(sum(map(area, plan.outlines)))
    return bool(_fillings(plan, side, tolerance, most=1))


def _fillings(plan: Plan, side: float, tolerance: float, most: int | None) -> int:
    """Never on a lattice, which would say nothing of a house laid off it."""
    square = Figure.rectangle(side, side)
    found = assemble(
        plan.outlines, square, tolerance=tolerance, most=most, keep=0, use_lattice=False
    )
    return found.count
