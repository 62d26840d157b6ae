import math
import shutil
import subprocess
from io import StringIO
from itertools import pairwise

import ezdxf
import pytest
import shapely

from cutgen.base.errors import InputError
from cutgen.drawing.geometry import to_polygon
from cutgen.files.outlines import read_outlines

PAGE = 'width="200mm" height="100mm" viewBox="0 0 200 100"'
LINE = 'fill="none" stroke="black"'


def svg(body, page=PAGE, head=""):
    names = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f"{head}<svg {names} {page}>{body}</svg>".encode()


def dxf(draw, units=4):
    document = ezdxf.new(setup=["linetypes"], units=units)
    draw(document.modelspace())
    document.write(text := StringIO())
    return text.getvalue().encode()


def shapes(content, **options):
    regions = read_outlines(content, "test", **options).regions
    return [to_polygon(region.outline, region.holes) for region in regions]


def areas(content, **options):
    return pytest.approx(sorted(shape.area for shape in shapes(content, **options)), rel=1e-3)


def lines(space, *points, **attributes):
    for start, end in pairwise(points):
        space.add_line(start, end, dxfattribs=attributes)


@pytest.mark.parametrize(
    ("page", "head", "side"),
    [
        (PAGE, "", 10),
        ('width="2in" height="1in" viewBox="0 0 200 100"', "", 2.54),
        ('width="20cm" viewBox="5 5 200 100"', "", 10),
        ('width="72pt" height="72pt" viewBox="0,0,100,100"', "", 2.54),
        ('width="50mm" height="50mm"', "", 254 / 96),
        ('width="100%" height="100%" viewBox="0 0 200 100"', "", 254 / 96),
        ("", "", 254 / 96),
        (
            'x="0px" y="0px" viewBox="0 0 200 100"',
            "<!-- Generator: Adobe Illustrator -->",
            254 / 72,
        ),
    ],
)
def test_svg_units(page, head, side):
    assert areas(svg('<rect x="9" y="9" width="10" height="10"/>', page, head)) == [side**2]


def test_an_svg_is_not_mirrored_and_follows_nested_transforms():
    body = '<g transform="translate(50 20)"><path transform="scale(2)" d="M0 0h10L0 5z"/></g>'
    (shape,) = shapes(svg(body))
    assert shape.hausdorff_distance(shapely.Polygon([(50, 80), (70, 80), (50, 70)])) < 1e-6


def test_clones_and_symbols_are_drawn_where_they_are_used():
    body = """<symbol id="s" viewBox="-5 -5 10 10"><rect x="-5" y="-5" width="10" height="10"/>
        </symbol><marker id="m"><path d="M0 0h3v3z"/></marker><path id="p" d="M0 0h10v10z"/>
        <use xlink:href="#p" x="20"/><use href="#s" x="50" y="10" width="20" height="20"/>"""
    boxes = [shape.bounds for shape in shapes(svg(body))]
    assert boxes == [(0, 90, 10, 100), (20, 90, 30, 100), (50, 70, 70, 90)]


def test_what_is_hidden_is_left_out():
    body = """<g style="display:none"><text>Notes</text><rect width="90" height="90"/></g>
        <rect class="off" width="80" height="80"/><rect visibility="hidden" width="9" height="9"/>
        <rect width="10" height="10"/><text> </text><style>.off{display:none}</style>"""
    assert areas(svg(body)) == [100]


