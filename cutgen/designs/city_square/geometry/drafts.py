"""Which construction drafts a village, and how hard the draft must be."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from cutgen.designs.city_square.dice import Dice
from cutgen.designs.city_square.geometry.constructions.notched_plaza import notched_plaza
from cutgen.designs.city_square.geometry.constructions.pinwheel import pinwheel
from cutgen.designs.city_square.geometry.constructions.plaza import plaza
from cutgen.designs.city_square.geometry.constructions.remodel import remodelled
from cutgen.designs.city_square.geometry.constructions.sketches import sketches
from cutgen.designs.city_square.geometry.constructions.streets import matched_streets, streets
from cutgen.designs.city_square.geometry.plan import Plan

# For four to eight houses. A medium solid square has over three times the easy ones' median.
_LEAST_DEAD_ENDS = {
    ("solid", "medium"): (14, 110, 420, 1400, 3200),
    ("solid", "hard"): (20, 130, 480, 1600, 3600),
    ("plaza", "medium"): (8, 16, 30, 50, 70),
    ("plaza", "hard"): (12, 20, 40, 60, 90),
    ("straight plaza", "medium"): (2, 4, 12, 30, 60),
    ("straight plaza", "hard"): (2, 4, 12, 30, 60),
}
_STANDING = (0, 0, 0, 0, 0, 0, 1, 1, 2, 2)
"""How many houses stand on the square's edge, in every ten hard villages."""


class VillageKind(NamedTuple):
    houses: int
    goal: str
    straight: bool
    difficulty: str

    def __str__(self) -> str:
        """It seeds the dice, so it never changes."""
        grade = "" if self.difficulty == "easy" else f" {self.difficulty}"
        return f"{self.houses} {'straight' if self.straight else 'usual'} {self.goal}{grade}"

    @property
    def least_dead_ends(self) -> int:
        if self.difficulty == "easy":
            return 0
        # A straight plaza house has only one notch, so there are no decoys.
        goal = "straight plaza" if self.straight and self.goal == "plaza" else self.goal
        return _LEAST_DEAD_ENDS[goal, self.difficulty][self.houses - 4]


def drafts(kind: VillageKind, number: int, dice: Dice) -> Iterator[Plan | None]:
    """Without end. The construction is settled first, or the surest would crowd the others out."""
    houses, goal, straight, difficulty = kind
    if goal == "plaza":
        if difficulty == "easy":
            return _repeated(partial(plaza, dice, houses, straight))
        return _repeated(partial(notched_plaza, dice, houses, straight, difficulty == "hard"))
    if difficulty == "easy":
        if houses == 4 and not straight and dice.chance(50):
            return _repeated(partial(pinwheel, dice))
        return _repeated(partial(streets, dice, houses, straight))
    if difficulty == "medium" and straight:
        return _repeated(partial(matched_streets, dice, houses))
    choices = sketches(difficulty, houses, straight)
    if difficulty == "hard":
        # Dealt like cards, so that any class set has its share of each and no number tells which.
        tens, place = divmod(number, len(_STANDING))
        standing = Dice(f"{kind} deal {tens}").shuffled(_STANDING)[place]
        choices = [sketch for sketch in choices if sketch.standing == standing]
    return remodelled(dice, choices)


def _repeated(draft: Callable[[], Plan | None]) -> Iterator[Plan | None]:
    while True:
        yield draft()
