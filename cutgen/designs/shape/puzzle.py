"""From a subject to its proven pieces, or to a refusal that says what would work."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice

import shapely

from cutgen.base.deadline import Deadline
from cutgen.base.errors import LimitError, OptionError
from cutgen.base.lengths import format_length
from cutgen.designs.shape.checks import Inspector, too_fine
from cutgen.designs.shape.options import FEWEST_PIECES, LARGEST_SIZE, MOST_PIECES, ShapeOptions
from cutgen.designs.shape.subject import Subject
from cutgen.dissection.cutting.parts import cuttable_parts, shares_of
from cutgen.dissection.cutting.search import Dissection, dissect

_USUAL_SIZE, _LARGEST_USUAL_SIZE = 150, 600
_USUAL_PIECES = {"easy": 6, "medium": 10, "hard": 14}
# The sides of squares as large as the mean piece.
_USUAL_PIECE = {"easy": 36.0, "medium": 27.0, "hard": 25.0}
_SMALLEST_PIECE = 16.0
_SIZES_TRIED = 3


@dataclass(frozen=True)
class ShapePuzzle:
    subject: Subject
    """At its finished size."""
    dissection: Dissection


@lru_cache(maxsize=4)
def cut_up(subject: Subject, options: ShapeOptions) -> ShapePuzzle:
    try:
        return _Order(subject, options).puzzle()
    except LimitError as error:
        advice = "try fewer --pieces, a larger --size, another --seed or a longer --time-limit"
        raise LimitError(f"{error} before a puzzle was proven; {advice}") from None


def place_in(subject: Subject, place: complex) -> str:
    box = subject.box
    across, down = format_length(place.real - box.left, 0), format_length(box.top - place.imag, 0)
    return f"{across} from the left and {down} from the top"


class _Order:
    def __init__(self, subject: Subject, options: ShapeOptions) -> None:
        self.subject, self.options = subject, options
        self.deadline = Deadline(options.time_limit)
        self.shares = _shares(subject, options)
        areas = shapely.area(shapely.get_parts(subject.area)).tolist()
        cut = [each for each in zip(areas, self.shares, strict=True) if each[1] > 1]
        self._piece = math.sqrt(min(area / share for area, share in cut)) / subject.side
        """As a share of the size."""

    def puzzle(self) -> ShapePuzzle:
        size = self.options.size
        if size is None:
            usual = _USUAL_PIECE[self.options.difficulty] / self._piece
            size = 10 * math.ceil(min(max(usual, _USUAL_SIZE), _LARGEST_USUAL_SIZE) / 10)
            found = self._first_from(size, _LARGEST_USUAL_SIZE)
        else:
            found = None if self._obstacle(size) else self._at(size)
        if found:
            return found
        failure = f"no way was found to cut {sum(self.shares)} sound pieces with one solution"
        cause = self._obstacle(size) or failure
        raise OptionError("size", f"at {format_length(size)}, {cause}; {self._advice(size)}")

    def _advice(self, size: float) -> str:
        """A size is named as working only once it has been cut and proven."""
        larger = 5 * math.ceil(size * 1.05 / 5)
        if not any(self._sizes(larger, LARGEST_SIZE)):
            return "no size mends that, so redraw it wider or blunter there"
        try:
            found = self._first_from(larger, LARGEST_SIZE)
        except LimitError:
            return "try a larger --size"
        if found:
            return f"--size {round(found.subject.side)} would work"
        return "try fewer --pieces, other --cuts or another --difficulty"

    def _first_from(self, size: int, largest: int) -> ShapePuzzle | None:
        tried = map(self._at, islice(self._sizes(size, largest), _SIZES_TRIED))
        return next(filter(None, tried), None)

    def _sizes(self, size: int, largest: int) -> Iterator[int]:
        """Those with no obstacle, far enough apart to be worth a search each."""
        while size <= largest:
            is_clear = not self._obstacle(size)
            yield from [size] * is_clear
            size = 5 * math.ceil(size * (1.25 if is_clear else 1.06) / 5)

    def _obstacle(self, size: float) -> str | None:
        subject = self.subject.at_size(size)
        if detail := too_fine(subject.area):
            return f"the outline is too fine to cut: {detail[1]}, {place_in(subject, detail[0])}"
        if self._piece * size < _SMALLEST_PIECE:
            least = format_length(_SMALLEST_PIECE)
            return f"{sum(self.shares)} pieces would be under {least} across"
        return None

    def _at(self, size: float) -> ShapePuzzle | None:
        subject, options = self.subject.at_size(size), self.options
        found = dissect(
            subject.figure,
            self.shares,
            grade=options.difficulty,
            curved=options.cuts == "round",
            seed=options.seed,
            faults=Inspector(subject.area, subject.details).faults,
            deadline=self.deadline,
        )
        return ShapePuzzle(subject, found) if found else None


def _shares(subject: Subject, options: ShapeOptions) -> list[int]:
    parts = len(subject.figure.parts)
    if parts >= MOST_PIECES:
        cause = f"has {parts} separate parts; join or delete some, to leave under {MOST_PIECES}"
        raise OptionError("outline", cause)
    if not (cuttable := cuttable_parts(subject.figure)):
        raise OptionError(
            "outline",
            "each of its parts is symmetric or has a twin, so any pieces of it would fit in "
            "several ways; join the parts, or make one of them lopsided",
        )
    usual = _USUAL_PIECES[options.difficulty] + parts - 1
    count = options.pieces or min(usual, MOST_PIECES)
    if count <= parts:
        least = max(parts + 1, FEWEST_PIECES)
        raise OptionError("pieces", f"the outline has {parts} parts, so it takes {least} or more")
    return shares_of(subject.figure, cuttable, count)