def test_arcs_stay_true_and_other_curves_come_near():
    body = """<circle cx="20" cy="20" r="15"/><path d="M50 50Q70 10 90 50z"/>
        <circle r="10" transform="translate(150 50) skewX(30) scale(2 1)"/>"""
    assert areas(svg(body)) == [1600 / 3, 200 * math.pi, 225 * math.pi]
    circle = read_outlines(svg(body), "test").regions[0].outline
    assert [arc.radius for *_, arc in circle.segments()] == pytest.approx([15] * 4)


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ('<path d="M0 0h30v30h-30zM10 10v10h10v-10z"/>', [800]),
        (f'<g {LINE}><path d="M0 0h30v30h-30z"/><path d="M10 10v10h10v-10z"/></g>', [800]),
        ('<path d="M0 0h30v30h-30z"/><path fill="white" d="M10 10v10h10v-10z"/>', [800]),
        ('<path d="M0 0h30v30h-30z"/><path fill="blue" d="M10 10v10h10v-10z"/>', [900]),
        ('<path d="M0 0h30v30h-30zM9 9v10h10v-10z"/><path d="M9 9v10h10v-10z"/>', [100, 800]),
        ('<path d="M9 9v10h10v-10z"/><path d="M0 0h30v30h-30zM9 9v10h10v-10z"/>', [100, 800]),
        (f'<path d="M0 0h30v30z"/><path {LINE} d="M0 0h30v30z"/>', [450]),
        (f'<path {LINE} d="M0 0h30v30h-30zM0 0h30v30zM0 0v30h30z"/>', [450, 450]),
        (f'<path {LINE} d="M0 0h30v30h-30zM10 0.02V30M10 10H29.99"/>', [200, 300, 400]),
        ('<path d="M0 0h30v30"/>', [450]),
    ],
    ids=[
        "compound",
        "lines",
        "white",
        "colour",
        "plug",
        "plug-first",
        "twice",
        "frame",
        "divided",
        "fill-closes",
    ],
)
def test_holes_doubles_and_dividing_lines(body, expected):
    assert areas(svg(body)) == expected


def test_a_clipped_rectangle_on_a_white_page_as_canva_draws_a_shape():
    body = """<defs><clipPath id="c"><path d="M0 0H20L0 20Z"/></clipPath></defs>
        <rect x="-20" y="-10" width="240" height="120" fill="#ffffff"/>
        <g transform="translate(40 10)" clip-path="url(#c)">
        <path fill="#5271ff" d="M-1 -1H21V21H-1Z"/></g>"""
    outlines = read_outlines(svg(body), "canva.svg")
    (region,) = outlines.regions
    assert (region.outline.bounds, region.fill) == (pytest.approx((40, 70, 60, 90)), "#5271ff")
    assert to_polygon(region.outline).area == pytest.approx(200)
    assert outlines.notes == ("canva.svg: left out: a background that fills the page",)


def test_red_lines_decorate_the_pieces_that_they_lie_in_and_a_red_fill_is_a_piece():
    body = """<path fill="red" d="M0 0h30v30h-30z"/><path fill="#0a0" d="M30 0h30v30h-30z"/>
        <g stroke="#ed1c24" fill="none"><path d="M20 9h30"/><circle cx="9" cy="20" r="3"/>
        <path d="M100 9h5"/></g>"""
    outlines = read_outlines(svg(body), "test")
    lengths = [[path.length for path in region.decoration] for region in outlines.regions]
    assert lengths == [pytest.approx([10, 6 * math.pi]), pytest.approx([20])]
    assert [each.colour for each in outlines.paint] == ["#ff0000", "#00aa00"]
    assert outlines.notes == ("test: left out: 1 red line in no piece, as at (100, 9) mm",)


def test_a_drawing_that_is_all_red_is_outlines():
    assert areas(svg('<path fill="none" stroke="red" d="M0 0h30v30z"/>')) == [450]


def test_filled_shapes_can_be_merged():
    body = '<path d="M0 0h30v30h-30z"/><path d="M20 20h30v30h-30z"/><path d="M90 0h9v9h-9z"/>'
    assert areas(svg(body), merge=True) == [81, 1700]


