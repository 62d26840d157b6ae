"""What users of other generators have reported, and what laser programs need."""

import re
import subprocess
from dataclasses import replace
from pathlib import Path
from xml.etree import ElementTree

import pytest
import shapely

from cutgen.drawing.parts import Part
from cutgen.drawing.plane import Box
from cutgen.drawing.roles import CUT
from cutgen.drawing.shapes import Circle, rectangle
from cutgen.drawing.shapes import Path as Shape
from cutgen.files.dxf import Layer, write_dxf
from tests.cut_readers import Dxf, size, svg_shapes, svg_size
from tests.toys import PLATE, toy_dxf, toy_job

ROUNDED = Part("rounded", rectangle(Box(-40, -10, -10, 10), CUT, 5))
INKSCAPE_READER = Path("/usr/share/inkscape/extensions/dxf_input.py")


@pytest.fixture(scope="module")
def files():
    """Two parts side by side, 82 x 50 mm in all."""
    return toy_job(PLATE, Part("rounded", rectangle(Box(-40, -25, -10, 25), CUT, 5))).cut_files


@pytest.fixture(scope="module")
def dxf(files):
    return Dxf(files["toy.dxf"])


def test_a_dxf_imports_neither_tiny_nor_25_times_too_large(dxf):
    assert dxf.header["$ACADVER"] == ["AC1015"]
    assert (dxf.header["$INSUNITS"], dxf.header["$MEASUREMENT"]) == (["4"], ["1"])
    assert dxf.cut_bounds == pytest.approx((5, 5, 87, 55))


@pytest.mark.parametrize("margin", [0, 5])
def test_extents_are_real_even_from_the_origin(margin):
    header = toy_dxf(PLATE, margin=margin).header
    extents = [float(value) for value in header["$EXTMIN"][:2] + header["$EXTMAX"][:2]]
    assert extents == [margin, margin, margin + 50, margin + 50]


def test_an_svgs_size_and_view_box_agree(files):
    root = ElementTree.fromstring(files["toy.svg"])
    assert (root.get("width"), root.get("height")) == ("92mm", "60mm")
    assert root.get("viewBox") == "0 0 92 60"
    assert svg_size(files["toy.svg"]) == pytest.approx((82, 50), abs=0.01)


def test_every_svg_line_carries_its_own_hairline(files):
    drawn = ElementTree.fromstring(files["toy.svg"]).findall("*/*")
    assert {each.tag.partition("}")[2] for each in drawn} == {"path"}
    for element in drawn:
        assert element.get("fill") == "none"
        assert element.get("stroke") in ("#000000", "#ff0000")
        assert float(element.get("stroke-width")) <= 0.025
        assert "transform" not in element.attrib


@pytest.mark.skipif(not INKSCAPE_READER.exists(), reason="Inkscape is not installed")
@pytest.mark.parametrize("profile", ["default", "r12"])
def test_inkscape_measures_what_we_intended(tmp_path, profile):
    path = tmp_path / "toy.dxf"
    path.write_bytes(toy_job(ROUNDED, kerf=0.2, profile=profile).cut_files["toy.dxf"])
    scale = "--scalemethod=file" if profile == "default" else "--scalemethod=manual"
    run = subprocess.run(["/usr/bin/python3", INKSCAPE_READER, scale, path], capture_output=True)
    if b"ModuleNotFoundError" in run.stderr:
        pytest.skip("Inkscape's extensions lack their Python modules")
    assert run.stderr == b""
    assert svg_size(run.stdout) == pytest.approx((30.2, 20.2), abs=0.02)


def test_circles_do_not_arrive_as_polygons():
    files = toy_job(PLATE, ROUNDED, kerf=0.2).cut_files
    hole, _, rounded = Dxf(files["toy.dxf"]).on("CUT")
    assert (hole.kind, hole.vertices[0][2]) == ("CIRCLE", 4.9)
    assert [round(bulge, 4) for *_, bulge in rounded.vertices] == [0.4142, 0] * 4
    assert files["toy.svg"].count(b"A 4.9 4.9") == 4
    assert files["toy.svg"].count(b"A 5.1 5.1") == 4


