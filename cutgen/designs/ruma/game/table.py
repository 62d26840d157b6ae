"""Which even starts can be won."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from cutgen.base.deadline import Deadline
from cutgen.base.errors import LimitError
from cutgen.designs.ruma.game.solver import USUAL_MEGABYTES, Limits, Solver


class Verdict(NamedTuple):
    pits: int
    seeds: int
    winnable: bool | None
    """None when a limit ran out first."""


def verdicts(
    most_pits: int, most_seeds: int, seconds: float = math.inf, megabytes: int = USUAL_MEGABYTES
) -> Iterator[Verdict]:
    """Row by row, with the limits holding for each board."""
    for pits in range(1, most_pits + 1):
        solver = Solver(pits, pits * most_seeds)
        for seeds in range(1, most_seeds + 1):
            try:
                choices = solver.solve((seeds,) * pits, Limits(Deadline(seconds), megabytes))
            except LimitError:
                yield Verdict(pits, seeds, None)
            else:
                yield Verdict(pits, seeds, choices is not None)
