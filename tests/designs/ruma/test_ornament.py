import pytest
import shapely

from cutgen.designs.ruma.art import script
from cutgen.designs.ruma.art.borders import BORDERS
from cutgen.designs.ruma.art.cloth import framed
from cutgen.designs.ruma.art.fields import FIELDS
from cutgen.designs.ruma.art.figures import dot, moved
from cutgen.designs.ruma.art.laying import follow, kept_apart, trimmed
from cutgen.designs.ruma.art.ornament import numbered_ornament
from cutgen.designs.ruma.game.wording import engraved_rules
from cutgen.drawing.geometry import to_line, to_paths
from cutgen.drawing.plane import Box, Move
from cutgen.drawing.roles import CUT
from cutgen.drawing.shapes import rectangle
from tests.designs.ruma.products import crowded


def curves(figures):
    return [path for figure in figures for path in to_paths(figure, CUT)]


@pytest.mark.parametrize("fullness", [0, 1])
@pytest.mark.parametrize("variant", [False, True])
@pytest.mark.parametrize("name", FIELDS)
def test_a_field_keeps_its_lines_apart_by_design(name, variant, fullness):
    repeat = FIELDS[name](fullness, variant)
    moves = [Move(x * repeat.width, y * repeat.height) for x in range(3) for y in range(3)]
    figures = moved(repeat.figures, *moves)
    assert all(figure.is_valid for figure in figures)
    areas = [each for each in figures if each.area]
    lines = shapely.MultiLineString([each for each in figures if not each.area])
    joined = shapely.line_merge(shapely.set_precision(lines, 0.001))
    assert crowded(curves([*areas, joined])) == []


@pytest.mark.parametrize("fullness", [0, 1])
@pytest.mark.parametrize("name", BORDERS)
def test_a_border_keeps_its_lines_apart_round_a_bend_and_over_its_seam(name, fullness):
    edge = to_line(rectangle(Box(0, 0, 90, 70), CUT, 21))
    assert crowded(curves(follow(edge, BORDERS[name](fullness), 1))) == []


@pytest.mark.parametrize("radius", [3.2, 5, 8.9, 9, 12, 16, 40])
def test_a_rosette_fits_its_circle_and_keeps_its_lines_apart(radius):
    for number in range(1, 16):
        figures = numbered_ornament(number).rosette(radius)
        assert shapely.Point(0, 0).buffer(radius + 0.05).contains(shapely.union_all(figures))
        assert crowded(curves(figures)) == []


def test_every_number_gives_another_ornament_and_its_neighbours_other_patterns():
    ornaments = [numbered_ornament(number) for number in range(100)]
    assert len({each.name for each in ornaments[:42]}) == 42
    drawn = {shapely.to_wkb(each.field.figures + each.border.figures).sum() for each in ornaments}
    assert len(drawn) == 100
    outline = rectangle(Box(0, 0, 90, 70), CUT, 21)
    assert framed(outline, numbered_ornament(7), 1) == framed(outline, ornaments[7], 1)


def test_trimming_leaves_no_crumbs_and_crowding_drops_the_later_figure():
    whole, halved, crumb = dot((5, 5), 2), dot((10, 5), 2), dot((11.7, 5), 2)
    kept = trimmed([whole, halved, crumb], shapely.box(0, 0, 10, 10))
    assert [each.area for each in kept] == pytest.approx([whole.area, whole.area / 2], rel=0.03)
    near, far = dot((9.3, 5), 2), dot((5, 9.7), 2)
    assert kept_apart([whole, near, far]) == [whole, far]


def test_the_script_has_every_character_of_the_rules_and_wraps_them_whole():
    for start in [(1,), (2, 2), tuple(range(12))]:
        for rule in engraved_rules(start):
            lines = script.wrapped(rule, 130)
            assert " ".join(lines) == rule
            assert all(0 < script.written(line).bounds.width <= 130.01 for line in lines)
