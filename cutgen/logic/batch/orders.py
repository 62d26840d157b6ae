"""An order for new puzzles, and the making of one of them."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from cutgen.base.deadline import DEFAULT_TIME_LIMIT, TIME_LIMIT, Deadline
from cutgen.base.errors import InputError, OptionError, suggest
from cutgen.base.kinds import Choice, Whole, Words, plain_name
from cutgen.base.options import option
from cutgen.logic.batch.twins import TWINS
from cutgen.logic.formats.sizes import GridSize
from cutgen.logic.generate.request import check_request, generate
from cutgen.logic.genres import find_genre, genre_names
from cutgen.logic.model.deduction import GRADES
from cutgen.logic.model.grid import Grid
from cutgen.logic.model.puzzle import Puzzle
from cutgen.logic.model.symmetry import SYMMETRIES
from cutgen.logic.model.turns import fingerprint

_TWIN_GRID = Grid(8, 8)


@dataclass(frozen=True)
class Order:
    genre: str = option(Words(), "", f"A genre, or a twin: {', '.join(TWINS)}.", positional=True)
    size: Grid | None = option(GridSize(), None, "Width first. By default, the genre's usual size.")
    difficulty: str = option(Choice(GRADES), "medium", "The grade that each puzzle needs.")
    count: int = option(Whole(1, 100_000), 1, "How many puzzles, or pairs of twins.")
    seed: int = option(Whole(0, 2**64), 1, "The same seed gives the same puzzles.")
    symmetry: str = option(Choice(SYMMETRIES), "none", "Of the clues' positions.")
    time_limit: float = option(TIME_LIMIT, DEFAULT_TIME_LIMIT, "For each puzzle.")
    variant: str = option(Words(), "", "Where a genre has any; `cutgen genres NAME` lists them.")

    @property
    def twins(self) -> bool:
        return self.genre in TWINS

    @property
    def grid(self) -> Grid:
        if self.size:
            return self.size
        return _TWIN_GRID if self.twins else Grid(*find_genre(self.genre).default_size)

    @property
    def series(self) -> str:
        """Everything that decides what the puzzles are, as the start of their names."""
        words = [self.genre, *filter(None, [self.variant]), GridSize().write(self.grid)]
        if not self.twins:
            words += [self.difficulty] + [self.symmetry] * (self.symmetry != "none")
        return "-".join([*words, f"seed{self.seed}"])

    def file_names(self, number: int) -> list[str]:
        letters = ("a", "b") if self.twins else ("",)
        return [f"{self.series}-{number:03}{letter}.toml" for letter in letters]

    def checked(self) -> "Order":
        """With the genre in its one spelling. What can never be made is refused here."""
        name = plain_name(self.genre).replace("-+-", "+")
        if not name:
            raise InputError("name a genre; `cutgen genres` lists them")
        if name in TWINS:
            if self.symmetry != "none":
                raise OptionError("symmetry", "twins choose their own layout")
            if self.variant:
                raise OptionError("variant", "twins have none")
            return replace(self, genre=name)
        try:
            genre = find_genre(name)
        except InputError:
            hint = suggest(name, (*genre_names(), *TWINS))
            raise InputError(f"'{self.genre}' is not a genre or a twin; {hint}") from None
        variant = plain_name(self.variant)
        check_request(genre, self.grid, self.difficulty, self.symmetry, variant)
        return replace(self, genre=genre.name, variant=variant)


class BatchItem(NamedTuple):
    """What bears one number in a batch: a puzzle, or a pair of twins."""

    puzzles: tuple[Puzzle, ...]
    identity: str
    """The same however it is turned or mirrored, and whichever of two like twins comes first."""

    @classmethod
    def of(cls, *puzzles: Puzzle) -> "BatchItem":
        leading = (each for each in puzzles if each.genre is puzzles[0].genre)
        return cls(puzzles, min(map(fingerprint, leading)))


def make_item(order: Order, number: int, attempt: int) -> BatchItem:
    """Runs in any process, and depends on nothing but its arguments."""
    name = f"{order.series}-{number:03}"
    seed, deadline = f"{name}/{attempt}", Deadline(order.time_limit)
    if order.twins:
        pair = TWINS[order.genre](order.grid, seed, deadline)
        return BatchItem.of(*(replace(puzzle, twin=name) for puzzle in pair))
    genre = find_genre(order.genre)
    return BatchItem.of(
        generate(genre, order.grid, order.difficulty, seed, order.symmetry, deadline, order.variant)
    )
