"""Fills, levels of decoration, and the user's own words, logo and font."""

import math
from dataclasses import replace
from functools import reduce
from io import BytesIO
from xml.etree import ElementTree

import pytest
import shapely
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen

from cutgen.base.errors import InputError, OptionError
from cutgen.base.lengths import format_length, measuring_in
from cutgen.drawing.marks import Burn, Level, mark
from cutgen.drawing.parts import Kit
from cutgen.drawing.plane import Box
from cutgen.drawing.roles import CUT, ENGRAVE
from cutgen.drawing.shapes import Circle, Drawing, line, rectangle
from tests.cut_readers import Dxf, size, svg_shapes
from tests.readers import page_texts, raster
from tests.toys import LOGO, PLATE, block, disc, toy_dxf, toy_job, upload

PLACE = Box(10, 10, 90, 30)
PLAQUE = block(100, 40, "plaque", inscription_box=PLACE)
ORNATE = block(
    100,
    40,
    decoration=Drawing.of(
        Circle((10, 20), 2, ENGRAVE),
        Circle((30, 20), 4, mark(Level.SIMPLE, Burn.FILL)),
        Circle((50, 20), 6, mark(Level.FULL)),
        Circle((70, 20), 8, mark(Level.FULL, Burn.SHADE)),
        Circle((70, 20), 7, mark(Level.FULL, Burn.HATCH)),
    ),
)


def filled(*parts, **options):
    """The area that a laser fills, in the coordinates of the first part."""
    rings = toy_dxf(*parts, profile="k40", margin=0, **options).on("ENGRAVE-FILL")
    return reduce(shapely.symmetric_difference, [each.polygon for each in rings], shapely.Polygon())


def radii(dxf, layer):
    return [each.vertices[0][2] for each in dxf.on(layer)]


@pytest.mark.parametrize(
    ("profile", "decoration", "scored", "fills"),
    [
        ("default", None, [2, 4, 6, 7], []),
        ("default", "none", [2], []),
        ("glowforge", "simple", [2], [4]),
        ("k40", "full", [2, 6], [4, 8]),
    ],
)
def test_each_mark_goes_to_its_layer(profile, decoration, scored, fills):
    dxf = toy_dxf(ORNATE, profile=profile, decoration=decoration)
    assert (radii(dxf, "ENGRAVE"), radii(dxf, "ENGRAVE-FILL")) == (scored, fills)
    assert ("ENGRAVE-FILL" in dxf.layers) == bool(fills)
    layers = [each.layer for each in dxf.entities]
    assert layers == sorted(layers, key=["ENGRAVE-FILL", "ENGRAVE", "CUT"].index)


def test_preflight_takes_the_filled_layer_as_engraving():
    report = toy_job(ORNATE, profile="k40").reports["toy.dxf"]
    assert (report.findings, report.parts, report.holes) == ((), 1, 0)
    assert "layer ENGRAVE-FILL" in report.engraving


def test_a_filled_letter_keeps_its_counters_by_either_rule():
    shapes = svg_shapes(toy_job(PLATE, profile="glowforge").cut_files["toy.svg"])
    letters = [each for each in shapes if each.fill.value is not None]
    assert all(each.stroke.value is None for each in letters)
    turns = [
        [
            shapely.LinearRing([tuple(step.end) for step in ring]).is_ccw
            for ring in each.as_subpaths()
        ]
        for each in letters
    ]
    assert sum(len(each) - 1 for each in turns) == 4  # Two in the Å, and two in the 8.
    assert all(hole != outline for outline, *holes in turns for hole in holes)


def test_a_part_in_a_hole_has_its_group_before_that_holes():
    ring = block(80, 80, holes=(rectangle(Box(10, 10, 70, 70), CUT),))
    files = toy_job(ring, disc(20), sheet="92x92").cut_files
    assert [len(each) for each in ElementTree.fromstring(files["toy.svg"]) if len(each)] == [1, 2]


