"""The PDF, SVG and PNG writers, read back by other programs."""

import math
import shutil
import subprocess
from io import BytesIO
from xml.etree import ElementTree

import numpy
import pypdf
import pytest
import shapely
import svgelements
from PIL import Image

from cutgen.drawing.geometry import to_polygon
from cutgen.drawing.page import Bookmark, Link, Page, Window
from cutgen.drawing.plane import Box
from cutgen.drawing.roles import BLACK, CUT, ENGRAVE, Ink, Role, Theme
from cutgen.drawing.shapes import Circle, Drawing, Path, Text, rectangle
from cutgen.drawing.typeface import BOLD, SANS, SERIF
from cutgen.files.pdf import write_pdf
from cutgen.files.png import write_png
from cutgen.files.svg import write_cut_svg, write_svg
from tests.readers import page_texts, raster, unembedded_fonts

SOLID = Role("solid", Ink(fill=BLACK))
RED = Role("red", Ink(fill="#ff0000"))
# Arcs of both senses, one of more than a half turn, and one that closes the path.
BLOB = Path(((10, 10), (40, 10), (40, 25), (10, 30)), SOLID, True, (0, 1.4, 0.2, -0.5))
AWKWARD = "<b>&amp; (Größe) \\ Ωμέγα Жук → ]]>"


def test_a_pdf_paints_arcs_where_they_are():
    dark = raster(write_pdf([Page(60, 40, Drawing.of(BLOB))], ""))[:400, :600] < 128
    rows, columns = numpy.indices(dark.shape) + 0.5
    x, y, area = columns / 10, 40 - rows / 10, to_polygon(BLOB)
    assert dark[shapely.contains_xy(area.buffer(-0.2), x, y)].all()
    assert not dark[~shapely.contains_xy(area.buffer(0.2), x, y)].any()


def test_a_window_shows_only_its_inside():
    window = Window(Box(10, 10, 30, 20), Drawing.of(Circle((20, 15), 40, SOLID)))
    dark = raster(write_pdf([Page(60, 40, Drawing(), (window,))], "")) < 128
    assert dark.sum() / 100 == pytest.approx(200, rel=0.03)


@pytest.mark.parametrize(("align", "degrees"), [("left", 0), ("center", 0), ("right", 90)])
def test_text_is_inked_within_its_bounds(align, degrees):
    text = Text("Happy", (30, 35), 8, SOLID, align, degrees=degrees)
    rows, columns = numpy.nonzero(raster(write_pdf([Page(60, 50, Drawing.of(text))], "")) < 128)
    inked = columns.min() / 10, 50 - rows.max() / 10, columns.max() / 10, 50 - rows.min() / 10
    assert inked == pytest.approx(text.bounds, abs=1)


@pytest.fixture(scope="module")
def pages():
    texts = [
        Text(AWKWARD, (5, 10 * row), 4, face=face)
        for row, face in enumerate((SANS, BOLD, SERIF), 1)
    ]
    return [
        Page(
            210,
            297,
            Drawing.of(texts),
            bookmarks=(Bookmark("Größe"),),
            links=(Link(Box(0, 0, 25.4, 25.4), "end"),),
        ),
        Page(100, 50, Drawing.of(BLOB), bookmarks=(Bookmark("Inner", 1),), anchors=("end",)),
    ]


def test_a_pdf_keeps_text_sizes_and_navigation(pages):
    content = write_pdf(pages, AWKWARD, "Zoë")
    reader = pypdf.PdfReader(BytesIO(content), strict=True)
    assert page_texts(content)[0].count(AWKWARD) == 3
    assert unembedded_fonts(content) == []
    assert (reader.metadata.title, reader.metadata.author) == (AWKWARD, "Zoë")
    assert reader.root_object["/ViewerPreferences"]["/PrintScaling"] == "/None"
    assert list(reader.pages[0].mediabox) == pytest.approx([0, 0, 595.28, 841.89], abs=0.01)
    first, (inner,) = reader.outline
    assert (first.title, reader.get_destination_page_number(inner)) == ("Größe", 1)
    link = reader.pages[0]["/Annots"][0].get_object()
    assert list(link["/Rect"]) == pytest.approx([0, 0, 72, 72])
    assert link["/Dest"][0] == reader.pages[1].indirect_reference


