import math
import random
from io import BytesIO

import numpy
import pytest
import shapely

from cutgen.base.errors import InputError
from cutgen.files.dxf_pens import Pen
from cutgen.files.dxf_reader import read_dxf
from cutgen.workshop.preflight import preflight
from tests.foreign_dxf import document, dxf, saved, square

MIRRORED = {"extrusion": (0, 0, -1)}
BARE = b"0\nSECTION\n2\nENTITIES\n0\nCIRCLE\n8\n0\n10\n30\n20\n20\n40\n10\n0\nENDSEC\n0\nEOF\n"


def two_arcs(space):
    space.add_arc((30, 20), 10, 300, 45)
    space.add_arc((-30, 20), 10, 240, 135, dxfattribs=MIRRORED)


def arc_and_spline(space):
    from ezdxf.math import rational_bspline_from_arc

    space.add_arc((30, 20), 10, 180, 360)
    space.add_spline().apply_construction_tool(rational_bspline_from_arc((30, 20), 10, 0, 180))


def nested_blocks(space):
    space.doc.blocks.new("inner", base_point=(5, 5)).add_ellipse((6, 5), (2, 0), 0.5)
    space.doc.blocks.new("outer").add_blockref("inner", (0, 0), {"xscale": -0.5})
    space.add_blockref("outer", (30, 25), {"xscale": 10, "yscale": 10, "rotation": 90})


DISCS = {
    "circle": lambda space: space.add_circle((30, 20), 10),
    "mirrored circle": lambda space: space.add_circle((-30, 20), 10, MIRRORED),
    "full arc": lambda space: space.add_arc((30, 20), 10, 0, 360),
    "two arcs": two_arcs,
    "bulges": lambda space: space.add_lwpolyline([(20, 20, 1), (40, 20, 1)], "xyb", close=True),
    "old polyline": lambda space: space.add_polyline2d(
        [(-20, 20, -1), (-40, 20, -1)], "xyb", close=True, dxfattribs=MIRRORED
    ),
    "ellipse": lambda space: space.add_ellipse((30, 20), (0, 10), 1),
    "arc and spline": arc_and_spline,
    "nested blocks": nested_blocks,
}


@pytest.mark.parametrize("draw", DISCS.values(), ids=DISCS)
def test_one_disc_drawn_in_many_ways(draw):
    made = document()
    draw(made.modelspace())
    points = numpy.vstack([stroke.points for stroke in read_dxf(saved(made), "a").strokes])
    assert numpy.hypot(*(points - (30, 20)).T) == pytest.approx(10, abs=1e-6)
    assert shapely.MultiPoint(points).convex_hull.area == pytest.approx(math.pi * 100, abs=0.2)
    report = preflight(saved(made), "a")
    assert (report.findings, report.parts) == ((), 1)


def test_a_spline_through_points_and_a_polyline_in_space():
    made = document()
    made.modelspace().add_spline([(10, 10), (40, 5), (50, 30), (20, 40), (10, 10)])
    made.modelspace().add_polyline3d([(x, y, 3) for x, y in square(70)], close=True)
    report = preflight(saved(made), "a")
    assert (report.findings, report.parts) == ((), 2)


def test_an_array_of_blocks_takes_its_pen_from_the_reference():
    made = document()
    made.layers.add("Outer", color=3)
    block = made.blocks.new("tile")
    block.add_circle((0, 0), 1)
    block.add_circle((0, 0), 2, {"layer": "Own", "color": 0})
    block.add_text("x", dxfattribs={"insert": (1, 1)})
    reference = made.modelspace().add_blockref("tile", (5, 5), {"layer": "Outer", "color": 5})
    reference.grid((2, 3), (10, 20))
    content = read_dxf(saved(made), "a")
    assert [stroke.pen for stroke in content.strokes] == [Pen("Outer", 3), Pen("Own", 5)] * 6
    assert {text.at for text in content.texts} == {(x, y) for x in (6, 26, 46) for y in (6, 16)}


@pytest.mark.parametrize("version", ["R12", "R2000", "R2018"])
@pytest.mark.parametrize("binary", [False, True])
def test_versions_and_inches(version, binary):
    made, file = document(version, units=1), BytesIO()
    made.modelspace().add_polyline2d(square(0, 0, 2), close=True, dxfattribs={"layer": "Größe"})
    made.write(file, fmt="bin")
    content = read_dxf(file.getvalue() if binary else saved(made), "a")
    assert content.declared_unit == (None if version == "R12" else "in")
    assert content.strokes[0].points.max() == pytest.approx(2 if version == "R12" else 50.8)
    assert content.strokes[0].pen.layer == "Größe"


