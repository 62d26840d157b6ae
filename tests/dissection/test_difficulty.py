from itertools import product

import pytest

from cutgen.dissection.classics import CLASSICS
from cutgen.dissection.difficulty import dead_ends
from cutgen.dissection.plane.figure import Figure
from tests.dissections import of_cells, random_dissection, scattered


def dead_ends_by_brute_force(shapes, width, height):
    def poses(shape):
        for x, y, swap in product((1, -1), (1, -1), (False, True)):
            cells = sorted((y * b, x * a) if swap else (x * a, y * b) for a, b in shape)
            yield tuple((a - cells[0][0], b - cells[0][1]) for a, b in cells)

    def smallest_patch(free):
        sizes, free = [], set(free)
        while free:
            patch = [free.pop()]
            for a, b in patch:
                patch += (near := free & {(a + 1, b), (a - 1, b), (a, b + 1), (a, b - 1)})
                free -= near
            sizes.append(len(patch))
        return min(sizes)

    def search(free, rest):
        if not rest or smallest_patch(free) < min(len(min(kind)) for kind in rest):
            return not rest, 0
        solvable, count, (row, column) = False, 0, min(free)
        for kind in set(rest):
            others = rest[: rest.index(kind)] + rest[rest.index(kind) + 1 :]
            for pose in kind:
                if (cells := {(row + a, column + b) for a, b in pose}) <= free:
                    works, more = search(free - cells, others)
                    solvable, count = solvable or works, count + more
        return solvable, count + (not solvable and len(shapes) - len(rest) >= 2)

    kinds = [frozenset(poses(shape)) for shape in shapes]
    return search(set(product(range(height), range(width))), kinds)[1]


@pytest.mark.parametrize("seed", [s for s in range(14) if len(random_dissection(s)[1]) in (15, 16)])
def test_it_counts_as_a_search_on_squared_paper_does(seed):
    shapes, board = random_dissection(seed)
    width, height = sorted(len({cell[axis] for cell in board}) for axis in (0, 1))
    shapes += [[(0, 0)]] * (width * height - len(board))
    pieces = scattered(map(of_cells, shapes), seed)
    (target,) = scattered([Figure.rectangle(10 * width, 10 * height)], seed)
    assert dead_ends(pieces, target) == dead_ends_by_brute_force(shapes, width, height)


def test_how_the_pieces_and_the_target_lie_makes_no_difference():
    pieces = CLASSICS["tangram"]().with_area(8).pieces
    lopsided = [(0, 0), (3, 0), (4, 1), (4, 2), (2, 2), (1, 3), (1, 1)]
    counts = {dead_ends(scattered(pieces, n), *scattered([lopsided], n)) for n in range(4)}
    assert len(counts) == 1
    assert counts.pop() > 0


def test_it_stops_at_the_most_that_is_asked_for():
    classic = CLASSICS["pentominoes"]()
    assert dead_ends(classic.pieces, classic.home, most=50) == 50
