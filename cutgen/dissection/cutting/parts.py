"""Sharing the pieces out among the parts of an outline."""

from collections.abc import Sequence

from cutgen.dissection.plane.figure import Figure
from cutgen.dissection.plane.symmetry import congruences, is_round, symmetries


def cuttable_parts(outline: Figure) -> list[int]:
    """The others stay whole: their pieces could be turned over together, or change parts."""
    parts = [Figure((part,)) for part in outline.parts]
    if len(parts) == 1:
        return [0]
    twinless = [
        at
        for at, part in enumerate(parts)
        if not any(congruences(part, each, outline.precision) for each in parts if each is not part)
    ]
    lopsided = [at for at in twinless if len(symmetries(parts[at])) == 1]
    # One symmetric part may be cut if turning it is just turning the whole outline.
    order = len(symmetries(outline)), is_round(outline)
    central = [at for at in twinless if (len(symmetries(parts[at])), is_round(parts[at])) == order]
    return lopsided or sorted(central, key=lambda at: -parts[at].area)[:1]


def shares_of(outline: Figure, cuttable: Sequence[int], count: int) -> list[int]:
    """How many pieces each part gets: one, and the rest so that pieces are about equal."""
    areas = [Figure((part,)).area for part in outline.parts]
    shares = [1] * len(areas)
    for _ in range(count - len(areas)):
        shares[max(cuttable, key=lambda at: areas[at] / (shares[at] + 0.5))] += 1
    return shares
