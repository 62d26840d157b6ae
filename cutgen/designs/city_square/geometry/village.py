"""From a number to a proven village."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import lru_cache, partial

from cutgen.base.errors import ProofError
from cutgen.designs.city_square.dice import Dice
from cutgen.designs.city_square.geometry.constructions.pinwheel import pinwheel
from cutgen.designs.city_square.geometry.constructions.plaza import plaza
from cutgen.designs.city_square.geometry.constructions.streets import streets
from cutgen.designs.city_square.geometry.plan import Plan
from cutgen.designs.city_square.geometry.proof import count_solutions, fault_of_shape, fault_of_size
from cutgen.drawing.plane import Box

_MOST_DRAFTS = 20_000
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
    number: int, houses: int = 4, goal: str = "solid", straight: bool = False
) -> Village:
    """The first draft from this number's dice that passes every check."""
    kind = f"{houses} {'straight' if straight else 'usual'} {goal}"
    redraws = _REDRAWN.count(number) if kind == "4 usual solid" else 0
    seed = f"{kind} {number}{'+' * redraws}"
    dice = Dice(seed)
    draft = _construction(dice, houses, goal, straight)
    for _ in range(_MOST_DRAFTS):
        plan = draft()
        if plan and _acceptable(plan):
            plan = plan.mirrored() if dice.chance(50) else plan
            # Houses stand in this order on every page, so it must say nothing of the solution.
            return Village(number, seed, replace(plan, plots=tuple(dice.shuffled(plan.plots))))
    raise ProofError(f"village {number}: no draft passed its checks; try another number")


def _construction(dice: Dice, houses: int, goal: str, straight: bool) -> Callable[[], Plan | None]:
    """Settled before drafting, or the one that fails less often would crowd the others out."""
    if goal == "plaza":
        return partial(plaza, dice, houses, straight)
    if houses == 4 and not straight and dice.chance(50):
        return partial(pinwheel, dice)
    return partial(streets, dice, houses, straight)


def _acceptable(plan: Plan) -> bool:
    return (
        _well_proportioned(plan)
        and not fault_of_shape(plan, _DRAFT_DIFFERENCE)
        and not fault_of_size(plan, SEARCH_TOLERANCE)
        and count_solutions(plan, most=2) == 1
    )


def _well_proportioned(plan: Plan) -> bool:
    least, most = _HOUSE_SIDES
    boxes = [Box.around(outline) for outline in plan.outlines]
    return len(boxes) > 4 or all(
        least <= side <= most for box in boxes for side in (box.width, box.height)
    )
