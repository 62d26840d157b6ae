"""Cutting up: exact pieces, and proofs that can fail."""

import math
from random import Random

import pytest
import shapely
from shapely import affinity

from cutgen.base.deadline import NO_DEADLINE
from cutgen.dissection.assembler import assemble
from cutgen.dissection.cutting.blocks import Blocks
from cutgen.dissection.cutting.grouping import Grouper, PieceStyle
from cutgen.dissection.cutting.keys import have_one_mate, keyed
from cutgen.dissection.cutting.lattice_proof import strays
from cutgen.dissection.cutting.mosaic import Mosaic
from cutgen.dissection.cutting.parts import cuttable_parts
from cutgen.dissection.cutting.seams import exact_pieces, faces, line_of
from cutgen.dissection.plane.edges import Edge, Motion
from cutgen.dissection.plane.figure import Figure
from cutgen.drawing.roles import CUT
from cutgen.drawing.shapes import Circle


def test_pieces_keep_true_arcs():
    disc = Figure.of(Circle((0, 0), 50, CUT))
    small, large = sorted(exact_pieces(disc, [[Edge(25 - 60j, 25 + 60j)]]), key=lambda p: p.area)
    assert small.area == pytest.approx(1250 * (math.tau / 3 - math.sin(math.tau / 3)), abs=0.1)
    assert small.area + large.area == pytest.approx(disc.area, abs=0.1)
    assert len(small.rings[0]) <= 3


@pytest.mark.parametrize("curved", [True, False])
def test_a_key_has_one_mate_unless_it_comes_again(curved):
    one, other = keyed([Edge(0j, 40), Edge(50j, 40 + 50j)], [], curved, seed=1)
    motion = Motion(1j, 200, flip=True)
    again = [Edge(motion(edge.end), motion(edge.start), edge.sweep) for edge in reversed(one)]
    assert have_one_mate([one, other, [Edge(0j, 9)]]) == [True, True, False]
    assert have_one_mate([one, other, again]) == [False, True, False]


def random_polyominoes(dice, width, height, count):
    cells = [(x, y) for x in range(width) for y in range(height)]
    owners = dict(zip(dice.sample(cells, count), range(count), strict=True))
    while len(owners) < len(cells):
        (x, y), (dx, dy) = (
            dice.choice(list(owners)),
            dice.choice([(1, 0), (0, 1), (-1, 0), (0, -1)]),
        )
        if (x + dx, y + dy) in cells:
            owners.setdefault((x + dx, y + dy), owners[x, y])
    return [
        shapely.union_all(
            [shapely.box(x, y, x + 1, y + 1) for (x, y), n in owners.items() if n == at]
        )
        for at in range(count)
    ]


def test_the_lattice_proof_agrees_with_the_assembler():
    blocks, verdicts = Blocks(shapely.box(-30, -30, 90, 90), Motion(10)), []
    for seed in range(25):
        # A notch takes the symmetry away, so that both count the same solutions.
        *pieces, _ = random_polyominoes(Random(seed), 5, 4, 5)
        whole = Figure.from_shapely(shapely.union_all(pieces))
        figures = [Figure.from_shapely(piece) for piece in pieces]
        if assemble(figures, whole, most=2).count > 1:
            verdicts.append(bool(strays(pieces, blocks, NO_DEADLINE)))
    assert len(verdicts) > 5
    assert all(verdicts)


def test_the_lattice_proof_passes_pieces_with_one_arrangement():
    blocks = Blocks(shapely.box(-30, -30, 90, 90), Motion(10))
    ell = shapely.box(0, 0, 4, 1) | shapely.box(0, 0, 1, 3)
    tee = shapely.box(1, 1, 2, 4) | shapely.box(2, 2, 3, 3)
    figures = [Figure.from_shapely(each) for each in (ell, tee, ell | tee)]
    assert assemble(figures[:2], figures[2]).count == 1
    assert strays([ell, tee], blocks, NO_DEADLINE) == []


def test_a_rim_piece_that_can_move_along_the_lattice_is_found():
    blocks = Blocks(shapely.box(0.5, 3, 98, 37), Motion(10))
    assert strays([shapely.box(2, 0.3, 4, 2)], blocks, NO_DEADLINE) == [0]


@pytest.mark.parametrize(("step", "solutions"), [(0, 2), (10, 1)])
def test_pieces_that_turn_over_together_on_a_round_rim_are_doubted(step, solutions):
    disc = Figure.of(Circle((3, 4), 48, CUT))
    blocks = Blocks(disc.shape, Motion(10))

    def owner(face):
        x, y = face.centroid.x * 10, face.centroid.y * 10
        above = y > 10 + step * (x > 30)
        return 2 * above + (x > (0 if -10 < y < 30 else 20 - 30 * above))

    owners = list(map(owner, blocks.faces))
    groups = [tuple(at for at, each in enumerate(owners) if each == n) for n in range(4)]
    mosaic = Mosaic([disc.shape], Grouper(blocks, 4, PieceStyle(9, 1, 1, 0)), groups, False, 1)
    pieces = exact_pieces(disc, mosaic.seams)
    assert assemble(pieces, disc, use_lattice=False).count == solutions
    drafted = faces(disc.shape, list(map(line_of, mosaic.seams)))
    assert bool(mosaic.doubts(drafted, NO_DEADLINE)) == (solutions > 1)


def test_symmetric_parts_and_twins_stay_whole():
    lopsided = shapely.Polygon([(0, 0), (40, 0), (10, 30)])
    other = shapely.Polygon([(100, 0), (150, 0), (110, 20)])
    square, twin = shapely.box(0, 50, 30, 80), affinity.rotate(affinity.translate(other, 0, 90), 40)

    def cuttable(*parts):
        return cuttable_parts(Figure.from_shapely(shapely.MultiPolygon(parts)))

    assert cuttable(lopsided, other, square) == [0, 1]
    assert cuttable(lopsided, other, twin) == [0]
    assert cuttable(square, shapely.box(60, 0, 70, 10)) == []
