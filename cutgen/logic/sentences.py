"""Deductions put into plain sentences."""

from collections.abc import Sequence

from cutgen.logic.bits import Mask, bits_of, cells_of, first_cell
from cutgen.logic.deducer import Board
from cutgen.logic.genre import Answer
from cutgen.logic.puzzle import Puzzle
from cutgen.logic.rules.rule import Deduction
from cutgen.logic.steps import Fact, Step

# For one cell and for several, first when the bit is set and then when it is clear.
_SHADES = ("is shaded", "are shaded"), ("is unshaded", "are unshaded")
_CHESTS = ("holds a chest", "hold chests"), ("is empty", "are empty")


class Narrator:
    def __init__(self, puzzle: Puzzle) -> None:
        self._grid, self._bits = puzzle.grid, bits_of(puzzle.grid)
        self._divides = puzzle.genre.answer.divides
        self._states = _CHESTS if puzzle.genre.answer is Answer.CHESTS else _SHADES

    def facts(self, known: Board | Deduction) -> tuple[Fact, ...]:
        return tuple(
            Fact(self._bits.ends(bit) if self._divides else (bit,), holds)
            for bits, holds in ((known.yes, True), (known.no, False))
            for bit in cells_of(bits)
        )

    def direct(self, rule: str, deduction: Deduction) -> Step:
        """Also for a contradiction, which claims nothing."""
        text = ": ".join(filter(None, [self._claim(deduction), self._reason(deduction)]))
        focus = tuple(cells_of(deduction.focus))
        return Step(_sentence(text), self.facts(deduction), rule, deduction.clues, focus)

    def what_if(self, conclusion: Board, chain: Sequence[Step]) -> Step:
        """A supposition that breaks a rule at once is a direct step, and has no chain."""
        *between, last = chain
        if self._divides:
            opposite = "a border parts them" if conclusion.yes else "they are joined"
        else:
            opposite = f"it {self._states[bool(conclusion.yes)][0]}"
        lowered = last.sentence if last.sentence[1].isdigit() else _lower_first(last.sentence)
        later = {0: "then", 1: "then one step later"}.get(len(between))
        later = later or f"then {len(between)} steps later"
        text = f"{self._claim(conclusion)}: if {opposite}, {later} {lowered[:-1]}"
        clues = tuple(dict.fromkeys(clue for step in chain for clue in step.clues))
        facts = self.facts(conclusion)
        return Step(_sentence(text), facts, last.rule, clues, last.focus, tuple(between and chain))

    def _reason(self, deduction: Deduction) -> str:
        clues = _listed([clue.describe(self._grid) for clue in deduction.clues])
        cell = self._grid.name(first_cell(deduction.focus)) if deduction.focus else ""
        return deduction.why.format(clue=clues, cell=cell)

    def _claim(self, known: Board | Deduction) -> str:
        if self._divides:
            regions = self._bits.regions(known.yes, self._bits.beside(known.yes))
            claims = [f"{self._names(region)} are in one region" for region in regions]
            return ", and ".join(claims + [self._borders(known.no)] * bool(known.no))
        return ", and ".join(
            f"{self._names(cells)} {words[cells.bit_count() > 1]}"
            for cells, words in zip((known.yes, known.no), self._states, strict=True)
            if cells
        )

    def _borders(self, edges: Mask) -> str:
        pairs = [list(map(self._grid.name, self._bits.ends(edge))) for edge in cells_of(edges)]
        if len(pairs) == 1:
            return f"a border runs between {_listed(pairs[0])}"
        return f"borders part {_listed([' from '.join(pair) for pair in pairs])}"

    def _names(self, cells: Mask) -> str:
        return _listed(list(map(self._grid.name, cells_of(cells))))


def _listed(items: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def _sentence(text: str) -> str:
    return f"{text[0].upper()}{text[1:]}."


def _lower_first(text: str) -> str:
    return text[0].lower() + text[1:]
