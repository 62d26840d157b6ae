"""Text that was turned into outlines, whose fine strokes and gaps its maker has chosen."""

import numpy
import shapely

from cutgen.workshop.preflight.segments import TOUCHING, Array, groups, near_pairs

LARGEST_LETTER = 30.0
_FEWEST_LETTERS = 3
# Each of these is a share of a letter's height.
_OVERSHOOT = 0.06
_WIDEST_SPACE = 1.2
_WIDEST_STROKE = 0.3
_BESIDE = 0.5
# A disc, a slot or a square fills its convex hull, as few letters do.
_FULLEST = 0.85


def find_lettering(faces: Array, depths: Array) -> shapely.Geometry:
    """The area of small, unlike figures of strokes that stand in a level or upright row."""
    boxes = shapely.bounds(faces)
    sizes = (boxes[:, 2:] - boxes[:, :2]).max(axis=1)
    small = sizes <= LARGEST_LETTER
    faces, depths, boxes, sizes = faces[small], depths[small], boxes[small], sizes[small]
    areas, lengths = shapely.area(faces), shapely.length(faces)
    of_strokes = (areas < _FULLEST * shapely.area(shapely.convex_hull(faces))) & (
        2 * areas / lengths < _WIDEST_STROKE * sizes
    )
    if of_strokes.sum() < 2:
        return shapely.Polygon()
    reach = sizes[of_strokes, None] * _WIDEST_SPACE * (-1, -1, 1, 1)
    one, other = near_pairs(shapely.box(*(boxes[of_strokes] + reach).T), shapely.box(*boxes.T), 0)
    one = numpy.flatnonzero(of_strokes)[one]
    one, other = one[depths[one] == depths[other]], other[depths[one] == depths[other]]
    # A row of copies is a pattern.
    unlike = of_strokes[other] & ~numpy.isclose(lengths[one], lengths[other], rtol=0.02)

    is_letter = numpy.zeros(len(faces), bool)
    for side in range(4):
        heights = boxes[:, 2 + side % 2] - boxes[:, side % 2]
        level = abs(boxes[one, side] - boxes[other, side]) <= _OVERSHOOT * heights[one]
        level &= (heights[other] < 2 * heights[one]) & (heights[one] < 2 * heights[other])
        rows = groups(len(faces), one[level], other[level])
        as_high = abs(heights[one] - heights[other]) <= 2 * _OVERSHOOT * heights[one]
        words = rows[one[level & as_high & unlike]]
        is_letter |= numpy.isin(rows, words) & (numpy.bincount(rows)[rows] >= _FEWEST_LETTERS)
    # Dots, accents and letters that hang below the line go with their neighbours.
    one, other = one[is_letter[one]], other[is_letter[one]]
    is_letter[other[shapely.dwithin(faces[one], faces[other], _BESIDE * sizes[one])]] = True
    shells = shapely.polygons(shapely.get_exterior_ring(faces[is_letter]))
    return shapely.union_all(shapely.buffer(shells, TOUCHING, quad_segs=2))
