import math
import random

import pytest
import shapely
from shapely.ops import substring

from cutgen.base.errors import InputError
from cutgen.workshop.preflight import preflight, segments
from tests.foreign_dxf import document, dxf, saved, sides, square


def check(content, **options):
    return preflight(content, "a.dxf", **options)


def polar(radius, degrees, x=50, y=50):
    angle = math.radians(degrees)
    return x + radius * math.cos(angle), y + radius * math.sin(angle)


def dumbbell(neck):
    low, high = 20 - neck / 2, 20 + neck / 2
    lower = [(10, 10), (30, 10), (30, low), (33, low), (33, 10), (53, 10)]
    return [*lower, (53, 30), (33, 30), (33, high), (30, high), (30, 30), (10, 30)]


def with_tabs(corners, shares, width=0.7):
    ring = shapely.LinearRing(corners)
    twice = shapely.LineString([*corners, *corners, corners[0]])
    stops = [share * ring.length for share in (*shares, shares[0] + 1)]
    return [
        list(substring(twice, stops[at] + width / 2, stops[at + 1] - width / 2).coords)
        for at in range(len(shares))
    ]


DISC = [polar(20, degrees) for degrees in range(0, 360, 3)]
CROSS = [[(35, 10), (35, 60)], [(10, 35), (60, 35)]]

SOUND = {
    "a square": ({"closed": [square()]}, (1, 0, 0)),
    "loose lines": ({"opened": sides(square())}, (1, 0, 0)),
    "ends that nearly meet": (
        {"opened": [[(x + 0.004, y - 0.006), end] for (x, y), end in sides(square())]},
        (1, 0, 0),
    ),
    "no closed flag": ({"opened": [[*square(), (10, 10)]]}, (1, 0, 0)),
    "a repeated vertex": ({"closed": [[(10, 10), *square(), (10, 10)]]}, (1, 0, 0)),
    "a part in a hole": (
        {"closed": [square()], "circles": [((35, 35), radius) for radius in (20, 19.4, 5)]},
        (2, 2, 0),
    ),
    "shared edges that cross": ({"closed": [square()], "opened": CROSS}, (4, 0, 0)),
    "slanted seams that end on seams": (
        {
            "closed": [square()],
            "opened": [
                [(10, 20), (60, 41)],
                [(10 + 50 / 3, 27), (31, 60)],
                [(40, 32.59), (47, 10)],
            ],
        },
        (4, 0, 0),
    ),
    "a seam that ends on an arc": (
        {"circles": [((50, 50), 20)], "opened": [[polar(20, 17), polar(20, 203)]]},
        (2, 0, 0),
    ),
    "one line that ends on itself": (
        {"opened": [[(35, 10), (60, 10), (60, 60), (10, 60), (10, 10), (35, 10), (35, 60)]]},
        (2, 0, 0),
    ),
    "two tabs": ({"opened": with_tabs(square(), [0.1, 0.6])}, (1, 0, 2)),
    "wide tabs on a disc": ({"opened": with_tabs(DISC, [0.1, 0.4, 0.8], 3)}, (1, 0, 3)),
    "tabs side by side": (
        {
            "opened": with_tabs(square(), [0.375, 0.875], 3)
            + with_tabs(square(60.6), [0.375, 0.875], 3)
        },
        (2, 0, 4),
    ),
    "staggered tabs side by side": (
        {
            "opened": with_tabs(square(), [0.375, 0.875], 3)
            + with_tabs(square(60.6, 12), [0.375, 0.875], 3)
        },
        (2, 0, 4),
    ),
    "tabs on shared edges": (
        {
            "opened": [
                *with_tabs(square(), [0.05, 0.55]),
                [(35, 10), (35, 30)],
                [(35, 31), (35, 60)],
            ]
        },
        (2, 0, 3),
    ),
    "a neck of 1 mm": ({"closed": [dumbbell(1)]}, (1, 0, 0)),
    "a sharp roof": ({"closed": [[(10, 10), (30, 10), (20, 70)]]}, (1, 0, 0)),
    "a very fine curve": (
        {"closed": [[polar(2, step / 4) for step in range(1440)], square(20)]},
        (1, 1, 0),
    ),
}


@pytest.mark.parametrize(("shapes", "counts"), SOUND.values(), ids=SOUND)
def test_sound_files_raise_no_alarm(shapes, counts):
    report = check(dxf(**shapes))
    assert report.findings == ()
    assert (report.parts, report.holes, report.tabs) == counts


