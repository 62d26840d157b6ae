"""Counts that others have published, from outlines that were moved, turned and flipped."""

import math

import pytest
import shapely

from cutgen.dissection.assembler import Method, assemble
from cutgen.dissection.classics import CLASSICS
from cutgen.dissection.convex import convex_figures
from cutgen.dissection.plane.figure import Figure
from cutgen.dissection.plane.symmetry import congruences
from tests.dissections import misfit, scattered

box = Figure.rectangle


def found(pieces, target, **options):
    pieces, (target,) = scattered(pieces), scattered([target], seed=2)
    result = assemble(pieces, target, **options)
    assert all(misfit(pieces, each, target) < 1e-4 for each in result.solutions)
    return result


def aslant(*points):
    return [(x + y / 2, y * math.sqrt(3) / 2) for x, y in points]


def hexiamonds():
    """Grown triangle by triangle. A triangle is its three corners, in steps along two lines."""

    def outline(triangles):
        whole = shapely.union_all([shapely.Polygon(list(each)) for each in triangles])
        return Figure.of(aslant(*whole.exterior.coords))

    def beside(triangle):
        for far in triangle:
            a, b = triangle - {far}
            yield frozenset({a, b, (a[0] + b[0] - far[0], a[1] + b[1] - far[1])})

    shapes = [{frozenset({(0, 0), (1, 0), (0, 1)})}]
    for _ in range(5):
        grown = []
        for shape in shapes:
            for more in {each for triangle in shape for each in beside(triangle)} - shape:
                figure = outline(shape | {more})
                if not any(congruences(figure, other, 1e-6) for _, other in grown):
                    grown.append((shape | {more}, figure))
        shapes = [shape for shape, _ in grown]
    return list(map(outline, shapes))


@pytest.mark.parametrize("name", CLASSICS)
def test_a_classic_set_is_drawn_in_the_figure_that_it_makes(name):
    classic = CLASSICS[name]()
    whole = shapely.union_all([piece.shape for piece in classic.pieces])
    assert sum(piece.area for piece in classic.pieces) == pytest.approx(classic.home.area)
    assert whole.symmetric_difference(classic.home.shape).area < 1e-6


@pytest.mark.parametrize(
    ("target", "count"),
    [
        (box(6, 10), 2339),
        (box(5, 12), 1010),
        (box(4, 15), 368),
        (box(3, 20), 2),
        (Figure.from_shapely(shapely.box(0, 0, 8, 8) - shapely.box(3, 3, 5, 5)), 65),
    ],
)
def test_pentominoes(target, count):
    result = found(CLASSICS["pentominoes"]().with_area(60).pieces, target)
    assert (result.count, result.method) == (count, Method.LATTICE)


@pytest.mark.slow
def test_pentominoes_without_the_lattice():
    pieces = CLASSICS["pentominoes"]().with_area(60).pieces
    assert found(pieces, box(3, 20), use_lattice=False).count == 2


@pytest.mark.parametrize(("width", "height", "count"), [(6, 6, 156), (4, 9, 74), (3, 12, 0)])
def test_hexiamonds(width, height, count):
    result = found(hexiamonds(), aslant((0, 0), (width, 0), (width, height), (0, height)))
    assert (result.count, result.method) == (count, Method.LATTICE)


@pytest.mark.parametrize(
    ("name", "count"),
    [("tangram", 1), ("t-puzzle", 1), pytest.param("stomachion", 536, marks=pytest.mark.slow)],
)
def test_a_set_in_its_own_figure(name, count):
    classic = CLASSICS[name]()
    assert found(classic.pieces, classic.home).count == count


@pytest.mark.parametrize(("name", "count"), [("tangram", 13), ("sei-shonagon", 16)])
@pytest.mark.parametrize("most", [1, pytest.param(None, marks=pytest.mark.slow)])
def test_convex_figures(name, count, most):
    """Wang and Hsiung (1942) list twenty; Fox-Epstein, Katsumata and Uehara (2016) count these."""
    pieces, figures = CLASSICS[name]().with_area(8).pieces, convex_figures(16)
    assert len(figures) == 20
    assert sum(found(pieces, figure, most=most).count > 0 for figure in figures) == count
