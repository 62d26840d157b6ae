"""Genres that nobody publishes, for the kinds of answer and the hooks that real ones may use."""

from cutgen.base.errors import InputError
from cutgen.base.kinds import Whole
from cutgen.logic.generate.drafter import Drafter
from cutgen.logic.generate.revising import RevisingSetter
from cutgen.logic.kinds.digits import DigitClue, Digits, digit_clues
from cutgen.logic.links.codecs import NumbersCodec
from cutgen.logic.model.bits import mask_of
from cutgen.logic.model.clue_grid import GenreOption
from cutgen.logic.model.deduction import Phrase
from cutgen.logic.model.puzzle import Genre
from cutgen.logic.rules.digits import Group, rows_and_columns

BAND = GenreOption("band", Whole(1, 9), 2, "A number that the rules only mention.")


class AnyAnswer(Drafter):
    clues_most_cells = True

    def sketch(self):
        return self.draft(self.any_answer(self.blank, share=0.5))


def _boxes(grid):
    if grid.width != grid.height or grid.width % 2:
        raise InputError("a toy-boxes grid is an even square")
    return grid.numbered_patches(
        (row // 2, 2 * at // grid.width) for row, at in map(grid.position, grid.cells)
    )


def _groups(puzzle):
    boxes = (Group(Phrase("the box of {cell}"), mask_of(room)) for room in puzzle.rooms)
    return (*boxes, *rows_and_columns(puzzle.grid))


GENRES = (
    Genre(
        name="toy-boxes",
        title="Toy-Boxes",
        text=("Write each digit once into every row, column and box.",),
        answer=Digits(_groups),
        rules=lambda puzzle: [],
        setter=RevisingSetter(AnyAnswer),
        true_clues=digit_clues,
        clues=DigitClue(),
        regions=True,
        usual_regions=_boxes,
        options=(BAND,),
        notes=lambda puzzle: [f"The band is {puzzle.option(BAND)}."],
        link=NumbersCodec("toyboxes"),
    ),
)