FAULTS = {
    "a missing side": ({"opened": [square()]}, "open", (10, 10)),
    "a missing loose line": ({"opened": sides(square())[:3]}, "open", (10, 10)),
    "an open hole": ({"closed": [square()], "opened": [square(20, 20, 10)]}, "open", (20, 20)),
    "a hairline gap": ({"opened": [[*square(), (10, 10.05)]]}, "open", (10, 10)),
    "one gap in a side": ({"opened": with_tabs(square(), [0.125])}, "open", (35, 10)),
    "a seam that stops short": (
        {"closed": [square()], "opened": [[(35, 10), (35, 59.5)]]},
        "open",
        (35, 59.5),
    ),
    "a stray dash": ({"closed": [square()], "opened": [[(70, 10), (70.6, 10)]]}, "open", (70, 10)),
    "an overshoot": ({"opened": [[*square(), (10, 4)]]}, "open", (10, 4)),
    "a bow tie": (
        {"closed": [[(10, 10), (50, 50), (50, 10), (10, 50)]]},
        "self-crossing",
        (30, 30),
    ),
    "a bow tie of loose lines": (
        {"opened": sides([(10, 10), (50, 50), (50, 10), (10, 50)])},
        "self-crossing",
        (30, 30),
    ),
    "a looped offset corner": (
        {"closed": [[(10, 10), (60.2, 10), (60, 9.8), (60, 60), (10, 60)]]},
        "self-crossing",
        (60, 10),
    ),
    "a copy on top": ({"closed": [square(), square()]}, "cut-twice", (60, 60)),
    "a common edge": ({"closed": [square(), square(60)]}, "cut-twice", (60, 35)),
    "part of an edge": ({"closed": [square(), square(60.01, 40)]}, "cut-twice", (60, 50)),
    "a loose line on an edge": (
        {"closed": [square()], "opened": [[(40, 10), (20, 10)]]},
        "cut-twice",
        (30, 10),
    ),
    "overlapping parts": ({"closed": [square(), square(58, 58)]}, "overlap", (59, 59)),
    "overlapping loose lines": (
        {"opened": sides(square()) + sides(square(58, 58))},
        "overlap",
        (59, 59),
    ),
    "overlapping tabbed parts": (
        {"opened": with_tabs(square(), [0.1, 0.8]) + with_tabs(square(58, 58), [0.1, 0.6])},
        "overlap",
        (59, 59),
    ),
    "a hole through the edge": (
        {"closed": [square()], "circles": [((63, 35), 4)]},
        "overlap",
        (59.5, 35),
    ),
    "a thin neck": ({"closed": [dumbbell(0.9)]}, "thin-neck", (30, 20)),
    "a hole near the edge": (
        {"closed": [square()], "circles": [((54.5, 35), 5)]},
        "thin-neck",
        (59.75, 35),
    ),
    "two holes close together": (
        {"closed": [square()], "circles": [((30, 35), 5), ((40.4, 35), 5)]},
        "thin-neck",
        (35.2, 35),
    ),
    "too small": ({"closed": [square(0, 0, 100 / 25.4)]}, "size", (2, 2)),
    "25.4 times too large": ({"closed": [square(0, 0, 100)], "units": 1}, "size", (1270, 1270)),
    "metres by default": ({"circles": [((50, 50), 50)], "units": 6}, "size", (50_000, 50_000)),
}


@pytest.mark.parametrize(("shapes", "name", "place"), FAULTS.values(), ids=FAULTS)
def test_each_fault_is_found_once_and_placed(shapes, name, place):
    report = check(dxf(**shapes))
    assert not report.passed
    assert [finding.check for finding in report.errors] == [name]
    assert math.dist(report.errors[0].at, place) < 1


@pytest.mark.parametrize(
    ("shapes", "name"),
    [
        ({"opened": [[(x + 0.3, y + 0.3), end] for (x, y), end in sides(square())]}, "open"),
        ({"opened": [[(x, 10), (x + 8, 10)] for x in range(0, 50, 10)]}, "open"),
        ({"opened": with_tabs(square(), [0.1, 0.6], 8)}, "open"),
        (
            {"circles": [((50, 50), 20)], "closed": [[(*polar(20, 7), 1), (*polar(20, 187), 1)]]},
            "cut-twice",
        ),
        ({"closed": [square(), square()[::-1]]}, "cut-twice"),
        ({"closed": [[(10, 10), (50, 10)]]}, "cut-twice"),
        ({"closed": [[(10, 10), (50, 10), (50, 10.5), (10, 10.5)]]}, "thin-neck"),
        ({"closed": [square()], "opened": [[(10.5, 10), (10.5, 60)]]}, "thin-neck"),
        ({"closed": [square()], "circles": [((55, 35), 5)]}, "thin-neck"),
        ({"closed": [square()], "units": 0}, "units"),
        ({}, "empty"),
    ],
)
def test_faults_that_have_no_single_place(shapes, name):
    assert name in {finding.check for finding in check(dxf(**shapes)).errors}


def test_close_lines_only_warn_and_negative_coordinates_matter_only_on_a_sheet():
    report = check(dxf([square(-5, 0, 4), square(-0.7, 0, 4)]))
    assert report.passed
    assert [finding.check for finding in report.warnings] == ["close-lines"]
    assert "0.3 mm apart" in report.warnings[0].message
    assert [each.check for each in check(dxf([square(-5)]), sheet=(99, 99)).errors] == ["off-sheet"]


