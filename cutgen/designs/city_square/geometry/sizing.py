"""Refusing a size at which a check fails, with one that works."""

import math
from collections.abc import Sequence

from cutgen.base.deadline import Deadline
from cutgen.base.errors import OptionError
from cutgen.base.lengths import format_number
from cutgen.base.progress import report_progress, tracked
from cutgen.designs.city_square.geometry.village import Village

SEARCH_SECONDS = 20.0


def check_size(villages: Sequence[Village], size: float, tolerance: float) -> None:
    for village in tracked(villages, "Checking the size"):
        if fault := village.fault_at(size, tolerance):
            advice = _advice(villages, village, size, tolerance)
            place = f"in village {village.number} at {format_number(size)} mm"
            raise OptionError("size", f"{place}, {fault}; {advice}")


def _advice(villages: Sequence[Village], worst: Village, size: float, tolerance: float) -> str:
    """Halve for the village that failed, and again for any other that fails at the result."""
    deadline = Deadline(SEARCH_SECONDS)
    safe = math.ceil(worst.proven_size(tolerance))
    fails, works = math.floor(size), safe
    unchecked = list(villages)
    while deadline.remaining > 0:
        if works - fails > 1:
            middle = (fails + works) // 2
            report_progress(f"Trying {middle} mm", len(villages) - len(unchecked), len(villages))
            fails, works = (middle, works) if worst.fault_at(middle, tolerance) else (fails, middle)
        elif not unchecked:
            return f"it works at {works} mm, and not at {fails} mm"
        elif (other := unchecked.pop()) is not worst and other.fault_at(works, tolerance):
            worst, fails, works, unchecked = other, works, safe, list(villages)
    return (
        f"it works at {safe} mm; the search for a smaller size stopped after {SEARCH_SECONDS:g} s"
    )
