"""`make pieces`. Solutions are checked with shapely, and counts by the assembler's other method."""

from base64 import b64encode
from functools import cache

import pytest
import shapely

import cutgen
from cutgen.base.errors import InputError, OptionError, ProofError
from cutgen.base.options import read_options
from cutgen.designs.make import make
from cutgen.designs.pieces import DESIGN
from cutgen.designs.pieces.challenges.deck import deck_of
from cutgen.designs.pieces.challenges.solving import Solver
from cutgen.designs.pieces.given import read_given
from cutgen.designs.pieces.pages.pictures import silhouette
from cutgen.dissection.assembler import assemble
from cutgen.dissection.classics import CLASSICS
from cutgen.dissection.names import SET_NAMES
from cutgen.dissection.plane.edges import Motion
from cutgen.dissection.plane.symmetry import symmetries
from cutgen.drawing.geometry import to_polygon
from cutgen.drawing.plane import Move
from cutgen.drawing.shapes import Drawing
from cutgen.workshop.cutting.seams import joined
from tests.cut_readers import Dxf, size
from tests.readers import page_texts

slow = pytest.mark.slow


def svg(*paths, red=()):
    lines = [(each, "black") for each in paths] + [(each, "red") for each in red]
    body = "".join(f'<path d="{d}" fill="none" stroke="{colour}"/>' for d, colour in lines)
    head = '<svg xmlns="http://www.w3.org/2000/svg" width="400mm" height="400mm"'
    return f'{head} viewBox="0 0 400 400">{body}</svg>'.encode()


def sent(content, name="mine.svg"):
    return f"data:;name={name};base64,{b64encode(content).decode()}"


# An oblong of 90 x 60 in four pieces, drawn apart, with a red line 20 long.
APART = svg(
    "M0 0h60l-30 30h-30z",
    "M100 0h30v60h-30v-30h-30z",
    "M0 100h30v30h-30z",
    "M100 100h30v30h-30z",
    red=["M5 10h20"],
)
ROUND = svg("M0 0h40v20a15 15 0 0 1 0 30v20h-40z", "M40 0h50v70h-50v-20a15 15 0 0 0 0 -30z")


@cache
def deck(pieces, **given):
    options = read_options(DESIGN.options, {"pieces": pieces, **given})
    read = read_given(options)
    solver = Solver(read.set.figures, options.one_sided, options.count_limit, 600)
    return read.set.figures, deck_of(read, solver, options.seed, options.challenges)


def text_of(job):
    return " ".join(" ".join(page_texts(job.files["pieces.pdf"])).split())


@pytest.mark.parametrize(
    ("pieces", "given"),
    [
        ("t-puzzle", {}),
        pytest.param(sent(APART), {}, id="apart"),
        pytest.param(sent(APART), {"one_sided": True}, id="face up"),
        pytest.param(sent(ROUND), {"challenges": 3}, id="round"),
        *(pytest.param(name, {}, marks=slow) for name in SET_NAMES if name != "t-puzzle"),
        pytest.param("stomachion", {"challenges": 15, "count_limit": 50}, marks=slow),
        pytest.param("pentominoes", {"challenges": 15}, marks=slow),
    ],
)
def test_every_card_is_filled_by_its_solution(pieces, given):
    figures, cards = deck(pieces, **given)
    assert len(cards) >= given.get("challenges", 12)
    for card in cards:
        placed = [
            each.moved(to).shape for each, to in zip(figures, card.solved.layout, strict=True)
        ]
        covered = shapely.union_all(placed, grid_size=1e-6)
        assert covered.symmetric_difference(card.figure.shape).area < 1e-3 * card.figure.area
        assert sum(each.area for each in placed) == pytest.approx(card.figure.area, rel=1e-3)
        assert not (given.get("one_sided") and any(to.flip for to in card.solved.layout))
    difficulties = [card.solved.difficulty for card in cards]
    assert difficulties == sorted(difficulties)


@slow
@pytest.mark.parametrize(("name", "count"), [("tangram", 13), ("sei-shonagon", 16)])
def test_the_published_number_of_convex_figures_have_cards_with_exact_counts(name, count):
    figures, cards = deck(name)
    convex = [c for c in cards if c.figure.shape.convex_hull.area < c.figure.area * 1.0001]
    assert len(convex) == count
    for card in convex:
        in_integers = assemble(figures, card.figure)
        assert in_integers.exact
        assert (card.solved.count, card.solved.complete) == (in_integers.count, True)


@slow
def test_the_pentominoes_have_their_published_counts():
    counts = {card.title: card.solved.count for card in deck("pentominoes")[1]}
    assert (counts["Rectangle"], counts["Long rectangle"]) == (2339, 2)


