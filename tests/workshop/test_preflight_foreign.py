"""The habits of other programs and their users."""

from io import BytesIO

import pytest
from ezdxf.colors import rgb2int

from cutgen.workshop.preflight import preflight
from tests.foreign_dxf import bare, document, dxf, saved, sides, square

DISC = "0 CIRCLE 8 0 10 30 20 30 40 20"


def check(content, **options):
    return preflight(content, "a.dxf", lenient=True, **options)


def checks(report):
    return [(finding.severity, finding.check) for finding in report.findings]


def plate(version="R2000"):
    made = document(version)
    made.modelspace().add_lwpolyline(square(), close=True)
    return made


def scratch(layout, **style):
    """An open line, which fails unless it is engraved."""
    layout.add_line((20, 20), (40, 30), style)


@pytest.mark.parametrize("radius", ["20,25", "2,025E+01", "+20,250"])
def test_decimal_commas_are_read_with_a_warning(radius):
    content = bare(f"0 CIRCLE 8 a,1 10 -,5 20 30.5 40 {radius}", "0 LINE 8 1,5 10 0 20 0 11 1 21 0")
    report = check(content.encode(), engrave=["1,5"])
    assert (checks(report), report.parts) == ([("warning", "numbers")], 1)
    assert report.width == pytest.approx(40.5, abs=0.005)


def test_an_entity_that_recovery_drops_is_named():
    disordered = "0 LINE 8 etch 10 1 11 3 20 2 21 4"
    content = bare(DISC, disordered, "0 INSERT 8 0 2 lost 10 0 20 0", ACADVER="AC1009")
    (finding,) = check(content.encode(), unit="mm").findings
    assert finding.message == "INSERT (1) is damaged, and was not checked"


@pytest.mark.parametrize(
    ("rgb", "index", "name", "passes"),
    [
        ((255, 0, 0), 256, "red", True),
        ((237, 28, 36), 7, "red", True),
        ((255, 0, 0), 10, "10", True),
        ((255, 0, 0), 5, "blue", False),
        ((255, 128, 0), 256, "red", False),
        ((255, 128, 0), 256, "30", True),
    ],
)
@pytest.mark.parametrize("holder", ["entity", "layer", "block"])
def test_true_colours(holder, rgb, index, name, passes):
    made, colour = plate("R2010"), {"true_color": rgb2int(rgb), "color": index}
    if holder == "entity":
        scratch(made.modelspace(), **colour)
    elif holder == "layer":
        made.layers.add("Art", color=min(index, 255), true_color=rgb2int(rgb))
        scratch(made.modelspace(), layer="Art")
    else:
        scratch(made.blocks.new("art"), color=0)
        made.modelspace().add_blockref("art", (0, 0), colour)
    report = check(saved(made), engrave=[name])
    assert (report.passed, report.engraving) == (passes, (f"colour {name}",) * passes)


def test_true_black_is_the_foreground():
    made = plate("R2010")
    made.modelspace().add_circle((35, 35), 5, {"true_color": 0})
    assert check(saved(made)).findings == ()
    assert checks(check(saved(made), engrave=["black"])) == [("error", "empty")]


@pytest.mark.parametrize(
    ("style", "warns"),
    [
        ({"linetype": "Strich"}, True),
        ({"linetype": "CENTER"}, True),
        ({"layer": "Axes"}, True),
        ({"layer": "DEFPOINTS"}, True),
        ({"layer": "Notes"}, True),
        ({"layer": "Axes", "linetype": "Continuous"}, False),
        ({"linetype": "Voll"}, False),
        ({"linetype": "Strich", "layer": "Score"}, False),
    ],
)
def test_guides_that_would_be_cut(style, warns):
    made = plate()
    made.linetypes.add("Strich", [3, 2, -1])
    made.linetypes.add("Voll", [0])
    made.layers.add("Axes", linetype="Strich")
    made.layers.add("Notes", plot=False)
    made.modelspace().add_line((35, 10), (35, 60), style)
    assert checks(check(saved(made))) == [("warning", "guides")] * warns


@pytest.mark.parametrize(
    "dot",
    [
        {"opened": [[(30, 30), (30, 30)]]},
        {"opened": [[(30, 30)]]},
        {"opened": [[(30, 30), (30.06, 30)], [(30.06, 30), (30.06, 30.03)]]},
        {"circles": [((30, 30), 0)]},
        {"circles": [((30, 30), 0.03)]},
    ],
)
def test_a_dot_warns_once(dot):
    report = check(dxf([square()], **dot))
    assert (checks(report), report.parts, report.holes) == ([("warning", "dots")], 1, 0)
    assert report.findings[0].at == pytest.approx((30, 30), abs=0.05)


def test_short_lines_in_an_outline_are_no_dots():
    corners = [(10, 10), *((10 + step / 20, 10) for step in range(20)), *square()[1:]]
    assert check(dxf(opened=sides(corners))).findings == ()


def test_a_dot_with_loose_ends_fails_our_own_files():
    assert not preflight(dxf([square()], [[(30, 30), (30.06, 30)]]), "a.dxf").passed


def test_a_sheet_in_pixels_warns_unless_its_size_is_vouched_for():
    content = dxf([square(0, 0, 480), square(1440, 960, 480)])
    (finding,) = check(content).findings
    assert (finding.severity, "508 x 381 mm" in finding.message) == ("warning", True)
    assert check(content, unit="mm").findings == check(content, sheet=(2000, 1500)).findings == ()
    assert check(dxf([square(0, 0, 400), square(400, 800, 400)])).findings == ()


