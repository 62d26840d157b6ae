"""What a genre declares."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import Enum, auto
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from cutgen.logic.puzzle import Mark, Puzzle, Solution
    from cutgen.logic.rules.rule import Rule


class Answer(Enum):
    """What the solver writes into the grid."""

    SHADING = auto()
    SNAKE = auto()
    CHESTS = auto()
    SIZES = auto()
    REGIONS = auto()

    @property
    def divides(self) -> bool:
        """Whether the answer is regions. All other answers are shadings, and allow givens."""
        return self in (Answer.SIZES, Answer.REGIONS)


class ClueKind(Enum):
    """What a clue looks like, with its normal spelling."""

    NUMBER = auto()
    """`0`, `12`, or `?`, which says nothing."""
    ANCHOR = auto()
    """The same, but each clue owns a region, so even a `?` cannot be taken away."""
    RUNS = auto()
    """`3`, `1,3`, `1,?`: ascending with `?` last, and commas between."""
    ARROWS = auto()
    """`U`, `DL`: different letters in the order U, D, L, R."""
    END = auto()
    """`E` for an end of the snake, and `M` for a cell of it that is not one."""
    NUMBERED_END = auto()
    """`1` and the snake's length."""


def _no_clues(puzzle: Puzzle, solution: Solution) -> Iterable[Mark]:
    return ()


def _always_well_formed(puzzle: Puzzle) -> None:
    pass


@dataclass(frozen=True, eq=False, repr=False)
class Genre:
    name: str
    title: str
    text: tuple[str, ...]
    """The rules for a solver to read, one to an item."""
    answer: Answer
    rules: Callable[[Puzzle], Iterable[Rule]]
    """The puzzle in the vocabulary. Givens are seen to for every genre alike."""
    true_clues: Callable[[Puzzle, Solution], Iterable[Mark]] = _no_clues
    """Every clue that could be written into the puzzle with this solution staying one."""
    drafter: str = ""
    """The `module.Class` in `setting.drafters` that sketches new puzzles; loaded on demand."""
    clues: ClueKind | None = None
    outside: ClueKind | None = None
    """Outside clues may stand on any of the four sides."""
    regions: bool = False
    aliases: tuple[str, ...] = ()
    default_size: tuple[int, int] = (10, 10)
    validate: Callable[[Puzzle], None] = _always_well_formed
    """Raises InputError for what is malformed in this genre, as opposed to impossible."""

    def __repr__(self) -> str:
        return f"Genre({self.name!r})"

    def __reduce__(self) -> tuple[Callable[[str], Genre], tuple[str]]:
        """Another process looks a genre up by its name."""
        from cutgen.logic.genres import find_genre

        return find_genre, (self.name,)
