"""Refusing pieces that are too fine to cut, with a size that works."""

import math
from collections.abc import Sequence

import shapely

from cutgen.base.errors import OptionError
from cutgen.base.lengths import format_length
from cutgen.dissection.plane.figure import Figure

NARROWEST_PIECE = 3.0
"""The largest circle in a piece is at least this wide."""
THINNEST_NECK = 1.5
_LARGEST_SCALE = 100


def check_fineness(pieces: Sequence[Figure], scale: float, side: float) -> None:
    """`side` is the longer side of the tray's figure, at the pieces' own scale."""
    fault = next(filter(None, (_fault(n, each, scale) for n, each in enumerate(pieces, 1))), None)
    if not fault:
        return

    def works(size: int) -> bool:
        return not any(_fault(0, piece, size / side) for piece in pieces)

    small = math.floor(side * scale)
    large = max(1, small) * 2
    while not works(large) and large < side * scale * _LARGEST_SCALE:
        small, large = large, large * 2
    while large - small > 1:
        middle = (small + large) // 2
        small, large = (small, middle) if works(middle) else (middle, large)
    advice = f"--size {large} would work" if works(large) else "redraw it"
    raise OptionError("size", f"at {format_length(side * scale)}, {fault}; {advice}")


def _fault(number: int, piece: Figure, scale: float) -> str | None:
    shape, neck = piece.shape, THINNEST_NECK / scale
    width = 2 * scale * shapely.maximum_inscribed_circle(shape).length
    if width < NARROWEST_PIECE:
        least = format_length(NARROWEST_PIECE)
        return f"piece {number} is too fine to cut: {format_length(width)} wide, under {least}"
    cores = [part for part in shapely.get_parts(shape.buffer(-neck / 2)) if part.area > neck**2 / 8]
    holes = sum(len(core.interiors) for core in cores)
    if len(cores) > 1 or holes < len(piece.rings) - 1:
        least = format_length(THINNEST_NECK)
        return f"piece {number} is too fine to cut: it would break at a neck under {least}"
    return None