def test_found_figures_are_mostly_symmetric_and_follow_the_seed():
    cards = deck(sent(APART))[1]
    assert sum(len(symmetries(card.figure)) > 1 for card in cards) >= 6
    perimeters = [[card.figure.perimeter for card in deck(sent(APART), seed=n)[1]] for n in (1, 2)]
    assert perimeters[0] != perimeters[1]


def test_a_silhouette_is_one_filled_outline_without_a_corner_where_pieces_only_meet():
    for card in deck(sent(APART))[1]:
        (path,) = silhouette(card.figure)
        outline = to_polygon(path)
        assert path.role.colour.stroke is None
        assert len(outline.simplify(0.01).exterior.coords) == len(outline.exterior.coords)


@pytest.mark.parametrize("limits", [{"count-limit": 20}, {"count-limit": 10**8, "time-limit": 0.1}])
def test_a_count_that_was_cut_short_says_so(limits):
    job = make(DESIGN, {"pieces": "stomachion", "challenges": 1, **limits})
    assert "'Square': at least" in job.product.facts[0]
    assert "at least" in text_of(job)
    assert "at least" in job.product.cards(job.product.kits[0])[0].goal


def test_own_pieces_keep_their_size_and_red_lines_and_get_a_tray(tmp_path):
    (tmp_path / "mine.svg").write_bytes(APART)
    given = {"into": "90x60", "challenges": 1}
    job = make(DESIGN, {"pieces": tmp_path / "mine.svg", **given})
    *pieces, frame, _ = job.product.kits[0].parts
    assert sorted(to_polygon(each.outline).area for each in pieces) == pytest.approx(
        [900, 900, 1350, 2250], rel=1e-4
    )
    assert [line.length for part in pieces for line in part.decoration] == pytest.approx([20], 1e-4)
    assert to_polygon(frame.holes[0]).contains(shapely.box(-0.39, -0.39, 90.39, 60.39))
    assert job.inputs == (str(tmp_path / "mine.svg"),)
    assert make(DESIGN, {"pieces": sent(APART), **given}).cut_files == job.cut_files


def test_pieces_that_were_drawn_assembled_are_cut_turned_but_share_one_blank_as_drawn():
    drawn = svg("M0 0h60l-20 50h-40z", "M60 0h30v50h-50z", red=["M10 25h70"])
    (kit,) = make(DESIGN, {"pieces": sent(drawn), "challenges": 1}).product.kits
    assert kit.assembly[0].degrees != pytest.approx(kit.assembly[1].degrees, abs=10)
    red = Drawing.of(
        *(p.decoration.transformed(m) for p, m in zip(kit.parts, kit.assembly, strict=False))
    )
    assert size(red.bounds) == pytest.approx((70, 0), abs=0.01)


@pytest.mark.parametrize(
    "paths",
    [
        ("M0 0H50C70 20 30 45 56 60H0z", "M50 0H90V60H56C30 45 70 20 50 0z"),
        ("M0 0H50.03L56 60H0z", "M200 0H240V60.02H206z"),
        ("M0 0H50Q80 30 50 60H0z", "M50 0H90V30H65Q65 15 50 0z", "M65 30H90V60H50Q65 45 65 30z"),
    ],
    ids=["a curve both ways", "rounded", "a corner on a curve"],
)
def test_edges_that_differ_by_a_hair_are_cut_once(paths):
    options = {"into": ["90x60"], "layout": "shared", "tray": False, "challenges": 0}
    job = make(DESIGN, {"pieces": sent(svg(*paths)), **options})
    (kit,) = job.product.kits
    blank = joined([part.transformed(m) for part, m in zip(kit.parts, kit.assembly, strict=True)])
    assert blank.outline.length == pytest.approx(300, abs=0.2)
    borders = sum(part.outline.length for part in kit.parts) - blank.outline.length
    assert sum(seam.length for seam in blank.seams) == pytest.approx(borders / 2, abs=0.01)


def test_rounded_pentominoes_are_counted_in_full_and_share_one_blank():
    pieces = CLASSICS["pentominoes"]().with_area(60 * 7**2).pieces
    laid = (
        piece.moved(Motion(1, -piece.centroid)).transformed(Move(at * 50, 50, at * 37))
        for at, piece in enumerate(pieces)
    )
    corners = (each.paths()[0].points for each in laid)
    paths = ("M" + " ".join(f"{x:.1f},{y:.1f}" for x, y in each) + "z" for each in corners)
    job = make(DESIGN, {"pieces": sent(svg(*paths)), "into": ["140x21"], "challenges": 0})
    assert job.product.facts[0].endswith(": 2 solutions.")
    assert job.product.kits[0].assembly