def test_a_part_off_the_sheet_is_named_with_how_far():
    content = dxf([square()], circles=[((90, 35), 12)])
    assert check(content, sheet=(102, 60)).passed
    (finding,) = check(content, sheet=(100, 60)).findings
    assert str(finding) == "at (102, 35): a line runs 2 mm off the sheet"


def test_a_huge_part_is_believed_on_a_sheet_that_holds_it():
    assert check(dxf([square(0, 0, 2000)]), sheet=(2440, 2100)).passed


@pytest.mark.parametrize("side", [4, 2000])
def test_an_unlikely_size_is_believed_when_the_unit_is_given(side):
    content = dxf([square(0, 0, side)])
    assert [finding.check for finding in check(content).findings] == ["size"]
    assert check(content, unit="mm").findings == ()


def test_units_are_converted_and_can_be_stated():
    inches = check(dxf([square(0, 0, 2)], units=1))
    assert (inches.passed, inches.unit, inches.width) == (True, "in", pytest.approx(50.8))
    assert [finding.check for finding in inches.warnings] == ["units"]
    stated = check(dxf([square(0, 0, 2)], units=0), unit="in")
    assert (stated.findings, stated.width) == ((), pytest.approx(50.8))
    assert not check(dxf([square(0, 0, 2)]), unit="in").passed


def test_live_text_fails_and_what_is_not_checked_is_said():
    made = document()
    made.layers.add("Guides").off()
    space = made.modelspace()
    space.add_lwpolyline(square(), close=True)
    space.add_text("Ada", dxfattribs={"insert": (20, 30), "layer": "ENGRAVE"})
    space.add_mtext("Bo", dxfattribs={"insert": (25, 40)})
    space.add_hatch().paths.add_polyline_path(square(20, 20, 5))
    space.add_line((0, 0), (99, 99), {"layer": "Guides"})
    report = check(saved(made))
    assert [(each.check, each.at) for each in report.errors] == [
        ("text", (20, 30)),
        ("text", (25, 40)),
    ]
    assert [each.message.split()[0] for each in report.warnings] == ["LINE", "HATCH"]


@pytest.mark.parametrize(
    ("style", "engrave", "passes"),
    [
        ({"layer": "ENGRAVE", "color": 5}, [], True),
        ({"layer": "Score lines"}, [], True),
        ({"layer": "Sketch1"}, [], False),
        ({"layer": "Details"}, ["details"], True),
        ({"color": 1}, [], False),
        ({"color": 1}, ["Red"], True),
    ],
)
def test_engraving_may_stay_open(style, engrave, passes):
    made = document()
    made.modelspace().add_lwpolyline(square(), close=True)
    made.modelspace().add_line((10, 20), (40, 20), style)
    assert check(saved(made), engrave=engrave).passed == passes


@pytest.mark.slow
def test_random_dissections_free_as_many_parts_as_they_have():
    chance = random.Random(5)
    for _ in range(15):
        sites = [
            (x + chance.uniform(-4, 4), y + chance.uniform(-4, 4))
            for x in (20, 50, 80)
            for y in (20, 50, 80)
        ]
        blank = shapely.box(5, 5, 95, 95)
        cells = shapely.voronoi_polygons(
            shapely.MultiPoint(sites), extend_to=blank, only_edges=True
        )
        seams = [list(each.coords) for each in shapely.get_parts(cells & blank)]
        report = check(dxf([square(5, 5, 90)], seams))
        assert (report.findings, report.parts) == ((), 9)
        seams.pop(chance.randrange(len(seams)))
        assert check(dxf([square(5, 5, 90)], seams)).parts == 8


@pytest.mark.slow
def test_hundreds_of_parts_are_counted():
    places = [(12 * x, 12 * y) for x in range(20) for y in range(20)]
    outlines = [line for x, y in places for line in with_tabs(square(x, y, 10), [0.125, 0.625])]
    report = check(dxf(opened=outlines, circles=[((x + 5, y + 5), 2) for x, y in places]))
    assert (report.findings, report.parts, report.holes, report.tabs) == ((), 400, 400, 800)


def test_a_tangle_is_refused(monkeypatch):
    monkeypatch.setattr(segments, "SPARE_PAIRS", 1000)
    star = [[polar(40, step / 2), polar(40, 180 + step / 2)] for step in range(300)]
    with pytest.raises(InputError, match=r"a\.dxf: has too many lines on top of each other"):
        check(dxf(opened=star))


def test_too_many_pieces_are_refused(monkeypatch):
    monkeypatch.setattr("cutgen.workshop.preflight.pieces.MOST_PIECES", 3)
    with pytest.raises(InputError, match="more than 3 pieces"):
        check(dxf([square()], CROSS))
