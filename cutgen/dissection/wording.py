"""An assembler's result in words, each claim as strong as its proof."""

from cutgen.base.lengths import format_length
from cutgen.base.wording import counted
from cutgen.dissection.assembler import Assemblies, Method
from cutgen.dissection.plane.figure import Figure
from cutgen.dissection.reading import PieceSet
from cutgen.dissection.tiling.lattice import ROUNDING


def verdict(found: Assemblies) -> str:
    """`exactly 1 solution`, `at least 20 solutions`, `no solution`."""
    if not found.count:
        return "no solution" if found.exact else "no solution found"
    amount = "at least " if not found.is_complete else "exactly " if found.count == 1 else ""
    return amount + counted(found.count, "solution")


def how_known(found: Assemblies, pieces: PieceSet, target: Figure) -> str:
    drift = format_length(ROUNDING * target.precision, 3)
    moved = f"The corners lie within {drift} of a lattice, and were moved onto it. "
    return moved * found.is_straightened + _method(found, pieces, target)


def _method(found: Assemblies, pieces: PieceSet, target: Figure) -> str:
    within = format_length(target.precision, 3)
    if found.method is Method.AREA:
        areas = f"The pieces cover {pieces.area:,.1f} mm² and the target {target.area:,.1f} mm²"
        factor = (pieces.area / target.area) ** 0.5
        return f"{areas}. Nothing is scaled; the target would have to be drawn at {factor:.2%}."
    if found.method is Method.NEAR_MISSES:
        return "Near misses are counted too. This search tries the likely positions, not all."
    if not found.lattice:
        searched = f"Searched geometrically, with points within {within} taken as one."
        if found.is_complete:
            return searched
        return f"{searched} A space without a corner was met, where solutions can be missed."
    step = format_length(found.lattice.unit)
    lattice = f"Counted in integers on a lattice of {found.lattice.pattern.name}, {step} a step."
    beyond = {
        Method.LATTICE: "No piece can lie off it.",
        Method.LATTICE_AND_GEOMETRY: f"A search to within {within} found nothing more off it.",
        Method.LATTICE_ONLY: "Solutions with a piece off the lattice were not looked for.",
    }
    return f"{lattice} {beyond[found.method]}"
