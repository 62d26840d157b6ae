"""The story, the goal and the proof in words."""

from cutgen.base.lengths import format_length
from cutgen.designs.city_square.geometry.plan import Plan
from cutgen.designs.city_square.geometry.proof import SAW_TOLERANCE

TITLE = "City square"
_COUNTS = {4: "four", 5: "five", 6: "six", 7: "seven", 8: "eight"}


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


def explanation(plan: Plan) -> str:
    return {
        "pinwheel": "Each house takes one corner of the square, a quarter turn on from its "
        "neighbour, and the roofs meet in the middle.",
        "streets": "The houses form two streets, roof to roof. One of them hangs upside down.",
        "plaza": "The notch above each wing is one corner of the square. The houses stand around "
        "it, and the square itself is the part that nobody cut.",
    }[plan.construction]


def _count(plan: Plan) -> str:
    return _COUNTS[len(plan.plots)]


def _side(plan: Plan) -> str:
    return format_length(plan.side, 1).replace(" ", "\u00a0")
