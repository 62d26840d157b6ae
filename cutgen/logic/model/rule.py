"""A rule's three faces: a plain checker, an encoding, and the deductions that a person makes."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar

from cutgen.logic.model.bits import Bits, bits_of
from cutgen.logic.model.deduction import Board, Scan
from cutgen.logic.model.grid import Grid
from cutgen.logic.model.marks import Solution
from cutgen.logic.model.sat import Formula


@dataclass(frozen=True)
class Rule(ABC):
    grid: Grid
    name: ClassVar[str]

    @cached_property
    def bits(self) -> Bits:
        return bits_of(self.grid)

    @property
    def start(self) -> Board:
        """What the page shows of the answer, so that a solve starts with it filled in."""
        return Board()

    @abstractmethod
    def holds(self, solution: Solution) -> bool:
        """The plain checker. It shares no code with the other two faces."""

    @abstractmethod
    def encode(self, formula: Formula) -> None: ...

    @abstractmethod
    def scans(self) -> Iterable[Scan]: ...
