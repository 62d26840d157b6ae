"""How well a shape lies in a place. Each array has one entry for each choice of shape and place."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy
from numpy.typing import NDArray

from cutgen.workshop.nesting.silhouettes import Floats, Heights, Scale, Silhouette

Wholes = NDArray[numpy.int64]


class Weights(NamedTuple):
    """What counts beside the waste that a shape traps under itself."""

    height: float
    """Against lying high, so that the sheet fills evenly."""
    steps: float
    """Against leaving a ragged skyline, in which later shapes lie badly."""
    bulk: float
    """For large shapes, so that the small ones are left for the last gaps."""


class Choices(NamedTuple):
    candidate: Wholes
    column: Wholes
    level: Wholes


def costs(
    choices: Choices,
    candidates: Sequence[Silhouette],
    floor: Heights,
    scale: Scale,
    weights: Weights,
) -> Floats:
    measures = numpy.array([each.measures for each in candidates]).T
    width, area, under_top, first_top, last_top, top_steps, middle = measures[:, choices.candidate]
    left, right, level = choices.column, choices.column + width, choices.level
    ground = floor.astype(numpy.int64)

    filled = _running_sum(ground)
    waste = width * level + under_top - area - (filled[right] - filled[left])

    walled = numpy.concatenate([ground[:1], ground, ground[-1:]])
    climbed = _running_sum(numpy.abs(numpy.diff(walled)))
    # Against the sheet's edge, a shape's side is no step: it shortens the wall that is left.
    left_side, right_side = level + first_top - walled[left], level + last_top - walled[right + 1]
    sides = numpy.where(left == 0, -left_side, numpy.abs(left_side))
    sides += numpy.where(right == len(floor), -right_side, numpy.abs(right_side))
    steps = sides + top_steps - (climbed[right + 1] - climbed[left])

    usual_area = measures[1].sum() / len(candidates)
    usual_side = numpy.sqrt(usual_area * scale.column * scale.level)
    cost: Floats = (waste + weights.steps * steps * usual_side / scale.column) / area
    cost += weights.height * (level + middle) * scale.level / usual_side
    cost -= weights.bulk * area / usual_area
    return cost


def _running_sum(values: Wholes) -> Wholes:
    return numpy.concatenate([[0], values.cumsum()])