def test_a_lightburn_project_fills_first_cuts_last_and_invents_no_power():
    job = toy_job(PLATE, profile="lightburn")
    project = ElementTree.fromstring(job.cut_files["toy.lbrn2"])
    assert [
        (layer.get("type"), *(each.get("Value") for each in layer))
        for layer in project.findall("CutSetting")
    ] == [
        ("Scan", "0", "ENGRAVE-FILL", "0"),
        ("Cut", "1", "ENGRAVE", "1"),
        ("Cut", "2", "CUT", "2"),
    ]
    plain = toy_job(PLATE)
    assert "toy.lbrn2" not in plain.cut_files
    assert plain.is_kin("toy-sheet-02.lbrn2")


def test_a_profile_may_not_fill_in_the_colour_of_its_cuts(tmp_path):
    (path := tmp_path / "mine.toml").write_text('fill-color = "black"')
    with pytest.raises(InputError, match="fill-colour is black"):
        toy_job(PLATE, profile=str(path))


def test_an_inscription_goes_once_on_the_largest_place_and_ornament_gives_way():
    title = Drawing.of(Circle((50, 20), 5, mark(Level.SIMPLE)))
    small = block(50, 40, inscription_box=Box(5, 5, 45, 15))
    parts = replace(PLAQUE, decoration=title, quantity=2), small
    alone = filled(PLAQUE, inscription="For Oma")
    assert shapely.box(*PLACE).contains(alone)
    assert filled(*parts, inscription="For Oma").area == pytest.approx(alone.area)
    assert radii(toy_dxf(*parts, inscription="For Oma", profile="k40"), "ENGRAVE") == [5]


def test_without_a_place_it_keeps_off_holes_and_marks_and_clears_ornament():
    stripes = [line((2, y), (98, y), mark(Level.FULL)) for y in range(2, 40, 2)]
    decoration = Drawing.of(stripes, Circle((30, 20), 12, ENGRAVE))
    part = block(100, 40, holes=(Circle((55, 20), 8, CUT),), decoration=decoration)
    dxf = toy_dxf(part, inscription="For Oma", profile="k40")
    words = shapely.union_all([each.polygon for each in dxf.on("ENGRAVE-FILL")]).envelope
    assert min(words.distance(each.line) for each in dxf.on("ENGRAVE")) > 0.7
    assert min(words.distance(each.line) for each in dxf.on("CUT")) > 1.9


def test_an_inscription_that_cannot_be_read_is_refused():
    with pytest.raises(OptionError, match="no part has room"):
        toy_job(block(15, 15), inscription="With all our love, from everyone at number twelve")


def test_the_cover_and_the_saw_pattern_show_the_inscription():
    def ink(job):
        pattern = next(at for at, page in enumerate(job.pages) if page.true_scale)
        return [raster(job.files["toy.pdf"], at).astype(int) for at in (0, pattern)]

    one, other = (ink(toy_job(PLAQUE, inscription=text)) for text in ("For Oma", "For Opa"))
    assert [(abs(a - b) > 60).sum() > 500 for a, b in zip(one, other, strict=True)] == [True] * 2


def test_on_the_cover_it_stays_text():
    assert "<b>Zoë</b>" in page_texts(toy_job(PLAQUE, inscription="<b>Zoë</b>").files["toy.pdf"])[0]


def test_a_saw_pattern_has_full_decoration_only_when_asked():
    def circles(**options):
        page = next(each for each in toy_job(ORNATE, **options).pages if each.true_scale)
        return {round(each.radius) for each in page.drawing if isinstance(each, Circle)}

    assert (circles() & {2, 6, 7}, circles(decoration="full") & {2, 6, 7}) == ({2}, {2, 6, 7})


def test_a_logo_keeps_its_knock_out_and_its_way_up():
    area = filled(PLAQUE, logo=upload(LOGO))
    assert area.area == pytest.approx((math.pi * 40**2 - 800) / 25, rel=0.01)
    (window,) = area.interiors
    assert window.bounds == pytest.approx((46, 22, 54, 26), abs=0.05)
    (ring,) = toy_dxf(PLAQUE, logo=upload(LOGO), profile="k40").on("ENGRAVE")
    assert size(ring.line.bounds) == pytest.approx((20, 20), abs=0.05)


