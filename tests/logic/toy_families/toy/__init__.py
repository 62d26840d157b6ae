"""Genres that nobody publishes, for the kinds of answer and the hooks that real ones may use."""

from dataclasses import dataclass
from itertools import combinations

from cutgen.base.errors import InputError
from cutgen.base.kinds import Whole
from cutgen.logic.generate.drafter import Drafter
from cutgen.logic.generate.revising import RevisingSetter
from cutgen.logic.kinds.clues import NumberClue
from cutgen.logic.kinds.digits import DigitClue, Digits, digit_clues
from cutgen.logic.kinds.loop import LoopAlongLines, LoopThroughCentres
from cutgen.logic.links.codecs import NumbersCodec
from cutgen.logic.model.bits import cells_of, mask_of, singles
from cutgen.logic.model.clue_grid import GenreOption
from cutgen.logic.model.deduction import Effort, Phrase, Scan, Technique, broken, common_to
from cutgen.logic.model.marks import Mark
from cutgen.logic.model.puzzle import Genre
from cutgen.logic.model.rule import Rule
from cutgen.logic.model.sat import literals_of
from cutgen.logic.rules.digits import Group, rows_and_columns
from cutgen.logic.rules.track import Track

BAND = GenreOption("band", Whole(1, 9), 2, "A number that the rules only mention.")


@dataclass(frozen=True)
class Edges(Rule):
    """So many of a cell's sides, or of its exits, are on the loop."""

    track: Track
    clue: Mark
    name = "edges"

    def holds(self, solution):
        return solution[self.clue.place].bit_count() == int(self.clue.text)

    def encode(self, formula):
        formula.exactly(literals_of(cells_of(self._edges)), int(self.clue.text))

    def scans(self):
        return [Scan(self._agree, Effort.LOOK, self._edges)]

    @property
    def _edges(self):
        return self.track.about(1 << self.clue.place)

    def _agree(self, yes, no):
        chosen = map(sum, combinations(singles(self._edges), int(self.clue.text)))
        failure = broken(Technique("edges", "{clue} fails"), 1 << self.clue.place, (self.clue,))
        ways = ((way, self._edges ^ way) for way in chosen)
        return common_to(ways, yes, no, Technique("edges", "{clue} says so"), failure)


class AnyAnswer(Drafter):
    clues_most_cells = True

    def sketch(self):
        return self.draft(self.any_answer(self.blank, share=0.5))


def _loop_genre(name, answer):
    return Genre(
        name=name,
        title=name.title(),
        text=("Draw one loop. A number counts the loop's edges at its cell.",),
        answer=answer,
        rules=lambda puzzle: [
            Edges(puzzle.grid, puzzle.variables, clue) for clue in puzzle.layer("clues")
        ],
        setter=RevisingSetter(AnyAnswer),
        true_clues=lambda puzzle, solution: [
            Mark("clues", cell, str(edges.bit_count())) for cell, edges in enumerate(solution)
        ],
        clues=NumberClue(),
    )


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
    _loop_genre("toy-fence", LoopAlongLines()),
    _loop_genre("toy-tour", LoopThroughCentres()),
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
