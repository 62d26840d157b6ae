"""Villages 201 to 400, which nothing was tuned to: every check, likeness, and the proof's cost."""

import sys
from itertools import combinations
from statistics import median
from time import process_time

from cutgen.designs.city_square import DESIGN
from cutgen.designs.city_square.art.volumes import read_building
from cutgen.designs.city_square.dice import Dice
from cutgen.designs.city_square.geometry.handling import sharpest_angle, thinnest_neck
from cutgen.designs.city_square.geometry.likeness import Stencil, pair_off
from cutgen.designs.city_square.geometry.outlines import Outline
from cutgen.designs.city_square.geometry.plan import Plan
from cutgen.designs.city_square.geometry.proof import (
    SAW_TOLERANCE,
    count_solutions,
    fault_of_shape,
    fault_of_size,
)
from cutgen.designs.city_square.geometry.village import SEARCH_TOLERANCE, find_village
from cutgen.designs.make import make
from cutgen.dissection.assembler import assemble
from cutgen.dissection.figure import Figure
from cutgen.drawing.plane import Box, polar

NUMBERS = range(201, 401)
FILES_TIMED = 8


def passes(plan: Plan) -> bool:
    return not (fault_of_shape(plan) or fault_of_size(plan)) and count_solutions(plan) == 1


def badly_sawn(outline: Outline, dice: Dice) -> Outline:
    return tuple(polar(SAW_TOLERANCE, dice.roll(0, 359), corner) for corner in outline)


def still_assembles(plan: Plan, dice: Dice) -> bool:
    pieces = [badly_sawn(outline, dice) for outline in plan.outlines]
    return bool(
        assemble(
            pieces, Figure.rectangle(plan.side, plan.side), tolerance=SEARCH_TOLERANCE, most=1
        ).count
    )


def features(outline: Outline) -> set[str]:
    building = read_building(outline)
    return {volume.kind for volume in building.volumes} | {"chimney" for _ in building.chimneys}


def seconds_to_write(number: int) -> float:
    """For a village that has been found already, and is remembered."""
    start = process_time()
    make(DESIGN, {"village": number})
    return process_time() - start


def main() -> int:
    plans, finding = [], []
    for number in NUMBERS:
        start = process_time()
        # As the design calls it, so that it is remembered.
        plans.append(find_village(number, 4, "solid", False).plan)
        finding.append(process_time() - start)
    writing = median(map(seconds_to_write, NUMBERS[:FILES_TIMED]))

    houses = [outline for plan in plans for outline in plan.outlines]
    sides = [side for box in map(Box.around, houses) for side in (box.width, box.height)]
    sets = [[Stencil(outline, reach=65) for outline in plan.outlines] for plan in plans]
    pairs = combinations(zip(NUMBERS, sets, strict=True), 2)
    twins = [f"{a} and {b}" for (a, one), (b, other) in pairs if pair_off(one, other)]
    mixes = len({frozenset().union(*map(features, plan.outlines)) for plan in plans})
    proven = sum(map(passes, plans))
    dice = Dice("sawing")
    seen = sum(still_assembles(plan, dice) for plan in plans)
    neck, angle = min(map(thinnest_neck, houses)), min(map(sharpest_angle, houses))
    typical, worst = median(finding) / writing, max(finding) / writing

    span = f"{min(sides):g} to {max(sides):g} mm"
    rows = [
        ("Villages that pass every check", proven, "200", proven == 200),
        ("Sides of the houses' boxes", span, "35 to 72 mm", 35 <= min(sides) <= max(sides) <= 72),
        ("Thinnest neck", f"{neck:.1f} mm", "3 mm or more", neck >= 3),
        ("Sharpest corner", f"{angle:.1f}°", "30° or more", angle >= 30),
        (
            "Pairs of villages that are alike",
            f"{len(twins)} of 19,900",
            "under 1%",
            len(twins) < 199,
        ),
        ("Combinations of features", mixes, "20 or more", mixes >= 20),
        ("Fits still found with every corner 0.5 mm out", seen, "200", seen == 200),
        ("Finding and proving, median", f"{median(finding) * 1000:.0f} ms", "", True),
        ("Drawing and writing the files, median", f"{writing * 1000:.0f} ms", "", True),
        ("Finding / writing, median", f"{typical:.2f}x", "5x or less", typical <= 5),
        ("Finding / writing, slowest village", f"{worst:.2f}x", "5x or less", worst <= 5),
    ]
    print("| Villages 201 to 400 | Measured | Target |\n|---|---|---|")
    for name, measured, target, met in rows:
        print(f"| {name} | {measured}{'' if met else ' (missed)'} | {target} |")
    return 0 if all(met for *_, met in rows) else 1


if __name__ == "__main__":
    sys.exit(main())
