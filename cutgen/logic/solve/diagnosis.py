"""Why a puzzle is broken, and what would mend it or make it harder."""

from collections import Counter
from collections.abc import Callable, Iterable
from itertools import islice

from cutgen.base.deadline import NO_DEADLINE, Deadline
from cutgen.logic.model.bits import bits_of, mask_of
from cutgen.logic.model.grid import Cell
from cutgen.logic.model.marks import SHADED, Mark, Solution
from cutgen.logic.model.puzzle import Puzzle
from cutgen.logic.solve.confirm import Search, proven_solution, solutions_of

# A repair is sought for each of the likeliest few among the first so many solutions.
_SAMPLE = 200
_TARGETS = 4


def loose_cells(puzzle: Puzzle, deadline: Deadline = NO_DEADLINE) -> set[Cell]:
    """The cells on which the solutions disagree, as the kind of answer compares them."""
    search, kind = Search(puzzle, deadline), puzzle.genre.answer
    if (first := search.next_solution()) is None:
        return set()
    answer, loose, watched = puzzle.encode(first), set[Cell](), puzzle.variables.all
    while True:
        search.differ_from(first, watched)
        if (other := search.next_solution()) is None:
            return loose
        loose |= differing_cells(puzzle, first, other)
        watched = kind.holding(puzzle, answer, bits_of(puzzle.grid).all ^ mask_of(loose))


def differing_cells(puzzle: Puzzle, first: Solution, second: Solution) -> set[Cell]:
    """Those on which two solutions disagree, in the sense of `loose_cells`."""
    one, other = (puzzle.genre.answer.compared(puzzle, each) for each in (first, second))
    return {cell for cell in puzzle.grid.present if one[cell] != other[cell]}


def misreading(puzzle: Puzzle, deadline: Deadline = NO_DEADLINE) -> str:
    """Advice, if an ambiguous puzzle is unique under another reading of its rules."""
    readings = puzzle.genre.other_readings(puzzle)
    return next((each.advice for each in readings if is_unique(each.puzzle, deadline)), "")


def repair(puzzle: Puzzle, deadline: Deadline = NO_DEADLINE) -> list[Mark] | None:
    """As few clues or givens as could be found that leave one solution; None if none do."""
    sample = list(islice(solutions_of(puzzle, deadline), _SAMPLE))
    truths = [_true_marks(puzzle, solution) for solution in sample]
    shared_by = Counter(mark for truth in truths for mark in truth)
    targets = sorted(truths, key=lambda truth: sorted(shared_by[mark] for mark in truth)[:3])
    best = None
    for target in targets[:_TARGETS]:
        marks = _single_out(
            puzzle, target, [each for each in truths if each is not target], deadline
        )
        if marks is not None and (best is None or len(marks) < len(best)):
            best = marks
        if best is not None and len(best) <= 1:
            break
    return best


def contradiction(puzzle: Puzzle, deadline: Deadline = NO_DEADLINE) -> list[Mark]:
    """Marks that have no solution even by themselves, and from which none can be spared."""

    def impossible(kept: list[Mark]) -> bool:
        rest = loosened(puzzle, puzzle.marks.difference(kept))
        return Search(rest, deadline).next_solution() is None

    culprits = _minimal(optional_marks(puzzle), impossible)
    culprits += [mark for mark in puzzle.marks if puzzle.kind_of(mark).always_blamed]
    return sorted(culprits)


def spare_marks(puzzle: Puzzle, deadline: Deadline = NO_DEADLINE) -> list[Mark]:
    """Those that a unique puzzle can lose one at a time: see `loosened`."""
    return [
        mark for mark in optional_marks(puzzle) if is_unique(loosened(puzzle, [mark]), deadline)
    ]


def harder(puzzle: Puzzle, deadline: Deadline = NO_DEADLINE) -> Puzzle:
    """The same solution from so few of the marks that no more can go. Givens go first."""
    proven_solution(puzzle, deadline)
    for mark in sorted(optional_marks(puzzle), key=lambda mark: mark.layer != "givens"):
        if is_unique(fewer := loosened(puzzle, [mark]), deadline):
            puzzle = fewer
    return puzzle


def is_unique(puzzle: Puzzle, deadline: Deadline) -> bool:
    return len(list(islice(solutions_of(puzzle, deadline), 2))) == 1


def optional_marks(puzzle: Puzzle) -> list[Mark]:
    """The marks that `loosened` can do something about."""
    return [mark for mark in sorted(puzzle.marks) if _weaker(puzzle, mark) != mark]


def loosened(puzzle: Puzzle, marks: Iterable[Mark]) -> Puzzle:
    """Without these marks, or with what their kind leaves of them, such as a `?`."""
    gone = puzzle.marks.intersection(marks)
    left = (_weaker(puzzle, mark) for mark in gone)
    return puzzle.without(gone).with_marks(mark for mark in left if mark.text)


def _weaker(puzzle: Puzzle, mark: Mark) -> Mark:
    return mark._replace(text=puzzle.kind_of(mark).loosened(mark.text))


def _true_marks(puzzle: Puzzle, solution: Solution) -> set[Mark]:
    """All that could be added, on a free place or in place of a clue that says nothing."""
    genre = puzzle.genre
    marks = {*genre.true_clues(puzzle, solution), *genre.answer.true_givens(puzzle, solution)}
    taken = {mark[:2] for mark in puzzle.marks if mark.text != puzzle.kind_of(mark).placeholder}
    if genre.clues and not genre.clues.leaves_cell_open:
        taken |= {("givens", cell) for cell in puzzle.clues}
        taken |= {("clues", given.place) for given in puzzle.layer("givens")}
    taken |= {(layer, hole) for layer in ("clues", "givens") for hole in puzzle.grid.holes}
    return {mark for mark in marks if mark[:2] not in taken} - puzzle.marks


def _single_out(
    puzzle: Puzzle, target: set[Mark], rivals: list[set[Mark]], deadline: Deadline
) -> list[Mark] | None:
    """Add whichever of the target's marks rules out most rivals, until no rival is left."""
    chosen: list[Mark] = []
    while rivals:
        while rivals:
            deadline.check()
            free = [mark for mark in target if all(mark[:2] != other[:2] for other in chosen)]
            ruled_out = Counter(mark for rival in rivals for mark in free if mark not in rival)
            if not ruled_out:
                return None
            chosen.append(min(ruled_out, key=lambda mark: (-ruled_out[mark], _preference(mark))))
            rivals = [rival for rival in rivals if chosen[-1] in rival]
        left = list(islice(solutions_of(puzzle.with_marks(chosen), deadline), _SAMPLE // 8))
        if len(left) > 1:
            rivals = [_true_marks(puzzle, solution) for solution in left]
            rivals = [rival for rival in rivals if not target <= rival]
            if not rivals:
                return None
    return sorted(_minimal(chosen, lambda kept: is_unique(puzzle.with_marks(kept), deadline)))


def _preference(mark: Mark) -> tuple[bool, bool, Mark]:
    """A clue before a dot, and a dot before a dark given."""
    return mark.layer == "givens", mark.text == SHADED, mark


def _minimal(marks: list[Mark], suffice: Callable[[list[Mark]], bool]) -> list[Mark]:
    """Drop ever smaller stretches for as long as the rest suffice."""
    stretch = len(marks)
    while stretch:
        start = 0
        while start < len(marks):
            if suffice(rest := marks[:start] + marks[start + stretch :]):
                marks = rest
            else:
                start += stretch
        stretch //= 2
    return marks
