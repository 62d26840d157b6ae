import pytest
import shapely

from cutgen.drawing.geometry import to_polygon
from cutgen.drawing.roles import ENGRAVE
from cutgen.drawing.shapes import Circle, Drawing
from cutgen.workshop.tray import HiddenLayer, make_tray

SQUARE = shapely.box(0, 0, 100, 100)
RING = SQUARE.difference(shapely.box(20, 20, 80, 80))
OUTLINES = {
    "square": (SQUARE, 1, 0),
    "disc": (shapely.Point(0, 0).buffer(40, 32), 1, 0),
    "triangle": (shapely.Polygon([(0, 0), (120, 0), (30, 50)]), 1, 0),
    "ring": (RING, 1, 1),
    "ring with a heart": (RING.union(shapely.box(40, 40, 60, 60)), 1, 1),
    "two parts": (shapely.box(0, 0, 30, 60).union(shapely.box(36, 0, 50, 60)), 2, 0),
}


@pytest.mark.parametrize("name", OUTLINES)
def test_a_tray_holds_its_outline_with_the_clearance_and_lets_a_finger_in(name):
    puzzle, openings, islands = OUTLINES[name]
    tray = make_tray(puzzle, 0.3)
    assert (len(tray.frame.holes), len(tray.islands)) == (openings, islands)
    woods = [to_polygon(part.outline, part.holes) for part in (tray.frame, *tray.islands)]
    for wood in woods:
        assert wood.is_valid
        assert wood.distance(puzzle) == pytest.approx(0.3, abs=0.005)
    air = to_polygon(tray.base.outline).difference(shapely.union_all([puzzle, *woods]))
    assert len(shapely.get_parts(air.buffer(-2))) == len(tray.frame.notches) == openings
    assert woods[0].exterior.distance(shapely.union_all(woods[0].interiors)) > 4


@pytest.mark.parametrize(("across", "up"), [(30, 17), (40, 11), (50, 16), (70, 15), (70, 29)])
def test_a_notch_leaves_a_sharp_tip_in_its_frame(across, up):
    rhombus = shapely.Polygon([(-across, 0), (0, -up), (across, 0), (0, up)])
    (notch,) = make_tray(rhombus).frame.notches
    assert to_polygon(notch).distance(shapely.MultiPoint([(-across, 0), (across, 0)])) > 2


def test_a_base_is_hidden_unless_its_floor_is_meant_to_be_seen():
    assert isinstance(make_tray(RING).base, HiddenLayer)
    floor = Drawing.of(Circle((50, 50), 5, ENGRAVE))
    assert not isinstance(make_tray(SQUARE, floor=floor).base, HiddenLayer)


def test_a_hole_too_small_for_an_island_is_named():
    tray = make_tray(SQUARE.difference(shapely.box(50, 50, 53, 53)))
    assert not tray.islands
    assert "no island for 1" in tray.warnings[0]
