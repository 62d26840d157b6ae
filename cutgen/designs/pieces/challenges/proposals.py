"""Figures that are worth a card, for any set of pieces."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from random import Random

import shapely

from cutgen.designs.pieces.challenges.search import Found, find_figures
from cutgen.designs.pieces.challenges.solving import Layout
from cutgen.dissection.fitting.space import Space
from cutgen.dissection.plane import edges
from cutgen.dissection.plane.edges import Motion
from cutgen.dissection.plane.figure import Figure
from cutgen.dissection.tiling.lattice import SQUARES, find_lattice

_FEW = 7
"""Among more pieces, laying them one by one seldom meets a symmetric figure."""
_BLOCKS = 5
_ROUNDS = 8
_STACKS = 40
_TRIES = 20_000
_MOST_CELLS = 120


def proposals(
    pieces: Sequence[Figure], home: Figure, layout: Layout, one_sided: bool, seed: int
) -> Iterator[tuple[Figure, Layout | None]]:
    """Each with a solution, if it was made by laying the pieces. `layout` fills `home`."""
    random = Random(seed)
    if len(pieces) <= _FEW:
        yield from find_figures(pieces, one_sided, seed)
        return
    lattice = find_lattice(pieces, home)
    if lattice and lattice.pattern is SQUARES:
        cells = sum(len(patch.cells) for patch in lattice.pieces)
        if cells <= _MOST_CELLS:
            yield from ((figure, None) for figure in _stacks(cells, lattice.unit, random))
    found = [each for _ in range(_ROUNDS) for each in _of_blocks(pieces, layout, one_sided, random)]
    yield from (each[1] for each in sorted(found, key=lambda each: each[0]))


def _stacks(cells: int, unit: float, random: Random) -> Iterator[Figure]:
    """Two to four rectangles, one upon the other about one centre line."""
    side, left = round(cells**0.5), _STACKS
    for _ in range(_TRIES):
        odd, bottom, boxes = random.randrange(2), 0, []
        for _ in range(random.randint(2, 4)):
            half = random.randint(1, side * 3 // 4 + 1) + odd / 2
            height = random.randint(1, side // 2 + 1)
            boxes.append((-half, bottom, half, bottom + height))
            bottom += height
        if sum((top - low) * 2 * half for _, low, half, top in boxes) == cells:
            stack = shapely.union_all([shapely.box(*box) for box in boxes])
            yield Figure.from_shapely(shapely.transform(stack, lambda points: points * unit))
            if not (left := left - 1):
                return


def _of_blocks(
    pieces: Sequence[Figure], layout: Layout, one_sided: bool, random: Random
) -> Iterator[tuple[float, Found]]:
    """Neighbours in a known solution are joined into a few blocks, which are laid as pieces."""
    blocks: dict[tuple[int, ...], Figure] = {
        (at,): piece.moved(layout[at]) for at, piece in enumerate(pieces)
    }
    precision = Figure.together(pieces).precision
    while len(blocks) > _BLOCKS:
        joins = [
            (len(whole.rings[0]) + 0.3 * len(one + other) + 2 * random.random(), one, other, whole)
            for one, other in combinations(blocks, 2)
            if (whole := _joined(blocks[one], blocks[other], precision))
        ]
        if not joins:
            return
        _, one, other, whole = min(joins, key=lambda join: join[0])
        blocks[one + other] = whole
        del blocks[one], blocks[other]
    found = find_figures(list(blocks.values()), one_sided, random.getrandbits(32), effort=0.2)
    for rank, (figure, moved) in zip(range(12), found, strict=False):
        motions: dict[int, Motion] = {
            at: layout[at].then(motion)
            for members, motion in zip(blocks, moved, strict=True)
            for at in members
        }
        whole_layout = tuple(motions[at] for at in range(len(pieces)))
        yield rank + len(figure.rings[0]), Found(figure, whole_layout)


def _joined(one: Figure, other: Figure, precision: float) -> Figure | None:
    if not shapely.dwithin(one.shape, other.shape, precision):
        return None
    around = Space([], precision).without(one.rings, Motion()).without(other.rings, Motion())
    if len(around.rings) != 1:
        return None
    whole = Figure(((edges.backwards(around.rings[0]),),))
    return whole if whole.shape.is_valid else None
