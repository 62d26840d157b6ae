from functools import partial

from cutgen.logic.genre import Answer, ClueKind, Genre
from cutgen.logic.puzzle import Puzzle
from cutgen.logic.rules.rule import Rule
from cutgen.logic.rules.sight import BUILDINGS_TEXT, Reading, sight_clues, sight_lines
from cutgen.logic.rules.snake import HIDDEN_ENDS_TEXT, SNAKE_TEXT, snake


def rules(puzzle: Puzzle) -> list[Rule]:
    return [*snake(puzzle.grid), *sight_lines(puzzle, Reading.COUNT)]


GENRE = Genre(
    name="skyscrapers-snake",
    title="Skyscrapers Snake",
    text=(
        SNAKE_TEXT,
        HIDDEN_ENDS_TEXT,
        BUILDINGS_TEXT,
        "A clue is the number of visible buildings. 0 is an empty line.",
    ),
    answer=Answer.SNAKE,
    rules=rules,
    true_clues=partial(sight_clues, reading=Reading.COUNT),
    drafter="snakes.Snakes",
    outside=ClueKind.NUMBER,
    default_size=(8, 8),
)
