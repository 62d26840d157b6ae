"""Deductions put into words. The kind of answer words the claim, and the technique the reason."""

from cutgen.base.wording import listed
from cutgen.logic.model.bits import first_cell
from cutgen.logic.model.deduction import Amount, Argument, Board, Deduction, Fact, Phrase
from cutgen.logic.model.puzzle import Puzzle


def direct_words(puzzle: Puzzle, deduction: Deduction) -> str:
    """Also for a contradiction, which claims nothing."""
    names = {
        "clue": listed([puzzle.describe(clue) for clue in deduction.clues]),
        "cell": puzzle.grid.name(first_cell(deduction.focus)) if deduction.focus else "",
    }
    reason = _worded(Phrase(deduction.technique.wording, deduction.arguments), names)
    settled = Board(deduction.yes, deduction.no)
    return f"{puzzle.genre.answer.claim(puzzle, settled)}: {reason}" if settled.known else reason


def what_if_words(puzzle: Puzzle, conclusion: Board, depth: int, contradiction: str) -> str:
    kind, (fact,) = puzzle.genre.answer, conclusion.facts()
    opposite = kind.supposition(puzzle, Fact(fact.bit, not fact.holds))
    later = {0: "then", 1: "then one step later"}.get(depth, f"then {depth} steps later")
    return f"{kind.claim(puzzle, conclusion)}: if {opposite}, {later} {contradiction}"


def _worded(argument: Argument, names: dict[str, str]) -> str:
    match argument:
        case Phrase(wording, arguments):
            return wording.format(*(_worded(each, names) for each in arguments), **names)
        case Amount(number, noun):
            return f"{number or 'no'} {noun}{'s' * (number != 1)}"
    return str(argument)
