"""Text that was turned into outlines, whose fine strokes and gaps its maker has chosen."""

import numpy
import shapely

from cutgen.workshop.preflight.segments import TOUCHING, Array, groups, near_pairs

LARGEST_LETTER = 30.0
_FEWEST_LETTERS = 3
# Each of these is a share of a letter's height.
_OVERSHOOT = 0.06
_LONGEST_TAIL = 0.6
_WIDEST_SPACE = 1.2
_WIDEST_STROKE = 0.3
_BESIDE = 0.8
# A disc, a slot or a square fills its convex hull, as few letters do.
_FULLEST = 0.85


def find_lettering(faces: Array, depths: Array) -> shapely.Geometry:
    """The area of small, unlike figures of strokes that stand in a level or upright row."""
    boxes = shapely.bounds(faces)
    sizes = (boxes[:, 2:] - boxes[:, :2]).max(axis=1)
    small = sizes <= LARGEST_LETTER
    faces, depths, boxes, sizes = faces[small], depths[small], boxes[small], sizes[small]
    areas, lengths = shapely.area(faces), shapely.length(faces)
    widths = 2 * areas / lengths
    of_strokes = widths < _WIDEST_STROKE * sizes
    is_bent = of_strokes & (areas < _FULLEST * shapely.area(shapely.convex_hull(faces)))
    if is_bent.sum() < 2:
        return shapely.Polygon()
    reach = sizes[is_bent, None] * _WIDEST_SPACE * (-1, -1, 1, 1)
    one, other = near_pairs(shapely.box(*(boxes[is_bent] + reach).T), shapely.box(*boxes.T), 0)
    pairs = numpy.array([numpy.flatnonzero(is_bent)[one], other])
    one, other = pairs = pairs[:, depths[pairs[0]] == depths[pairs[1]]]

    # Two letters of one font differ in shape and agree in stroke. A row of copies is a pattern.
    of_a_font = is_bent[other] & ~numpy.isclose(lengths[one], lengths[other], rtol=0.002)
    of_a_font &= numpy.isclose(widths[one], widths[other], rtol=0.2)
    strokes = of_strokes[other]
    is_letter = numpy.zeros(len(faces), bool)
    for axis in (0, 1):
        is_letter |= _in_words(boxes[:, axis::2], pairs[:, strokes], of_a_font[strokes])
    # Dots, commas and accents go with their neighbours.
    one, other = pairs[:, is_letter[one] & (sizes[other] < (1 + _LONGEST_TAIL) * sizes[one])]
    is_letter[other[shapely.dwithin(faces[one], faces[other], _BESIDE * sizes[one])]] = True
    shells = shapely.polygons(shapely.get_exterior_ring(faces[is_letter]))
    return shapely.union_all(shapely.buffer(shells, TOUCHING, quad_segs=2))


def _in_words(spans: Array, pairs: Array, of_a_font: Array) -> Array:
    """Which figures, each spanning from its foot to its head, stand in a row of letters."""
    one, other = pairs
    heights = spans[:, 1] - spans[:, 0]
    steps = abs(spans[one] - spans[other]) / heights[one, None]
    # Tall and hanging letters share a foot or a head with the others, and some share both.
    in_line = (steps.min(axis=1) <= _OVERSHOOT) & (steps.max(axis=1) < _LONGEST_TAIL)
    rows = groups(len(spans), one[in_line], other[in_line])
    words = rows[one[in_line & of_a_font & (steps.max(axis=1) <= 2 * _OVERSHOOT)]]
    return numpy.asarray(numpy.isin(rows, words) & (numpy.bincount(rows)[rows] >= _FEWEST_LETTERS))