def test_a_pdf_does_not_depend_on_what_was_written_before(pages):
    first = write_pdf(pages, "")
    write_pdf([Page(50, 50, Drawing.of(Text("ÿþý", (5, 5), 4)))], "other")
    assert write_pdf(pages, "") == first


@pytest.mark.skipif(not shutil.which("qpdf"), reason="qpdf is not installed")
def test_qpdf_finds_no_flaw(pages, tmp_path):
    (tmp_path / "a.pdf").write_bytes(write_pdf(pages, "Title"))
    result = subprocess.run(["qpdf", "--check", tmp_path / "a.pdf"], capture_output=True, text=True)
    assert result.returncode == 0, result.stdout


def svg_shapes(content):
    document = svgelements.SVG.parse(BytesIO(content), ppi=25.4)
    return [each for each in document.elements() if isinstance(each, svgelements.Shape)]


def test_a_cut_svg_has_true_sizes_and_is_not_upside_down():
    curves = [
        Circle((50, 5), 3, ENGRAVE),
        rectangle(Box(1, 2, 4, 8), CUT),
        *Drawing.of(BLOB).in_role(CUT),
    ]
    content = write_cut_svg([curves], Box(0, 0, 60, 40), {CUT: BLACK, ENGRAVE: "#ff0000"})
    for shape, curve in zip(svg_shapes(content), curves, strict=True):
        left, bottom, right, top = curve.bounds
        assert shape.bbox() == pytest.approx((left, 40 - top, right, 40 - bottom), abs=0.005)
        assert shape.length(error=1e-4) == pytest.approx(curve.length, abs=0.01)
    root = ElementTree.fromstring(content)
    assert [root.get(key) for key in ("width", "height", "viewBox")] == [
        "60mm",
        "40mm",
        "0 0 60 40",
    ]
    drawn = root.findall("*/*")
    assert [each.get("stroke") for each in drawn] == ["#ff0000", BLACK, BLACK]
    assert all(each.get("fill") == "none" for each in drawn)
    assert all(float(each.get("stroke-width")) <= 0.025 for each in drawn)
    assert [each.get("d")[-1] for each in drawn[1:]] == ["Z", "Z"]


def test_text_in_an_svg_stays_text():
    root = ElementTree.fromstring(write_svg(Drawing.of(Text(AWKWARD, (0, 0), 4))))
    (text,) = root.iter("{http://www.w3.org/2000/svg}text")
    assert (text.text, len(text)) == (AWKWARD, 0)


def test_a_png_has_its_size_and_colour():
    disc = Drawing.of(Circle((-80, 300), 10, RED))
    picture = Image.open(BytesIO(write_png(disc, dpi=254)))
    assert picture.size == pytest.approx((240, 240), abs=1)
    assert picture.info["dpi"] == pytest.approx((254, 254), abs=0.1)
    red = (numpy.asarray(picture.convert("RGB")) == (255, 0, 0)).all(axis=2)
    assert red.sum() / 100 == pytest.approx(math.pi * 100, rel=0.03)
    mono = Image.open(BytesIO(write_png(disc, theme=Theme(mono=True)))).convert("RGB")
    assert numpy.ptp(numpy.asarray(mono), axis=2).max() == 0


def test_a_huge_drawing_gives_a_png_of_bounded_size():
    strip = Drawing.of(rectangle(Box(0, 0, 4000, 10), CUT))
    assert Image.open(BytesIO(write_png(strip))).width == pytest.approx(6000, abs=1)
