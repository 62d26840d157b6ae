"""From a number to a proven village."""

from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import islice

from cutgen.base.errors import ProofError
from cutgen.base.progress import report_progress
from cutgen.designs.city_square.dice import Dice
from cutgen.designs.city_square.geometry.drafts import VillageKind, drafts
from cutgen.designs.city_square.geometry.plan import Plan
from cutgen.designs.city_square.geometry.proof import (
    count_dead_ends,
    count_solutions,
    fault_of_shape,
    fault_of_size,
)
from cutgen.drawing.plane import Box

_MOST_DRAFTS = 20_000
MOST_DEAD_ENDS = 5000
"""Counting stops here."""
_HOUSE_SIDES = 35, 72
# More than is promised: the searches err a little, and the same houses must serve in a tray.
SEARCH_TOLERANCE = 0.72
_DRAFT_DIFFERENCE = 0.11
# Frozen, since a number keeps its houses. Among the usual villages 1 to 200, these first came out
# too like one with a lower number, so their dice are thrown afresh, once for each mention.
_REDRAWN = (
    *(50, 56, 56, 63, 77, 85, 92, 99, 109, 124, 129, 135, 140, 144),
    *(146, 148, 149, 150, 154, 155, 162, 162, 165, 170, 170, 171, 171, 171),
    *(172, 173, 178, 182, 183, 186, 187, 190, 190, 193, 199, 199, 200),
)


@dataclass(frozen=True)
class Village:
    """The size has no say in the shapes, so one number is the same puzzle at every size."""

    number: int
    seed: str
    plan: Plan
    difficulty: str = "easy"

    @cached_property
    def dead_ends(self) -> int:
        return count_dead_ends(self.plan, MOST_DEAD_ENDS)

    def proven_size(self, tolerance: float) -> float:
        """From here up, the draft's proof holds: its margin grows with the houses."""
        return self.plan.side * max(1, tolerance / SEARCH_TOLERANCE)

    def fault_at(self, size: float, tolerance: float) -> str | None:
        """What is wrong at this size, if anything."""
        if size >= self.proven_size(tolerance):
            return None
        return fault_of_size(self.plan.at_size(size), max(tolerance, SEARCH_TOLERANCE))


@lru_cache(maxsize=256)
def find_village(
    number: int,
    houses: int = 4,
    goal: str = "solid",
    straight: bool = False,
    difficulty: str = "easy",
) -> Village:
    """The first draft from this number's dice that passes every check."""
    kind = VillageKind(houses, goal, straight, difficulty)
    redraws = _REDRAWN.count(number) if str(kind) == "4 usual solid" else 0
    seed = f"{kind} {number}{'+' * redraws}"
    dice = Dice(seed)
    for plan in islice(drafts(kind, number, dice), _MOST_DRAFTS):
        report_progress("Drafting houses")
        if plan and _acceptable(plan, kind):
            plan = plan.mirrored() if dice.chance(50) else plan
            # Houses stand in this order on every page, so it must say nothing of the solution.
            plan = replace(plan, plots=tuple(dice.shuffled(plan.plots)))
            return Village(number, seed, plan, difficulty)
    raise ProofError(f"village {number}: no draft passed its checks; try another number")


def _acceptable(plan: Plan, kind: VillageKind) -> bool:
    """The cheapest checks come first."""
    least = kind.least_dead_ends
    return (
        (kind.difficulty != "easy" or _well_proportioned(plan))
        and not fault_of_shape(plan, _DRAFT_DIFFERENCE)
        and (not least or count_dead_ends(plan, most=least) >= least)
        and count_solutions(plan, most=2) == 1
        and not fault_of_size(plan, SEARCH_TOLERANCE)
    )


def _well_proportioned(plan: Plan) -> bool:
    """The other grades keep to their limits as they draft."""
    least, most = _HOUSE_SIDES
    boxes = [Box.around(outline) for outline in plan.outlines]
    return len(boxes) > 4 or all(
        least <= side <= most for box in boxes for side in (box.width, box.height)
    )
