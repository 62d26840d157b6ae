"""Why a puzzle is broken, and what would mend it or make it harder."""

from collections import Counter
from collections.abc import Callable, Iterable
from itertools import islice

from cutgen.base.deadline import NO_DEADLINE, Deadline
from cutgen.logic.bits import bits_of, cells_of
from cutgen.logic.confirm import Search, answer_bits, proven_solution, solutions_of, to_answer
from cutgen.logic.genre import Answer, ClueKind
from cutgen.logic.grid import Cell
from cutgen.logic.puzzle import ANY, SHADED, UNSHADED, Mark, Puzzle, Solution

# A repair is sought for each of the likeliest few among the first so many solutions.
_SAMPLE = 200
_TARGETS = 4


def loose_cells(puzzle: Puzzle, deadline: Deadline = NO_DEADLINE) -> set[Cell]:
    """The cells on which the solutions disagree: in shade, size, or the clue they belong to."""
    search, bits = Search(puzzle, deadline), bits_of(puzzle.grid)
    if (first := search.next_solution()) is None:
        return set()
    # A clue keeps its own size and belongs to itself, however its region changes.
    sized = puzzle.genre.answer is Answer.SIZES
    clued = {cell for cell, text in puzzle.clues.items() if text != ANY or not sized}
    loose: set[Cell] = set()
    watched = answer_bits(puzzle)
    while True:
        search.differ_from(first, watched)
        if (other := search.next_solution()) is None:
            return loose
        loose |= differing_cells(puzzle, first, other)
        if not puzzle.genre.answer.divides:
            watched &= ~(to_answer(puzzle, first) ^ to_answer(puzzle, other))
            continue
        # A cell keeps its value for as long as its whole region stays as it is.
        watched = 0
        for region in bits.regions(to_answer(puzzle, first), bits.all):
            if set(cells_of(region)) - loose - clued:
                watched |= bits.edges_between(region, bits.all)


def differing_cells(puzzle: Puzzle, first: Solution, second: Solution) -> set[Cell]:
    """Those on which two solutions disagree, in the sense of `loose_cells`."""
    one, other = _as_shown(puzzle, first), _as_shown(puzzle, second)
    return {cell for cell in puzzle.grid.cells if one[cell] != other[cell]}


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
    if puzzle.genre.answer is Answer.SNAKE:
        culprits += puzzle.layer(
            "clues"
        )  # A snake's ends cannot be left out, so they stand accused.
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
    fixed = ClueKind.END, ClueKind.NUMBERED_END
    return [
        mark
        for mark in sorted(puzzle.marks)
        if _kind(puzzle, mark) not in fixed and mark != _blank(puzzle, mark)
    ]


def loosened(puzzle: Puzzle, marks: Iterable[Mark]) -> Puzzle:
    """Without these marks; but a clue that owns a region stays, as a `?`."""
    gone = set(marks).intersection(optional_marks(puzzle))
    return puzzle.without(gone).with_marks(filter(None, (_blank(puzzle, mark) for mark in gone)))


def _kind(puzzle: Puzzle, mark: Mark) -> ClueKind | None:
    if mark.layer == "givens":
        return None
    return puzzle.genre.outside if mark.outside else puzzle.genre.clues


def _blank(puzzle: Puzzle, mark: Mark) -> Mark | None:
    return mark._replace(text=ANY) if _kind(puzzle, mark) is ClueKind.ANCHOR else None


def _as_shown(puzzle: Puzzle, solution: Solution) -> Solution:
    if puzzle.genre.answer is not Answer.REGIONS:
        return solution
    clue_of = {solution[cell]: cell for cell in puzzle.clues}
    return tuple(clue_of[region] for region in solution)


def _true_marks(puzzle: Puzzle, solution: Solution) -> set[Mark]:
    """All that could be added, on a free place or in place of a `?`."""
    marks = set(puzzle.genre.true_clues(puzzle, solution))
    if not puzzle.genre.answer.divides:
        marks |= {
            Mark("givens", cell, SHADED if shaded else UNSHADED)
            for cell, shaded in enumerate(solution)
        }
    taken = {mark[:2] for mark in puzzle.marks if mark.text != ANY}
    if puzzle.genre.clues is not ClueKind.NUMBER:
        written = [mark.place for mark in puzzle.marks if not mark.outside]
        taken |= {("givens", cell) for cell in written}
        taken |= {("clues", given.place) for given in puzzle.layer("givens")}
    return {mark for mark in marks if mark[:2] not in taken}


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
            chosen.append(min(ruled_out, key=lambda mark: (-ruled_out[mark], _taste(mark))))
            rivals = [rival for rival in rivals if chosen[-1] in rival]
        left = list(islice(solutions_of(puzzle.with_marks(chosen), deadline), _SAMPLE // 8))
        if len(left) > 1:
            rivals = [_true_marks(puzzle, solution) for solution in left]
            rivals = [rival for rival in rivals if not target <= rival]
            if not rivals:
                return None
    return sorted(_minimal(chosen, lambda kept: is_unique(puzzle.with_marks(kept), deadline)))


def _taste(mark: Mark) -> tuple[bool, bool, Mark]:
    """A clue is handsomer than a dot, and a dot than a dark given."""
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
