"""The steps of an explanation, as fronts show them."""

from dataclasses import dataclass
from typing import NamedTuple

from cutgen.logic.grid import Cell
from cutgen.logic.puzzle import Mark

GRADES = ("easy", "medium", "hard")
BEYOND = "beyond"


class Fact(NamedTuple):
    """One cell that is shaded or not; or two that share an edge, and are in one region or not."""

    cells: tuple[Cell, ...]
    holds: bool


@dataclass(frozen=True)
class Step:
    sentence: str
    facts: tuple[Fact, ...]
    """What the step settles. The last step of a what-if's chain, the contradiction, has none."""
    rule: str
    """The rule that forces it, or that the what-if breaks: `connected`, `ring`."""
    clues: tuple[Mark, ...] = ()
    focus: tuple[Cell, ...] = ()
    """The cells to look at to see why."""
    chain: tuple["Step", ...] = ()
    """For a what-if: what follows from supposing the opposite, and last the contradiction."""
    exhaustive: bool = False
    """Whether it goes through more cases than is fair to ask of a person."""

    @property
    def depth(self) -> int:
        """How many steps lie between the supposition and its contradiction."""
        return max(0, len(self.chain) - 1)

    @property
    def nested(self) -> bool:
        return any(step.chain for step in self.chain)


@dataclass(frozen=True)
class Explanation:
    start: tuple[Fact, ...]
    """What the page shows before the first step: givens, and clue cells that are never shaded."""
    steps: tuple[Step, ...]
    difficulty: str
    complete: bool
    """Whether the steps reach the solution."""
