import math
from itertools import product
from random import Random

import pytest
import shapely

from cutgen.base.deadline import Deadline
from cutgen.base.errors import LimitError
from cutgen.dissection.assembler import Method, assemble
from cutgen.dissection.classics import CLASSICS
from cutgen.dissection.plane.figure import Figure
from cutgen.dissection.tiling import sweep
from cutgen.drawing.plane import Move
from tests.dissections import (
    misfit,
    of_cells,
    random_dissection,
    scattered,
    tilings_by_brute_force,
)

box = Figure.rectangle


@pytest.mark.parametrize(
    "seed", [seed if seed < 9 else pytest.param(seed, marks=pytest.mark.slow) for seed in range(17)]
)
def test_it_counts_as_brute_force_does(seed):
    shapes, board = random_dissection(seed)
    one_sided = seed % 3 == 0
    pieces = scattered(map(of_cells, shapes), seed, flips=not one_sided)
    (target,) = scattered([of_cells(board)], seed, flips=False)
    found = assemble(pieces, target, one_sided=one_sided)
    assert found.method is Method.LATTICE
    assert found.count == tilings_by_brute_force(shapes, board, one_sided)
    assert len(found.solutions) == min(found.count, 2)
    assert all(misfit(pieces, each, target) < 1e-6 for each in found.solutions)
    assert not (one_sided and any(move.mirror for each in found.solutions for move in each))


@pytest.mark.parametrize(("side", "ways"), [(2, 1), (4, 9), (6, 930), (8, 1_629_189)])
def test_dominoes_tile_a_square_in_the_known_number_of_ways(side, ways):
    assert assemble([box(1, 2)] * (side * side // 2), box(side, side)).count == ways


def test_a_count_may_outgrow_64_bits():
    """Dominoes fill a strip two wide in Fibonacci's number of ways, of which few are symmetric."""
    fibonacci = [1, 1]
    while len(fibonacci) <= 99:
        fibonacci.append(fibonacci[-1] + fibonacci[-2])
    assert assemble([box(1, 2)] * 99, box(2, 99)).count == (fibonacci[99] + fibonacci[49]) // 2


def test_mirror_images_among_one_sided_pieces_let_the_target_be_flipped():
    left, right = [(0, 0), (1, 0), (2, 0), (0, 1)], [(0, 0), (1, 0), (2, 0), (2, 1)]
    shapes, board = [left, right] * 2, set(product(range(4), repeat=2))
    pieces, expected = list(map(of_cells, shapes)), tilings_by_brute_force(shapes, board, True)
    for use_lattice in (True, False):
        found = assemble(pieces, box(40, 40), one_sided=True, use_lattice=use_lattice)
        assert found.count == expected > 0


def test_each_part_of_a_target_has_a_lattice_of_its_own():
    target = Figure.together([box(20, 30), box(10, 20).transformed(Move(50.3, 0, 17))])
    found = assemble([box(10, 20)] * 4, target)
    assert (found.count, found.method) == (3, Method.LATTICE)


def test_corners_that_a_file_has_rounded_still_lie_on_the_lattice():
    classic = CLASSICS["tangram"]()
    corners = [piece.paths()[0].points for piece in scattered(classic.pieces)]
    rounded = [[(round(x, 2), round(y, 2)) for x, y in each] for each in corners]
    found = assemble(rounded, classic.home)
    assert (found.count, found.method) == (1, Method.LATTICE_AND_GEOMETRY)


@pytest.mark.parametrize("seed", range(12))
def test_half_squares_count_as_the_geometric_search_does(seed):
    """In targets with holes and parts that touch in points."""
    random, parts = Random(seed), []
    for x, y in product(range(3), repeat=2):
        corners = [(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1)] * 2
        first = random.randrange(2)
        parts += [shapely.Polygon(corners[at : at + 3]) for at in (first, first + 2)]
    parts = random.sample(parts, 15)
    target = Figure.from_shapely(shapely.union_all(parts))
    for _ in range(300):
        one, other = random.sample(parts, 2)
        if len(parts) > 5 and (one & other).length and (one | other).area <= 3:
            parts = [part for part in parts if part not in (one, other)] + [one | other]
    pieces = scattered(map(Figure.from_shapely, parts), seed)
    found = assemble(pieces, target)
    assert found.exact
    assert found.count == assemble(pieces, target, use_lattice=False).count > 0


def test_a_figure_in_which_some_pieces_lie_off_the_lattice_of_the_others():
    half, root = [(0, 0), (1, 0), (0, 1)], math.sqrt(2)
    house = [(0, 0), (1, 0), (1, 1), (root, 1), (root / 2, 1 + root / 2), (0, 1)]
    found = assemble([half] * 3, house)
    assert (found.count, found.method) == (2, Method.GEOMETRY)


def test_many_half_squares_are_counted_on_the_lattice_only():
    found = assemble([[(0, 0), (1, 0), (0, 1)]] * 12, box(2, 3))
    assert (found.count, found.method) == (20, Method.LATTICE_ONLY)
    assert not found.exact


def rounded(figures):
    return [[(round(x, 1), round(y, 1)) for x, y in each.paths()[0].points] for each in figures]


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(
    ("name", "sides", "published"), [("pentominoes", (20, 3), 2), ("tangram", (1, 1), 1)]
)
def test_corners_rounded_to_a_tenth_of_a_millimetre_keep_their_count(name, sides, published, seed):
    classic, scale = CLASSICS[name]().with_area(77.7**2), 77.7 / math.sqrt(math.prod(sides))
    (target,) = rounded(scattered([Figure.rectangle(*(scale * side for side in sides))], seed))
    pieces = rounded(scattered(classic.pieces, seed))
    found = assemble(pieces, target, deadline=Deadline(30))
    assert (found.count, found.exact, bool(found.lattice)) == (published, False, True)
    assert misfit(list(map(Figure.of, pieces)), found.solutions[0], Figure.of(target)) < 0.02


def test_geometry_takes_over_when_memory_would_run_out(monkeypatch):
    monkeypatch.setattr(sweep, "MOST_BYTES", 200)
    found = assemble([box(1, 2)] * 8, box(4, 4))
    assert (found.count, found.method) == (9, Method.GEOMETRY)


def test_it_stops_at_the_deadline():
    with pytest.raises(LimitError, match="time limit"):
        assemble(CLASSICS["pentominoes"]().pieces, box(150, 90), deadline=Deadline(0.01))