BOMB = "".join(f'<g id="g{n + 1}">' + f'<use href="#g{n}"/>' * 9 + "</g>" for n in range(9))


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (svg(f'<path id="roof" {LINE} d="M5 5h30v30h-30v-28"/>'), r"'roof' at \(5, [57]\).*open"),
        (svg('<path id="bow" d="M0 0L20 20V0L0 20z"/>'), r"'bow' at \(10, 10\).*crosses itself"),
        (svg('<path id="a" d="M0 0h30v30z"/><path d="M20 9h30v9z"/>'), "crosses 'a'"),
        (svg('<text x="7" y="30"><tspan>Anna</tspan></text>'), r"'Anna' at \(7, 30\).*live text"),
        (svg('<image id="scan" x="3" y="4" width="9" height="9" href="a.png"/>'), "3, 4.*bitmap"),
        (svg(f'<path {LINE} d="M0 0h50v50h-50zM9 9h30v30zM9 9v30h30z"/>'), "delete the frame"),
        (svg('<path d="M0 0h1e99v9z"/>'), "impossible coordinate"),
        (svg('<path d="M0 0h9v9L"/>'), "cannot be read"),
        (svg('<g id="a"><use href="#a"/></g>'), "clone of itself"),
        (svg('<use href="other.svg#a"/>'), "does not hold"),
        (svg(f'<path id="g0" d="M0 0h9v9z"/>{BOMB}'), "more than the limit"),
        (svg(f'<path d="M0 0{" 1 1" * 60_000}"/>'), "limit of 50,000 points"),
        (svg(""), "no visible outline"),
        (svg("<g>"), "line 1, column"),
        (b"\x89PNG\r\n", "bitmap"),
        (b"%PDF-1.5", "export it as SVG"),
        (b"hello", "neither"),
        (b"", "empty"),
        (dxf(lambda space: space.add_text("A").set_placement((4, 5))), r"\(4, 5\).*live text"),
        (dxf(lambda space: lines(space, (0, 0), (90, 0), (9, 9), (0, 1))), r"\(0, [01]\).*open"),
        (dxf(lambda space: lines(space, (0, 0), (8, 8), (8, 0), (0, 8), (0, 0))), r"\(4, 4\)"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_names_the_place_and_the_cause(content, message):
    with pytest.raises(InputError, match=f"^drawing.*{message}"):
        read_outlines(content, "drawing")


def test_too_many_pieces_are_refused():
    body = "".join(f'<rect x="{2 * n}" width="1" height="9"/>' for n in range(6))
    with pytest.raises(InputError, match="limit of 5 pieces"):
        read_outlines(svg(body), "test", most=5)


def test_loose_lines_and_arcs_of_a_cad_sketch():
    def draw(space):
        lines(space, (0, 2), (0, 0), (3, 0))
        lines(space, (3, 0), (0, 0))
        lines(space, (0.001, 2), (3, 2))
        space.add_arc((3, 1), 1, -90, 90)
        space.add_circle((1, 1), 0.5)
        lines(space, (-5, 1), (9, 1), linetype="DASHED")
        lines(space, (2, 0.5), (2, 1.5), color=1)

    outlines = read_outlines(dxf(draw, units=1), "test")
    (region,) = outlines.regions
    assert areas(dxf(draw, units=1)) == [(6 + math.pi / 4) * 25.4**2]
    assert {round(arc.radius, 4) for *_, arc in region.outline.segments() if arc} == {25.4}
    assert [path.length for path in region.decoration] == pytest.approx([25.4])
    assert outlines.notes == ("test: left out: 1 construction line",)


def test_a_polygon_of_many_sides_stays_one_and_a_rounded_corner_keeps_its_ends():
    def draw(space):
        turns = [math.tau * step / 48 for step in range(48)]
        space.add_lwpolyline([(30 * math.cos(a), 30 * math.sin(a)) for a in turns], close=True)
        corners = [(50, 0, 0), (90, 0, math.tan(math.pi / 8)), (100, 10, 0), (100, 40, 0)]
        space.add_lwpolyline(corners, "xyb", close=True)

    polygon, rounded = (region.outline for region in read_outlines(dxf(draw), "test").regions)
    assert (len(polygon.points), polygon.bulges) == (48, ())
    assert sorted(rounded.points) == [(50, 0), (90, 0), (100, 10), (100, 40)]


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("inkscape"), reason="needs Inkscape")
@pytest.mark.parametrize("steps", [["svg"], ["pdf", "svg"]])
def test_inkscape_saves_the_same_pieces(tmp_path, steps):
    body = """<g transform="rotate(20 50 50)"><rect x="30" y="30" width="40" height="20" rx="5"/>
        </g><circle cx="150" cy="50" r="30" fill="teal" stroke="black" stroke-width="0.2"/>
        <path stroke="red" d="M140 50h20"/>"""
    (path := tmp_path / "drawn.svg").write_bytes(svg(body))
    for step, suffix in enumerate(steps):
        source, path = path, tmp_path / f"{step}.{suffix}"
        actions = f"select-all:all;object-to-path;export-filename:{path};export-do"
        subprocess.run(
            ["inkscape", source, f"--actions={actions}"], check=True, capture_output=True
        )
    assert areas(path.read_bytes()) == [700 + 25 * math.pi, 900 * math.pi]
    assert len(read_outlines(path.read_bytes(), "test").regions[1].decoration.shapes) == 1
