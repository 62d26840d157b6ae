import pytest

from cutgen.dissection.polygons.handling import least_width, sharpest_angle, thinnest_neck
from cutgen.dissection.polygons.likeness import Stencil, alike, pair_off
from cutgen.dissection.polygons.outlines import moved, tidy
from cutgen.drawing.plane import Move

HOUSE = (0, 0), (50, 0), (50, 30), (20, 55), (0, 38)


def with_chimney(width):
    return (
        (0, 0),
        (40, 0),
        (40, 30),
        (20 + width, 30),
        (20 + width, 45),
        (20, 45),
        (20, 30),
        (0, 30),
    )


def strip(length):
    return Stencil(((0, 0), (length, 0), (length, 30), (0, 30)), reach=60)


def test_a_thin_chimney_is_a_neck():
    assert thinnest_neck(with_chimney(2.5)) == pytest.approx(2.5)


def test_a_waist_is_a_neck():
    hourglass = (0, 0), (40, 0), (21, 20), (40, 40), (0, 40), (19, 20)
    assert thinnest_neck(hourglass) == pytest.approx(2)


def test_a_tip_a_small_step_and_a_slot_are_not_necks():
    stepped = (0, 0), (40, 0), (40, 30), (20, 30), (20, 31), (0, 31)
    slotted = (0, 0), (41, 0), (41, 40), (21, 40), (21, 25), (20, 25), (20, 40), (0, 40)
    assert thinnest_neck(stepped) >= 20
    assert thinnest_neck(slotted) == pytest.approx(20)
    assert thinnest_neck(((0, 0), (40, 0), (0, 30))) == pytest.approx(24)


def test_width_is_measured_across_a_slanting_piece():
    assert least_width(moved(strip(70).outline, Move(degrees=33))) == pytest.approx(30)


def test_sharp_tips_and_sharp_notches_both_count():
    notched = (0, 0), (40, 0), (40, 40), (25, 40), (20, 20), (15, 40), (0, 40)
    assert sharpest_angle(((0, 0), (40, 0), (0, 20))) == pytest.approx(26.565, abs=0.001)
    assert sharpest_angle(notched) == pytest.approx(28.072, abs=0.001)


def test_tidying_leaves_only_corners_and_runs_anticlockwise():
    ring = [(0, 0), (0, 9), (0, 5), (4, 5), (4, 5), (4, 2), (4, 0)]
    assert tidy(ring) == ((4, 0), (4, 5), (0, 5), (0, 0))


@pytest.mark.parametrize("move", [Move(9, 4, 37), Move(0, 0, 201, mirror=True)])
def test_a_piece_is_like_itself_however_it_lies(move):
    assert alike(Stencil(HOUSE, 60), Stencil(moved(HOUSE, move), 60), least=0.01)


@pytest.mark.parametrize(("length", "expected"), [(92.5, True), (91.5, False)])
def test_eight_percent_is_the_line(length, expected):
    assert alike(strip(100), strip(length)) == expected


def test_the_best_overlay_need_not_share_a_centre():
    plain = (0, 0), (40, 0), (40, 30), (0, 30)
    assert alike(Stencil(plain, 60), Stencil(with_chimney(6.5), 60))


def test_equal_areas_do_not_make_pieces_alike():
    assert not alike(Stencil(((0, 0), (50, 0), (50, 45), (0, 45)), 60), strip(75))


def test_sets_pair_off_only_one_to_one():
    short, long = strip(50), strip(80)
    assert pair_off([short, long], [strip(81), strip(51)])
    assert not pair_off([short, short, long], [short, long, long])
