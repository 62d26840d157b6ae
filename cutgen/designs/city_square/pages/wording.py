"""The story, the goal and the proof in words."""

from collections.abc import Sequence

from cutgen.base.lengths import format_length
from cutgen.base.progress import tracked
from cutgen.base.wording import counted
from cutgen.designs.city_square.geometry.plan import Plan
from cutgen.designs.city_square.geometry.proof import SAW_TOLERANCE
from cutgen.designs.city_square.geometry.village import MOST_DEAD_ENDS, Village
from cutgen.drawing.plane import Move

TITLE = "City square"
_COUNTS = {1: "one", 2: "two", 3: "three", 4: "four", 5: "five", 6: "six", 7: "seven", 8: "eight"}


def story(plan: Plan) -> str:
    start = (
        f"Once there was a village of just {_count(plan)} houses, all in a row. It had a road, a "
        "hill and a fine view, but nowhere to hold a market. “Every proper town has a square,” "
        "said the mayor, “and we shall have one by Saturday.” "
    )
    if plan.is_plaza:
        return start + "So the villagers put their shoulders to the walls and began to push."
    return start + "There was not a stone to spare, so they would have to use the houses."


def goal(plan: Plan) -> str:
    houses, side = _count(plan), _side(plan)
    if plan.is_plaza:
        return f"Stand all {houses} houses around an empty {side} square."
    return f"Fit all {houses} houses together into one solid {side} square."


def rules(plan: Plan) -> list[str]:
    turning = "Turn the houses any way you like. None needs to lie face down."
    if plan.is_plaza:
        return [
            "Each corner of the square must lie inside one house, not where two houses meet.",
            "Every house borders the square, with no gap in its edge and no overlap.",
            turning,
        ]
    return ["Leave no gap, and let no house lie on another.", turning]


def proof(plan: Plan) -> str:
    claim = (
        "exactly one solution, flipped houses included. A search found no wrong one that comes "
        f"within {format_length(SAW_TOLERANCE)} of fitting."
    )
    return f"{claim} The houses cannot fill a solid square." if plan.is_plaza else claim


def difficulty(villages: Sequence[Village]) -> str:
    counts = [village.dead_ends for village in tracked(villages, "Counting dead ends")]
    least, most = min(counts), max(counts)
    count = counted(most, "dead end") + " or more" * (most >= MOST_DEAD_ENDS)
    span = count if least == most else f"{least:,} to {count}"
    return f"Difficulty: {villages[0].difficulty}, with {span} in a full search."


def first_hint(plan: Plan) -> str:
    if plan.is_plaza:
        return _notches(plan)
    if plan.standing == len(plan.plots):
        return "Every house stands on the edge of the square: doors out, roofs in."
    if not plan.standing:
        return "No house stands on the edge of the square. Every floor is hidden inside."
    if plan.standing == 1:
        return "Just one house stands on the edge of the square, door outwards."
    return f"Just {_COUNTS[plan.standing]} houses stand on the edge of the square, doors outwards."


def explanation(plan: Plan) -> str:
    if plan.construction == "notched plaza":
        return f"{_notches(plan)} The square itself is the part that nobody cut."
    if plan.construction == "lattice":
        return f"{first_hint(plan)} {_gables(plan)}".strip()
    return {
        "pinwheel": "Each house takes one corner of the square, a quarter turn on from its "
        "neighbour, and the roofs meet in the middle.",
        "streets": "The houses form two streets, roof to roof. One of them hangs upside down.",
        "plaza": "The notch above each wing is one corner of the square. The houses stand around "
        "it, and the square itself is the part that nobody cut.",
    }[plan.construction]


def _gables(plan: Plan) -> str:
    count = sum(
        plot.move.degrees % 90 != 0 and y == max(y for _, y in plot.outline)
        for plot in plan.plots
        for _, y in plan.corners_of(plot)
    )
    if count < 2:
        return "One corner is the tip of a gable, whose house lies aslant." * count
    return f"{_COUNTS[count].capitalize()} corners are the tips of gables, whose houses lie aslant."


def _notches(plan: Plan) -> str:
    """The plaza is beneath a house if its middle is, with the house upright."""
    beneath = 0
    for plot in plan.plots:
        for x, y in plot.move.points(plan.corners_of(plot)):
            inwards = plan.side / 2 - x, plan.side / 2 - y
            beneath += Move(degrees=-plot.move.degrees).point(inwards)[1] < 0
    if beneath in (0, 4):
        where = "beneath an overhang" if beneath else "above a wing"
        return f"Every corner of the square lies {where}."
    lie = "corner of the square lies" if beneath == 1 else "corners of the square lie"
    return f"{_COUNTS[beneath].capitalize()} {lie} beneath an overhang, and the rest above a wing."


def _count(plan: Plan) -> str:
    return _COUNTS[len(plan.plots)]


def _side(plan: Plan) -> str:
    return format_length(plan.side, 1).replace(" ", "\u00a0")
