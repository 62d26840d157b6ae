"""Pieces for tests, and plain checks that share no code with the assembler."""

from itertools import product
from random import Random

import shapely

from cutgen.dissection.plane.figure import Figure, as_figure
from cutgen.drawing.plane import Move


def scattered(pieces, seed=1, flips=True):
    """Turned, flipped, moved and shuffled, so that how they lay tells nothing."""
    random = Random(seed)
    figures = [
        as_figure(piece).transformed(
            Move(*(random.uniform(-300, 300) for _ in "xyθ"), 1, flips and random.random() < 0.5)
        )
        for piece in pieces
    ]
    random.shuffle(figures)
    return figures


def of_cells(cells, unit=10):
    boxes = [shapely.box(x * unit, y * unit, (x + 1) * unit, (y + 1) * unit) for x, y in cells]
    return Figure.from_shapely(shapely.union_all(boxes))


def misfit(pieces, solution, target):
    """The share of the target's area that is bare, covered twice, or covered outside it."""
    laid = [piece.transformed(move).shape for piece, move in zip(pieces, solution, strict=True)]
    whole = shapely.union_all(laid, grid_size=1e-6)
    overlap = sum(shape.area for shape in laid) - whole.area
    return (overlap + whole.symmetric_difference(target.shape).area) / target.area


def _turns(flips):
    for x, y, swap in product((1, -1), (1, -1), (False, True)):
        if flips or (x * y == -1) == swap:
            yield lambda a, b, x=x, y=y, swap=swap: (y * b, x * a) if swap else (x * a, y * b)


def _laid(turn, cells, least):
    turned = [turn(*cell) for cell in cells]
    dx, dy = (to - start for to, start in zip(least, min(turned), strict=True))
    return [(x + dx, y + dy) for x, y in turned]


def tilings_by_brute_force(shapes, board, one_sided=False):
    """Sets of cells in a set of cells, up to the board's symmetry."""
    board = sorted(board)

    def fill(free, rest):
        if not rest:
            yield frozenset()
        for index, shape in enumerate(rest):
            if shape not in rest[:index]:
                for cells in {frozenset(_laid(t, shape, min(free))) for t in _turns(not one_sided)}:
                    if cells <= free:
                        others = rest[:index] + rest[index + 1 :]
                        yield from (more | {cells} for more in fill(free - cells, others))

    images = [dict(zip(board, _laid(turn, board, board[0]), strict=True)) for turn in _turns(True)]
    images = [image for image in images if sorted(image.values()) == board]

    def orbit(tiling):
        return frozenset(
            frozenset(frozenset(map(image.get, cells)) for cells in tiling) for image in images
        )

    return len(set(map(orbit, fill(frozenset(board), list(shapes)))))


def random_dissection(seed):
    """A board, perhaps with holes or in parts, cut into small pieces of which some are equal."""
    random = Random(seed)
    board = set(product(range(random.randint(3, 4)), range(random.randint(4, 5))))
    board -= set(random.sample(sorted(board), random.choice([0, 0, 0, 1, 2])))
    free, shapes = set(board), []
    while free:
        shape = [min(free)]
        for _ in range(random.randint(2, 4)):
            near = {(x + a, y + b) for x, y in shape for a, b in ((0, 1), (1, 0), (0, -1), (-1, 0))}
            if choices := sorted(near & free - set(shape)):
                shape.append(random.choice(choices))
        free -= set(shape)
        shapes.append(shape)
    return shapes, board
