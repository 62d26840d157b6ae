from random import Random

import pytest

from cutgen.base.errors import InputError
from cutgen.dissection.assembler import assemble
from cutgen.dissection.plane.figure import Figure
from cutgen.drawing.plane import polar
from cutgen.drawing.roles import CUT
from cutgen.drawing.shapes import Circle
from tests.dissections import misfit, scattered

box = Figure.rectangle
SQUARE = box(100, 100)


def test_a_nearly_symmetric_cut_is_a_near_miss():
    """The two halves fit with one of them flipped, but for 0.8 mm at the ridge."""
    roof = [(100, 40), (50.4, 70), (0, 40)]
    pieces = [[(0, 0), (100, 0), *roof], [(100, 100), (0, 100), *roof[::-1]]]
    assert assemble(pieces, SQUARE).count == 1
    assert assemble(pieces, SQUARE, tolerance=0.5).count == 2


@pytest.mark.parametrize(("step", "near_miss"), [(0.5, True), (12, False)])
def test_pieces_that_could_nearly_swap_are_a_near_miss(step, near_miss):
    """Two columns are another way to lay these two rows, but only if the step is 0."""
    pieces = [box(30, 45), box(70, 45), box(30 + step, 55), box(70 - step, 55)]
    assert assemble(pieces, SQUARE).count == 2
    assert (assemble(pieces, SQUARE, tolerance=0.5).count > 2) == near_miss


@pytest.mark.parametrize("seed", range(4))
def test_a_fit_is_found_in_a_turned_target_when_every_corner_is_out(seed):
    random = Random(seed)
    cuts = [
        [(0, 0), (70, 0), (70, 30), (40, 60), (0, 60)],
        [(70, 0), (130, 0), (130, 50), (70, 30)],
        [(0, 60), (40, 60), (70, 30), (130, 50), (130, 90), (0, 90)],
    ]
    pieces = scattered([[polar(0.4, random.uniform(0, 360), at) for at in cut] for cut in cuts])
    (target,) = scattered([box(130, 90)], seed)
    assert not assemble(pieces, target).count
    found = assemble(pieces, target, tolerance=0.5)
    assert not found.exact
    assert misfit(pieces, found.solutions[0], target) < 0.05


@pytest.mark.parametrize("pieces", [[box(50, 50)] * 3, [box(80, 80), box(60, 60)]])
def test_pieces_that_cannot_fit_make_nothing(pieces):
    assert assemble(pieces, SQUARE, tolerance=0.5).count == 0


def test_curves_are_refused():
    with pytest.raises(InputError, match="straight edges"):
        assemble([Circle((0, 0), 9, CUT)], Circle((0, 0), 9, CUT), tolerance=0.5)
