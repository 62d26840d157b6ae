import math
from itertools import product
from random import Random

import pytest
import shapely
from shapely import Polygon

from cutgen.designs.city_square.assembler import assemblies
from cutgen.designs.city_square.village import SEARCH_TOLERANCE, find_village
from cutgen.drawing.plane import Move, polar

TANGRAM = [
    [(0, 0), (100, 0), (50, 50)],
    [(0, 0), (50, 50), (0, 100)],
    [(100, 50), (100, 100), (50, 100)],
    [(100, 0), (100, 50), (75, 25)],
    [(50, 50), (75, 75), (25, 75)],
    [(50, 50), (75, 25), (100, 50), (75, 75)],
    [(0, 100), (25, 75), (75, 75), (50, 100)],
]


def box(width, height):
    return [(0, 0), (width, 0), (width, height), (0, height)]


def scattered(pieces):
    """Turned, flipped and moved at random, so that where they lay tells nothing."""
    random = Random(1).random
    return [Move(90 * random(), 0, 360 * random(), 1, random() < 0.5).points(p) for p in pieces]


def images(cells, size):
    for flip_x, flip_y, swap in product((False, True), repeat=3):
        flipped = [(size - 1 - x if flip_x else x, size - 1 - y if flip_y else y) for x, y in cells]
        yield frozenset((y, x) if swap else (x, y) for x, y in flipped)


def tilings_by_brute_force(shapes, size):
    board = frozenset(product(range(size), repeat=2))

    def fill(free, rest):
        if not rest:
            yield []
            return
        for image in set(images(rest[0], size)):
            left, bottom = min(image)
            for x, y in free:
                cells = frozenset((a - left + x, b - bottom + y) for a, b in image)
                if cells <= free:
                    yield from ([cells, *more] for more in fill(free - cells, rest[1:]))

    def orbit(tiling):
        return frozenset(map(frozenset, zip(*(images(c, size) for c in tiling), strict=True)))

    return len(set(map(orbit, fill(board, shapes))))


def outline_of(cells):
    shape = shapely.union_all([shapely.box(x, y, x + 1, y + 1) for x, y in cells])
    return Move(scale=25).points(shape.exterior.coords[:-1])


def test_the_tangram_makes_its_square_in_one_way():
    (found,) = assemblies(scattered(TANGRAM), 100)
    whole = shapely.union_all([Polygon(piece).buffer(1e-6) for piece in found])
    assert whole.symmetric_difference(shapely.box(0, 0, 100, 100)).area < 0.01


def test_four_equal_squares_make_one_square():
    assert len(assemblies([box(50, 50)] * 4, 100)) == 1


def test_dominoes_tile_a_board_of_16_in_nine_ways():
    assert len(assemblies([box(50, 25)] * 8, 100)) == 9


BAR = [(0, 0), (1, 0), (2, 0), (3, 0)]
BLOCK = [(0, 0), (1, 0), (0, 1), (1, 1)]
ELL = [(0, 0), (1, 0), (2, 0), (0, 1)]
TEE = [(0, 0), (1, 0), (2, 0), (1, 1)]
ZED = [(0, 0), (1, 0), (1, 1), (2, 1)]


@pytest.mark.parametrize(
    ("shapes", "possible"),
    [
        ([ELL] * 4, True),
        ([TEE] * 4, True),
        ([ELL, ELL, ZED, BAR], True),
        ([ELL, ELL, BLOCK, BAR], True),
        ([TEE, TEE, ELL, ZED], True),
        ([ZED] * 4, False),
        ([TEE, ELL, BLOCK, BAR], False),
    ],
)
def test_it_counts_as_brute_force_on_a_grid_does(shapes, possible):
    count = len(assemblies(scattered(map(outline_of, shapes)), 100))
    assert count == tilings_by_brute_force(shapes, 4)
    assert (count > 0) == possible


@pytest.mark.parametrize("tolerance", [0.001, 0.5])
@pytest.mark.parametrize("pieces", [[box(50, 50)] * 3, [box(80, 80), box(60, 60)]])
def test_pieces_that_cannot_fit_make_nothing(pieces, tolerance):
    assert assemblies(pieces, 100, tolerance) == []


def test_a_nearly_symmetric_cut_is_a_near_miss():
    """The two halves fit with one of them flipped, but for 0.8 mm at the ridge."""
    roof = [(100, 40), (50.4, 70), (0, 40)]
    pieces = [[(0, 0), (100, 0), *roof], [(100, 100), (0, 100), *roof[::-1]]]
    assert len(assemblies(pieces, 100)) == 1
    assert len(assemblies(pieces, 100, tolerance=0.5)) == 2


@pytest.mark.parametrize(("step", "near_miss"), [(0.5, True), (12, False)])
def test_pieces_that_could_nearly_swap_are_a_near_miss(step, near_miss):
    """Two columns are another way to lay these two rows, but only if the step is 0."""
    pieces = [box(30, 45), box(70, 45), box(30 + step, 55), box(70 - step, 55)]
    exact, loose = (len(assemblies(pieces, 100, tolerance)) for tolerance in (0.001, 0.5))
    assert exact == 2
    assert (loose > exact) == near_miss


@pytest.mark.parametrize("number", range(1, 7))
def test_a_fit_is_still_found_when_every_corner_is_half_a_millimetre_out(number):
    random = Random(number).random
    pieces = [
        [polar(0.5, math.floor(360 * random()), corner) for corner in outline]
        for outline in find_village(number).plan.outlines
    ]
    assert not assemblies(pieces, 100)
    assert assemblies(scattered(pieces), 100, SEARCH_TOLERANCE, most=1)
