"""Each digit once in every row, column and box."""

from cutgen.logic.genres.sudoku.boxes import boxes, groups_of, validate
from cutgen.logic.genres.sudoku.link import SudokuCodec
from cutgen.logic.genres.sudoku.patterns import Patterns
from cutgen.logic.genres.sudoku.setter import SudokuSetter
from cutgen.logic.kinds.digits import DigitClue, Digits, digit_clues
from cutgen.logic.model.puzzle import Genre

SUDOKU = Genre(
    name="sudoku",
    title="Sudoku",
    text=(
        "Write a number into every empty cell, from 1 up to the length of a row: 1 to 9 in a "
        "9x9 grid.",
        "Every row, every column and every outlined box holds each number exactly once.",
    ),
    answer=Digits(groups_of),
    rules=lambda puzzle: [Patterns(puzzle.grid, groups_of(puzzle))],
    setter=SudokuSetter(),
    true_clues=digit_clues,
    clues=DigitClue(),
    regions=True,
    usual_regions=boxes,
    link=SudokuCodec("sudoku"),
    penpa_tags={
        "classic": lambda puzzle: puzzle.has_usual_regions,
        "irregular": lambda puzzle: not puzzle.has_usual_regions,
    },
    default_size=(9, 9),
    validate=validate,
)

GENRES = (SUDOKU,)