LONE_ARCS = {
    "open": Shape(((0, 0), (20, 0)), CUT, bulges=(1, 0)),
    "with a bulge that leads nowhere": Shape(((0, 0), (20, 0)), CUT, bulges=(-3, 0.5)),
    "a half disc": Shape(((0, 0), (20, 0)), CUT, True, (1, 0)),
    "the closing side": Shape(((0, 0), (20, 0), (20, 20)), CUT, True, (0, 0, 0.3)),
    "beside a bulge that rounds away": Shape(((0, 0), (9, 0), (9, 9)), CUT, True, (1e-12, 1, 0)),
}


@pytest.mark.parametrize("path", LONE_ARCS.values(), ids=LONE_ARCS)
def test_a_lone_arc_has_two_bulge_codes_for_k40_whisperer(path):
    (entity,) = Dxf(write_dxf([path], {CUT: Layer("CUT", 7)})).entities
    assert sum(bulge != 0 for *_, bulge in entity.vertices) == 2
    meant = path.flattened()
    assert entity.line.hausdorff_distance(shapely.LineString(meant + meant[: path.closed])) < 0.01


def test_a_disc_is_engraved_before_it_is_freed_even_where_circles_run_first():
    disc = replace(PLATE, outline=Circle(PLATE.bounds.center, 40, CUT))
    drawn = ElementTree.fromstring(toy_job(disc).cut_files["toy.svg"]).findall("*/*[@stroke]")
    as_lasergrbl_runs = sorted(drawn, key=lambda each: each.tag.endswith("path"))
    assert [each.get("stroke") for each in as_lasergrbl_runs] == ["#ff0000"] * 6 + ["#000000"] * 2


def test_no_closed_outline_has_a_side_missing(dxf, files):
    assert all(entity.closed for entity in dxf.on("CUT"))
    assert dxf.on("CUT")[1].line.length == pytest.approx(200)
    paths = re.findall(r' d="([^"]*)"', files["toy.svg"].decode())
    assert {path[-1] for path in paths} == {"Z"}


def test_text_does_not_vanish(dxf, files):
    assert {entity.kind for entity in dxf.entities} == {"LWPOLYLINE", "CIRCLE"}
    letters = shapely.MultiLineString([entity.line for entity in dxf.on("ENGRAVE")])
    assert len(letters.geoms) == 6
    assert size(letters.bounds) == pytest.approx((10, 7.5), abs=0.3)
    assert b"<text" not in files["toy.svg"]


def test_decoration_comes_first_then_holes_then_outlines():
    entities = toy_dxf(PLATE, copies=2).entities
    order = [(entity.layer, entity.kind) for entity in entities]
    assert (
        order
        == [("ENGRAVE", "LWPOLYLINE")] * 12 + [("CUT", "CIRCLE")] * 2 + [("CUT", "LWPOLYLINE")] * 2
    )


@pytest.mark.parametrize(
    ("profile", "indices", "strokes"),
    [
        ("default", {"CUT": 7, "ENGRAVE": 1}, {"#000000", "#ff0000"}),
        ("red-cut", {"CUT": 1, "ENGRAVE": 5}, {"#ff0000", "#0000ff"}),
        ("r12", {"CUT": 7, "ENGRAVE": 1}, {"#000000", "#ff0000"}),
        ("service", {"CUT": 7}, {"#000000"}),
    ],
)
def test_colours_stand_on_layer_and_entity(profile, indices, strokes):
    files = toy_job(PLATE, profile=profile).cut_files
    dxf = Dxf(files["toy.dxf"])
    assert indices.items() <= dxf.layers.items()
    assert {(each.layer, each.colour) for each in dxf.entities} == set(indices.items())
    shapes = svg_shapes(files["toy.svg"])
    assert {shape.stroke.hexrgb for shape in shapes} == strokes
    assert shapes[-1].stroke.hexrgb == ("#ff0000" if profile == "red-cut" else "#000000")


def test_r12_has_only_straight_lines_close_to_the_arcs():
    old, new = toy_dxf(PLATE, ROUNDED, profile="r12"), toy_dxf(PLATE, ROUNDED)
    assert old.header["$ACADVER"] == ["AC1009"]
    assert {entity.kind for entity in old.entities} == {"POLYLINE"}
    assert not any(bulge for entity in old.entities for *_, bulge in entity.vertices)
    for flat, true in zip(old.on("CUT"), new.on("CUT"), strict=True):
        assert flat.closed
        assert flat.line.hausdorff_distance(true.line) < 0.01