@pytest.mark.parametrize(
    ("option", "content", "cause"),
    [
        ("logo", b"\x89PNG", "bitmap"),
        ("logo", '<svg xmlns="http://www.w3.org/2000/svg"><text>Hi</text></svg>', "live text"),
        ("logo", '<svg xmlns="http://www.w3.org/2000/svg"/>', "nothing"),
        ("font", "no font", "cannot be read"),
    ],
)
def test_a_wrong_file_is_named_with_its_fault(option, content, cause):
    with pytest.raises(OptionError, match=f"mine.*{cause}") as refusal:
        toy_job(PLAQUE, inscription="Hi", **{option: upload(content, "mine")})
    assert refusal.value.option == option


def ring_font():
    """An OpenType font with cubic curves, whose only letter is an O of radii 0.4 and 0.2."""
    pen = T2CharStringPen(1000, None)
    for radius, turn in ((400, 1j), (200, -1j)):
        pen.moveTo((500 + radius, 400))
        for start in (radius * turn**quarter for quarter in range(4)):
            steps = start * (1 + 0.5523 * turn), start * (0.5523 + turn), start * turn
            pen.curveTo(*((500 + at.real, 400 + at.imag) for at in steps))
        pen.closePath()
    glyphs = {".notdef": T2CharStringPen(1000, None).getCharString(), "O": pen.getCharString()}
    builder, file = FontBuilder(1000, isTTF=False), BytesIO()
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap({ord("O"): "O"})
    builder.setupCFF("Ring", {}, glyphs, {})
    builder.setupHorizontalMetrics(dict.fromkeys(glyphs, (1000, 100)))
    builder.setupHorizontalHeader()
    builder.save(file)
    return upload(file.getvalue(), "ring.otf")


def test_the_users_font_is_used_and_what_it_lacks_is_named():
    area = filled(PLAQUE, inscription="O", font=ring_font())
    assert area.area == pytest.approx(math.pi * (4**2 - 2**2), rel=0.01)
    (warning,) = toy_job(PLAQUE, inscription="O ho", font=ring_font()).warnings
    assert warning.startswith("ring.otf has no h o,")


def test_a_name_too_long_for_its_label_gets_a_place_where_it_can_be_read():
    part = block(60, 40, label_box=Box(2, 2, 10, 6))
    _, bottom, _, top = filled(part, names="HANNAH").bounds
    assert top - bottom > 1.75


def test_a_name_keeps_off_an_inscription_that_outgrew_its_place():
    part = block(120, 14, inscription_box=Box(45, 4, 75, 10))
    given = {"inscription": "Supercalifragilisticexpialidocious", "profile": "k40"}
    rings = toy_dxf(part, names="Bo", **given).on("ENGRAVE-FILL")
    assert len(rings) == len(toy_dxf(part, **given).on("ENGRAVE-FILL")) + 5
    assert shapely.MultiLineString([each.line for each in rings]).is_simple


def test_parts_too_small_for_a_name_get_their_puzzles_number():
    tiny = block(12, 12, label_box=Box(2, 2, 10, 6))
    kits = tuple(Kit("toy", (PLATE, tiny), number=number) for number in (1, 8))
    job = toy_job(kits=kits, names="Maximiliane,Bo", profile="k40")
    dxf = Dxf(job.cut_files["toy.dxf"])
    small = [each.polygon for each in dxf.on("CUT") if size(each.line.bounds) == (12, 12)]
    rings = [sum(part.contains(each.line) for each in dxf.on("ENGRAVE-FILL")) for part in small]
    assert rings == [1, 5]  # Those of a 1, and of a B and an o.
    assert "too small for 'Maximiliane'" in job.warnings[0]


@pytest.mark.parametrize(
    ("length", "words"),
    [(100, "3 15/16 in"), (50.8, "2 in"), (3.175, "1/8 in"), (0.2, "0.008 in"), (0, "0 in")],
)
def test_inches_are_fractions_where_a_rule_shows_them(length, words):
    with measuring_in("in"):
        assert format_length(length) == words
    assert format_length(length).endswith(" mm")