def test_the_search_fills_the_hole_in_a_piece():
    holed = svg("M0 0h60v60h-60zM20 20h20v20h-20z", "M100 0h20v20h-20z", "M100 50h60v20h-60z")
    assert "Rectangle" in [card.title for card in deck(sent(holed), challenges=2)[1]]


def test_a_changed_file_is_read_again(tmp_path):
    for content, count in ((APART, 4), (ROUND, 2)):
        (tmp_path / "a.svg").write_bytes(content)
        job = make(DESIGN, {"pieces": tmp_path / "a.svg", "challenges": 1, "tray": False})
        assert len(job.product.kits[0].parts) == count


@pytest.mark.parametrize("pieces", ["t-puzzle", sent(ROUND)], ids=["classic", "round"])
def test_the_size_is_the_longer_side_of_the_shared_blank(pieces):
    options = {"size": "5in", "layout": "shared", "tray": False, "challenges": 1}
    files = cutgen.make("pieces", pieces=pieces, **options)
    assert max(size(Dxf(files["pieces.dxf"]).cut_bounds)) == pytest.approx(127, abs=0.01)


@slow
def test_the_notch_is_cut_once_where_the_pieces_miss_the_figure_by_a_hair():
    pieces = sent(svg("M0 0H50L56 59.97H0z", "M200 0H239.97V59.97H206z"))
    files = cutgen.make("pieces", pieces=pieces, into=["90x60"], layout="shared", challenges=0)
    assert size(Dxf(files["pieces.dxf"]).cut_bounds)[1] > 60


def test_every_target_gets_a_card_and_the_first_the_tray():
    roof = sent(svg("M0 0h120l-60 60z"), "Roof.svg")
    job = make(DESIGN, {"into": [roof, "square", "2x1"], "challenges": 0})
    titles = {card.title[3:] for card in job.product.cards(job.product.kits[0])}
    assert titles == {"Roof", "Square", "Rectangle"}
    assert sum(to_polygon(p.outline).area for p in job.product.kits[0].parts[:7]) == pytest.approx(
        3600, rel=1e-4
    )


@pytest.mark.parametrize(
    ("given", "error", "cause"),
    [
        ({"pieces": sent(APART), "into": "90x90"}, ProofError, "66.67% of its area"),
        ({"pieces": sent(APART), "into": "square"}, ProofError, "do not fill the target 'Square'"),
        ({"into": ["square", "circle"]}, ProofError, "do not fill the target 'Circle'"),
        ({"pieces": sent(svg("M0 0h9v9z"))}, OptionError, "holds one piece"),
        ({"pieces": sent(b"\x89PNG")}, OptionError, "pieces: mine.svg: is a bitmap"),
        ({"pieces": "tangarm"}, OptionError, "did you mean 'tangram'"),
        (
            {"pieces": sent(svg("M0 0h20v9h9v-9h20v20h-20v-10h-9v10h-20z", "M0 50h9v9h-9z"))},
            OptionError,
            "piece 1 is too fine to cut: it would break at a neck",
        ),
    ],
    ids=["area", "shape", "second", "one piece", "bitmap", "misspelt", "neck"],
)
def test_refusals(given, error, cause):
    with pytest.raises(error, match=cause):
        make(DESIGN, given)


def test_the_command_repeats_into_and_names_no_flag_for_its_argument(cli):
    run = cli("make", "pieces", "--into", "square", "--into", "2x1", "--challenges", "0")
    assert (run.code, run.err, "2 challenge cards" in run.out) == (0, "", True)
    assert cli("make", "pieces", "lost.svg").err == "error: lost.svg: there is no such file\n"


def test_a_size_too_small_is_refused_with_the_least_that_works():
    with pytest.raises(OptionError, match=r"too fine to cut.*--size 15 would work"):
        make(DESIGN, {"size": 14})
    assert make(DESIGN, {"size": 15, "challenges": 1}).product.title == "Tangram"


def test_a_recipe_finds_the_pieces_from_its_own_folder(tmp_path):
    (tmp_path / "mine.svg").write_bytes(APART)
    recipe = '[[section]]\ndesign = "pieces"\npieces = "mine.svg"\ninto = ["90x60"]\nchallenges = 2'
    pages = page_texts(cutgen.make_booklet(recipe, folder=tmp_path).pdf)
    assert any("4 pieces and 2 challenges" in page for page in pages)
    cards = next(at for at, page in enumerate(pages) if "Cut them out" in page)
    assert (cards % 2, pages[cards + 1].strip()) == (0, "")
    with pytest.raises(InputError, match="svg' names a file, and none is read here"):
        cutgen.make_booklet(recipe)