@pytest.mark.parametrize(("end", "like_tab"), [((10, 10.5), False), ((10, 30.5), True)])
def test_a_lone_tab_is_named_as_a_likely_cause(end, like_tab):
    start = [(10, 30)] * like_tab
    (finding,) = check(dxf(opened=[[*start, *square(), end]])).errors
    assert (finding.check, "holding tab" in finding.message) == ("open", like_tab)


@pytest.mark.parametrize(
    ("name", "stored", "code_page", "encoding"),
    [
        ("Гравировка", "Гравировка", "ANSI_1251", "cp1251"),
        ("Гравировка", "Гравировка", "ANSI_1251", "utf-8"),
        ("Гравировка", "Гравировка", "ANSI_1252", "utf-8-sig"),
        ("Гравировка", "Гравировка", "ANSI_1252", "utf-16"),
        ("Гра", r"\U+0413\U+0440\U+0430", "ANSI_1252", "ascii"),
        ("Żłobić", r"\U+017b\U+0142obi\U+0107", "ANSI_1252", "ascii"),
        ("Żłobić", "Żłobić", "ANSI_1250", "cp1250"),
        ("彫刻", "彫刻", "ANSI_932", "cp932"),
        ("Größe", "Größe", "ANSI_1252", "cp1252"),
    ],
)
@pytest.mark.parametrize("line", ["10 1 20 2 11 3 21 4", "10 1 11 3 20 2 21 4"])
def test_layer_names_in_any_script(name, stored, code_page, encoding, line):
    content = bare(DISC, f"0 LINE 8 {stored} {line}", DWGCODEPAGE=code_page).encode(encoding)
    report = check(content, engrave=[name.upper()])
    assert (report.findings, report.engraving) == ((), (f"layer {name}",))


@pytest.mark.parametrize(("name", "page"), [("Gravür", 1252), ("Гравировка", 1251)])
def test_a_new_file_may_be_in_its_code_page_though_it_should_be_utf_8(name, page):
    line = f"0 LINE 8 {name} 10 1 20 2 11 3 21 4"
    text = bare(DISC, line, ACADVER="AC1024", DWGCODEPAGE=f"ANSI_{page}")
    assert check(text.encode(f"cp{page}"), engrave=[name]).engraving == (f"layer {name}",)


def test_a_binary_file_has_a_code_page_too():
    made, file = plate(), BytesIO()
    made.encoding = "cp1251"
    scratch(made.modelspace(), layer="Узор")
    made.write(file, fmt="bin")
    assert check(file.getvalue(), engrave=["узор"]).passed


ENGRAVED = ["Engraving", "etched", "2_SCORE", "Scoring", "ScoreLines", "markings", "RasterArt"]


@pytest.mark.parametrize(
    "layer",
    [*ENGRAVED, "Market stall", "SCOREBOARD", "Scoreboard", "Bookmark", "Scorpion", "Markör"],
)
def test_only_whole_words_make_a_layer_engraving(layer):
    made = plate()
    scratch(made.modelspace(), layer=layer)
    report = check(saved(made))
    assert report.passed == (layer in ENGRAVED)
    assert report.engraving == (f"layer {layer}",) * report.passed


@pytest.mark.parametrize(
    ("switch", "inner_layer", "finding"),
    [
        ("off", "Cut", ("error", "open")),
        ("off", "0", ("warning", "skipped")),
        ("freeze", "Cut", ("warning", "skipped")),
    ],
)
def test_a_block_on_a_hidden_layer_is_checked_or_named(switch, inner_layer, finding):
    made = plate()
    getattr(made.layers.add("Hidden"), switch)()
    scratch(made.blocks.new("art"), layer=inner_layer)
    made.modelspace().add_blockref("art", (0, 0), {"layer": "Hidden"})
    assert checks(check(saved(made))) == [finding]


@pytest.mark.parametrize("flags", [4, 8, 36])
def test_an_external_reference_is_named(flags):
    made = plate()
    made.add_xref_def("lid.dwg", "lid", flags)
    made.modelspace().add_blockref("lid", (5, 6))
    (finding,) = check(saved(made)).warnings
    assert (finding.at, "'lid.dwg'" in finding.message) == ((5, 6), True)


@pytest.mark.parametrize(
    ("text", "flags", "passes"), [("A1", 1, True), (" ", 0, True), ("A1", 0, False)]
)
def test_only_an_attribute_that_shows_is_text(text, flags, passes):
    made = plate()
    made.blocks.new("tag")
    made.modelspace().add_blockref("tag", (0, 0)).add_attrib(
        "NO", text, dxfattribs={"flags": flags}
    )
    assert checks(check(saved(made))) == [("error", "text")] * (not passes)


@pytest.mark.parametrize(
    ("code", "millimetres"),
    [(3, 1_609_344), (7, 1e6), (8, 25.4e-6), (21, 304.8006096), (22, 25.4000508)],
)
def test_rare_units_are_converted(code, millimetres):
    report = check(bare(f"0 CIRCLE 8 0 10 0 20 0 40 {25 / millimetres}", INSUNITS=code).encode())
    assert checks(report) == [("warning", "units")]
    assert report.width == pytest.approx(50, abs=0.005)


@pytest.mark.parametrize("code", range(1, 25))
def test_every_unit_gets_a_verdict_even_on_a_sheet(code):
    report = check(bare(DISC, INSUNITS=code).encode(), sheet=(300, 200))
    assert not any("no unit" in finding.message for finding in report.findings)
    assert report.passed == (code == 4)