@pytest.mark.parametrize(
    "content",
    [
        BARE,
        BARE.replace(b"\n", b"\r\n"),
        BARE.replace(b"\n", b"\r"),
        BARE.replace(b"\n", b"  \n"),
        BARE.rstrip(),
        BARE + b"\n\n\x1a",
        b"\n\n" + BARE,
        b"\xef\xbb\xbf" + BARE,
        b"999\nmade by hand\n" + BARE,
        BARE.decode().encode("utf-16"),
        BARE.decode().replace("\n", "\n\xa0").encode(),
    ],
    ids=range(11),
)
def test_a_bare_file_however_it_was_saved(content):
    report = preflight(content, "a")
    assert (report.passed, report.parts, report.width) == (True, 1, pytest.approx(20, abs=0.005))


def test_an_old_programs_loose_structure_is_mended():
    line = b"0\nLINE\n8\n0\n10\n1\n11\n3\n20\n2\n21\n4\n"
    content = read_dxf(BARE.replace(b"0\nENDSEC\n", line), "a")
    assert content.strokes[1].points.tolist() == [[1, 2], [3, 4]]


def blocks(contents):
    made = document()
    for name, inner_names in contents.items():
        block = made.blocks.new(name)
        block.add_line((0, 0), (1, 1))
        for inner in inner_names:
            block.add_blockref(inner, (0, 0))
    made.modelspace().add_blockref("b0", (0, 0))
    return saved(made)


def huge_array():
    made = document()
    made.blocks.new("empty")
    made.modelspace().add_blockref("empty", (0, 0)).grid((30_000, 30_000), (1, 1))
    return saved(made)


REFUSALS = {
    "is empty": lambda: b" \n",
    "is not a DXF file": lambda: b"<svg/>",
    "is a DWG file": lambda: b"AC1027\0\0",
    "is cut short": lambda: BARE[:40],
    "cannot be read as a DXF": lambda: b"a letter\nSECTION\nEOF",
    "line 14: '1.000,5' is not a number": lambda: BARE.replace(b"40\n10", b"40\n1.000,5"),
    "impossible coordinate": lambda: dxf([[(0, 0), (9, 0), (math.nan, 9)]]),
    "contains itself": lambda: blocks({"b0": ["b1"], "b1": ["b0"]}),
    "does not define": lambda: blocks({"b0": ["lost"]}),
    "more than 32 deep": lambda: blocks({f"b{n}": [f"b{n + 1}"] * (n < 40) for n in range(41)}),
    "more than 200,000 entities": lambda: blocks(
        {f"b{n}": [f"b{n + 1}"] * 9 * (n < 12) for n in range(13)}
    ),
    "counting those in blocks": huge_array,
}


@pytest.mark.parametrize("cause", REFUSALS)
def test_a_refusal_names_the_file_and_the_cause(cause):
    with pytest.raises(InputError, match=f"^a.dxf: .*{cause}"):
        read_dxf(REFUSALS[cause](), "a.dxf")


@pytest.mark.parametrize("limit", ["dxf_loader.MOST_BYTES", "dxf_curves.MOST_POINTS"])
def test_size_limits(monkeypatch, limit):
    monkeypatch.setattr(f"cutgen.files.{limit}", 50)
    with pytest.raises(InputError, match=r"larger than the limit|more than 50 points"):
        read_dxf(BARE, "a.dxf")


@pytest.mark.slow
@pytest.mark.filterwarnings("error")
def test_damage_gives_a_verdict_or_a_refusal_and_never_a_crash():
    made = document()
    for draw in DISCS.values():
        draw(made.modelspace())
    head, body = saved(made).split(b"ENTITIES\n")
    chance, outcomes = random.Random(3), set()
    for _ in range(30):
        lines = body.split(b"\n")
        for _ in range(3):
            value = chance.choice([b"0", b"-1", b"1e-9", b"1e30", b"nan", b"x", b"", b"99"])
            lines[chance.randrange(lines.index(b"ENDSEC") // 2) * 2 + 1] = value
        try:
            outcomes.add(preflight(head + b"ENTITIES\n" + b"\n".join(lines), "a").passed)
        except InputError:
            outcomes.add("refused")
    assert outcomes == {False, "refused"}
