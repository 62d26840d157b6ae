import pytest

from cutgen.designs.city_square.geometry.surround import dead_ends_around, surroundings


def notched(ahead, behind, depth):
    """Its arms differ in depth, so it is never its own mirror image."""
    return [(0, 0), (0, behind), (-depth, behind), (-depth, -9), (ahead, -9), (ahead, 0)]


def ring(wings, side=44):
    return [notched(wing, side - wings[n - 1], 12 + n) for n, wing in enumerate(wings)]


def test_wings_of_different_lengths_allow_one_order():
    assert len(surroundings(ring([13, 17, 20, 29]), 44, tolerance=0.5)) == 1


def test_dead_ends_are_the_starts_that_lead_nowhere():
    """A second notch, with an arm of 31, completes the side that the wing of 13 begins."""
    assert dead_ends_around(ring([13, 17, 20, 29]), 44) == 0
    decoyed = ring([13, 17, 20, 29])
    decoyed[2] = [(0, 0), (0, 27), (-60, 27), (-60, -40), (-9, -40), (-9, -9), (20, -9), (20, 0)]
    assert dead_ends_around(decoyed, 44) > 0


def test_equal_arms_allow_every_order_and_every_flip():
    orders, flips, mirror_images = 6, 2**4, 2
    assert len(surroundings(ring([22] * 4), 44)) == orders * flips // mirror_images


def test_wings_of_nearly_one_length_are_a_near_miss():
    pieces = ring([17, 17.3, 17.6, 29])
    assert len(surroundings(pieces, 44)) == 1
    assert len(surroundings(pieces, 44, tolerance=0.5)) > 1


def test_flat_sides_alone_are_no_plaza():
    assert surroundings([[(0, 0), (44, 0), (44, 20), (0, 20)]] * 4, 44) == []


def test_pieces_that_would_overlap_are_no_plaza():
    pieces = ring([14, 17, 20, 29])
    pieces[0][4:5] = [(30, -9), (30, -5), (14, -5)]
    assert surroundings(pieces, 44) == []


@pytest.mark.parametrize(("ridge", "ways"), [(5, 1), (3, 2)])
def test_a_piece_on_a_side_counts_twice_unless_it_is_symmetric(ridge, ways):
    first, _, *rest = ring([11, 17, 20, 29])
    between = [(0, 0), (10, 0), (10, 41), (ridge, 47), (0, 41)]
    assert len(surroundings([first, between, notched(17, 23, 13), *rest], 44)) == ways
