"""A rule's three faces: a plain checker, an encoding, and the deductions that a person makes."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property
from typing import ClassVar, NamedTuple

from cutgen.logic.bits import Bits, Mask, bits_of
from cutgen.logic.grid import Grid
from cutgen.logic.puzzle import Mark, Solution
from cutgen.logic.sat import Formula


class Deduction(NamedTuple):
    """Bits newly settled: cells as shaded or not, or edges as joined or not.

    One that settles nothing says that the board breaks the rule.
    """

    yes: Mask
    no: Mask
    why: str
    """Half a sentence. {clue} stands for the clues, and {cell} for the first cell in focus."""
    focus: Mask = 0
    clues: tuple[Mark, ...] = ()


def broken(why: str, focus: Mask = 0, clues: tuple[Mark, ...] = ()) -> Deduction:
    return Deduction(0, 0, why, focus, clues)


def settle(
    cells: Mask, shaded: bool, why: str, focus: Mask = 0, clues: tuple[Mark, ...] = ()
) -> Deduction:
    return Deduction(cells if shaded else 0, 0 if shaded else cells, why, focus, clues)


class Effort(IntEnum):
    """How hard a deduction is to spot."""

    GLANCE = 0
    LOOK = 1
    STUDY = 2
    PONDER = 3
    """Listing the shapes that a region can take. A generated easy puzzle never needs it."""
    EXHAUST = 4
    """Going through more cases than is fair to ask: a last resort, and always `beyond`."""


class Technique(NamedTuple):
    find: Callable[[Mask, Mask], Iterable[Deduction]]
    """From the bits known to be set and known to be clear, all that follows in one step."""
    effort: Effort
    watch: Mask = -1
    """The only bits that `find` is shown, and that it may settle."""
    find_near: Callable[[Mask, Mask, Mask], Iterable[Deduction]] | None = None
    """A quicker `find` that looks only around some bits which have just been settled."""


@dataclass(frozen=True)
class Rule(ABC):
    grid: Grid
    name: ClassVar[str]

    @cached_property
    def bits(self) -> Bits:
        return bits_of(self.grid)

    @abstractmethod
    def holds(self, solution: Solution) -> bool:
        """The plain checker. It shares no code with the other two faces."""

    @abstractmethod
    def encode(self, formula: Formula) -> None: ...

    @abstractmethod
    def techniques(self) -> Iterable[Technique]: ...


def common_to(
    ways: Iterable[tuple[Mask, Mask]], yes: Mask, no: Mask, why: str, failure: Deduction
) -> Iterator[Deduction]:
    """What all ways to meet a clue agree on. Each is the bits it sets and the bits it clears."""
    always_yes = always_no = -1
    for sets, clears in ways:
        if not (sets & no or clears & yes):
            always_yes &= sets
            always_no &= clears
    if always_yes < 0:
        yield failure
    elif always_yes & ~yes or always_no & ~no:
        yield failure._replace(yes=always_yes & ~yes, no=always_no & ~no, why=why)


def shade_word(shaded: bool) -> str:
    return "shaded" if shaded else "unshaded"
