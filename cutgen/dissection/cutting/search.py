"""Drafting a dissection, mending its faults one by one, and proving it."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from random import Random

import shapely
from shapely import Polygon

from cutgen.base.deadline import Deadline
from cutgen.dissection.assembler import assemble
from cutgen.dissection.cutting.grouping import PieceStyle
from cutgen.dissection.cutting.jigsaw import Jigsaw
from cutgen.dissection.cutting.mosaic import Mosaic
from cutgen.dissection.cutting.seams import area_of, exact_pieces, faces, line_of
from cutgen.dissection.difficulty import dead_ends
from cutgen.dissection.plane.figure import Figure

MOST_ASSEMBLED = 8
"""Up to so many pieces, the geometric assembler looks for other solutions too."""
_STYLES = {
    ("medium", False): PieceStyle(9, 1.25, 2.0, 0.0),
    ("medium", True): PieceStyle(12, 1.25, 2.0, 0.0, 0.25),
    ("hard", False): PieceStyle(6, 1.4, 0.35, 1.3),
    ("hard", True): PieceStyle(6.5, 1.4, 0.35, 1.3, 0.08),
}
"""By the grade, and whether the cuts are curved. Any other grade is a jigsaw."""
_DRAFTS = 14
_MOST_MISSES = 3
_DEAD_ENDS = {"easy": 0, "hard": 25}
_MOST_MEASURED = 12
"""Up to so many pieces, the puzzle is the one of a few that comes nearest to those dead ends."""
_PIECES_COMPARED = 64
"""Small puzzles are quick to measure, so more of them are compared."""

Faults = Callable[[Sequence[Polygon]], list[complex]]
"""A place in each piece that will not do."""


@dataclass(frozen=True)
class Dissection:
    pieces: tuple[Figure, ...]
    """Each in its place."""
    is_on_a_lattice: bool
    """Which proof it passed: that of a mosaic, or else that of a jigsaw."""
    is_assembled: bool
    """Whether the geometric assembler found this solution and no other."""


def dissect(
    outline: Figure,
    shares: Sequence[int],
    *,
    grade: str,
    curved: bool,
    seed: int,
    faults: Faults,
    deadline: Deadline,
) -> Dissection | None:
    """None if no draft passed. The same arguments always give the same pieces."""
    proven = _proven(outline, shares, grade, curved, seed, faults, deadline)
    if grade not in _DEAD_ENDS or sum(shares) > _MOST_MEASURED:
        return next(proven, None)
    best, nearest = None, _DEAD_ENDS["hard"] + 1
    for found in islice(proven, _PIECES_COMPARED // sum(shares)):
        # Counting stops where no larger count could win.
        most = _DEAD_ENDS["hard"] if grade == "hard" else nearest
        count = dead_ends(found.pieces, outline, most=most, deadline=deadline)
        if best is None or abs(count - _DEAD_ENDS[grade]) < nearest:
            best, nearest = found, abs(count - _DEAD_ENDS[grade])
        if not nearest:
            break
    return best


def _proven(
    outline: Figure,
    shares: Sequence[int],
    grade: str,
    curved: bool,
    seed: int,
    faults: Faults,
    deadline: Deadline,
) -> Iterator[Dissection]:
    dice, style = Random(f"{grade} {curved} {seed}"), _STYLES.get((grade, curved))
    areas = shapely.get_parts(area_of(outline))
    cut = [(area, share) for area, share in zip(areas, shares, strict=True) if share > 1]
    misses = 0
    for _ in range(_DRAFTS):
        deadline.check()
        first = Mosaic.over(cut, curved, dice, style) if style else Jigsaw.over(cut, curved, dice)
        draft = _mended(first, sum(share for _, share in cut), faults, dice, deadline)
        pieces = tuple(exact_pieces(outline, draft.seams)) if draft else ()
        if len(pieces) != sum(shares):
            continue
        if len(pieces) > MOST_ASSEMBLED:
            yield Dissection(pieces, bool(style), False)
            continue
        found = assemble(pieces, outline, use_lattice=False, most=2, keep=0, deadline=deadline)
        # In some outlines the assembler misses even the true solution, and so says nothing.
        misses += not found.count
        if found.count == 1 or (not found.count and misses > _MOST_MISSES):
            yield Dissection(pieces, bool(style), bool(found.count))


def _mended(
    draft: Jigsaw | Mosaic, count: int, faults: Faults, dice: Random, deadline: Deadline
) -> Jigsaw | Mosaic | None:
    """A change is kept unless it makes matters worse. Only a sound draft is put to the proof."""
    area = shapely.MultiPolygon(draft.parts)

    def troubles(draft: Jigsaw | Mosaic) -> tuple[int, list[complex]]:
        pieces = faces(area, list(map(line_of, draft.seams)))
        if len(pieces) != count:
            return 2 * count, faults(pieces)
        if places := faults(pieces):
            return len(places), places
        return 0, draft.doubts(pieces, deadline)

    badness, places = troubles(draft)
    for _ in range(20 + 4 * count):
        if not places:
            break
        deadline.check()
        trial = draft.mended(dice.choice(places), dice)
        if (found := troubles(trial))[0] <= max(badness, 1):
            draft, (badness, places) = trial, found
    return None if badness or places else draft
