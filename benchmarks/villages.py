"""Villages of each grade that nothing was tuned to: their checks, likeness, dead ends and cost."""

import argparse
import sys
from collections import Counter
from statistics import median
from time import process_time
from typing import NamedTuple

from cutgen.designs.city_square import DESIGN
from cutgen.designs.city_square.dice import Dice
from cutgen.designs.city_square.geometry.plan import Plan
from cutgen.designs.city_square.geometry.proof import (
    SAW_TOLERANCE,
    count_solutions,
    fault_of_shape,
    fault_of_size,
)
from cutgen.designs.city_square.geometry.twins import alike_pairs, stencils
from cutgen.designs.city_square.geometry.village import SEARCH_TOLERANCE, find_village
from cutgen.designs.city_square.options import VILLAGE_NUMBERS
from cutgen.designs.make import make
from cutgen.dissection.assembler import assemble
from cutgen.dissection.plane.figure import Figure
from cutgen.dissection.polygons.handling import sharpest_angle, thinnest_neck
from cutgen.drawing.plane import Box, polar

GRADES = "easy", "medium", "hard"
FILES_TIMED = 7


class Measures(NamedTuple):
    cells: dict[str, str]
    all_proven: bool
    dead_ends: float
    alike: float
    finding: float


def passes(plan: Plan) -> bool:
    return not (fault_of_shape(plan) or fault_of_size(plan)) and count_solutions(plan) == 1


def still_assembles(plan: Plan, dice: Dice) -> bool:
    """With every corner badly sawn."""
    pieces = [
        [polar(SAW_TOLERANCE, dice.roll(0, 359), corner) for corner in outline]
        for outline in plan.outlines
    ]
    square = Figure.rectangle(plan.side, plan.side)
    return bool(assemble(pieces, square, tolerance=SEARCH_TOLERANCE, most=1).count)


def seconds_to_write(number: int, houses: int, grade: str) -> float:
    """For a village that has been found and counted already, and is remembered."""
    start = process_time()
    assert make(DESIGN, {"village": number, "houses": houses, "difficulty": grade}).files
    return process_time() - start


def measure(numbers: tuple[int, ...], houses: int, grade: str) -> Measures:
    villages, finding = [], []
    for number in numbers:
        start = process_time()
        # As the design calls it, so that it is remembered.
        villages.append(find_village(number, houses, "solid", False, grade))
        finding.append(process_time() - start)
    dead_ends = [village.dead_ends for village in villages]
    writing = median(seconds_to_write(number, houses, grade) for number in numbers[:FILES_TIMED])
    plans, dice = [village.plan for village in villages], Dice("sawing")
    outlines = [outline for plan in plans for outline in plan.outlines]
    sides = [side for box in map(Box.around, outlines) for side in (box.width, box.height)]
    alike = len(alike_pairs({village.number: stencils(village) for village in villages}))
    share = alike / max(1, len(numbers) * (len(numbers) - 1) // 2)
    standing = sorted(Counter(plan.standing for plan in plans).items())
    proven, typical = sum(map(passes, plans)), median(dead_ends)
    cells = {
        "Villages that pass every check": str(proven),
        "Fits still found with every corner 0.5 mm out": str(
            sum(still_assembles(plan, dice) for plan in plans)
        ),
        "Dead ends, median (range)": f"{typical:g} ({min(dead_ends)} to {max(dead_ends)})",
        "Floors on the edge (villages)": ", ".join(f"{each} ({count})" for each, count in standing),
        "Pairs of villages that are alike": f"{alike} ({share:.2%})",
        "Sides of the houses' boxes": f"{min(sides):.0f} to {max(sides):.0f} mm",
        "Thinnest neck": f"{min(map(thinnest_neck, outlines)):.1f} mm",
        "Sharpest corner": f"{min(map(sharpest_angle, outlines)):.0f}°",
        "Finding and proving, median": f"{median(finding) * 1000:.0f} ms",
        "Drawing and writing the files, median": f"{writing * 1000:.0f} ms",
        "Finding / writing, median": f"{median(finding) / writing:.1f}x",
        "Finding / writing, slowest village": f"{max(finding) / writing:.1f}x",
    }
    return Measures(cells, proven == len(plans), typical, share, max(finding) / writing)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--village", type=VILLAGE_NUMBERS.read, default="5001-5100")
    parser.add_argument("--houses", type=int, default=4)
    given = parser.parse_args()
    easy, medium, hard = grades = [measure(given.village, given.houses, each) for each in GRADES]
    print(f"| Villages {VILLAGE_NUMBERS.write(given.village)} | {' | '.join(GRADES)} |")
    print("|---|---|---|---|")
    for name in easy.cells:
        print(f"| {name} | {' | '.join(grade.cells[name] for grade in grades)} |")
    targets = {
        "every village passes every check": all(grade.all_proven for grade in grades),
        "3x the dead ends of easy": min(medium.dead_ends, hard.dead_ends) >= 3 * easy.dead_ends,
        "under 1% of hard pairs alike": hard.alike < 0.01,
        "finding a hard village takes at most 5x its writing": hard.finding <= 5,
    }
    for target, met in targets.items():
        print(f"{'Met' if met else 'Missed'}: {target}")
    return 0 if all(targets.values()) else 1


if __name__ == "__main__":
    sys.exit(main())
