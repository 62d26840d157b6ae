"""Each box is cut by a simulated beam, put together in space, and sliced to look for faults."""

from itertools import combinations, pairwise

import pytest
import shapely
from shapely.affinity import rotate, translate

from cutgen.base.errors import OptionError
from cutgen.drawing.geometry import to_polygon
from cutgen.drawing.parts import Kit
from cutgen.workshop.boxes.contents import packed
from cutgen.workshop.cards.card import Card
from tests.cut_readers import Dxf
from tests.readers import page_texts
from tests.workshop.orders import HALVES, block, order

KITS = {
    "tray": HALVES,
    "small": Kit("small", (block("die", 10, 10, 3),)),
    "upright": Kit("upright", (block("board", 50, 300, 2), block("tile", 14, 14, 120))),
}
CASES = [("tray", 3, 0.2), ("small", 1.5, 0.1), ("upright", 6, 0)] + [
    pytest.param(kit, thickness, kerf, marks=pytest.mark.slow)
    for kit in KITS
    for thickness in (1.5, 2.7, 3.175, 4, 6.35, 12)
    for kerf in (0.08, 0.45)
]
SLIVER = 0.02


def as_cut(job, kerf):
    """By its name, what the beam leaves of each part when it follows the DXF."""
    ((name, sheet),) = job.sheets.items()
    lines = [entity.line for entity in Dxf(job.cut_files[f"{name}.dxf"]).on("CUT")]
    burned = shapely.union_all(shapely.buffer(lines, max(kerf / 2, 1e-4), join_style="mitre"))
    left = shapely.get_parts(shapely.box(*sheet.box).difference(burned))
    woods = {}
    for piece, _, move, cuts, _ in sheet.placements:
        inside = cuts.polygon().buffer(-kerf).representative_point()
        (wood,) = left[shapely.contains(left, inside)]
        woods[piece.name] = translate(wood, -move.dx, -move.dy)
    return woods


def slice_at(solid, wood, z):
    """The solid's wood at a height, seen from above."""
    x, y, foot = solid.origin
    if solid.normal == 2:
        return translate(wood, x, y) if foot < z < foot + solid.thickness else shapely.Polygon()
    row = wood.intersection(shapely.LineString([(-1e4, z - foot), (1e4, z - foot)]))
    spans = [each.bounds[::2] for each in shapely.get_parts(row) if not each.is_empty]
    if solid.normal == 1:
        return shapely.union_all(
            [shapely.box(x + a, y, x + b, y + solid.thickness) for a, b in spans]
        )
    return shapely.union_all([shapely.box(x, y + a, x + solid.thickness, y + b) for a, b in spans])


def meet(one, other):
    return not one.intersection(other).buffer(-SLIVER).is_empty


class Built:
    def __init__(self, job, kerf):
        self.solids, self.woods = job.box.solids, as_cut(job, kerf)
        self.lid = self.solids["lid"]
        levels = set()
        for solid in self.solids.values():
            corners = shapely.get_coordinates(self.woods[solid.part.name])[:, 1]
            heights = (0, solid.thickness) if solid.normal == 2 else corners
            levels |= {round(solid.origin[2] + each, 2) for each in heights}
        self.heights = [(a + b) / 2 for a, b in pairwise(sorted(levels)) if b - a > SLIVER]

    def slices(self, z):
        return {
            name: slice_at(solid, self.woods[solid.part.name], z)
            for name, solid in self.solids.items()
        }

    def body(self, z):
        return shapely.union_all([wood for name, wood in self.slices(z).items() if name != "lid"])


@pytest.mark.parametrize(("kit", "thickness", "kerf"), CASES)
def test_a_box_goes_together_holds_its_set_and_opens(kit, thickness, kerf):
    job = order(KITS[kit], box=True, thickness=thickness, kerf=kerf)
    assert [report.findings for report in job.reports.values()] == [()]
    built = Built(job, kerf)
    assert sum(part.quantity for part in job.box.parts) == len(built.solids)
    for z in built.heights:
        for (a, one), (b, other) in combinations(built.slices(z).items(), 2):
            assert not meet(one, other), f"{a} and {b} collide at {z}"
    check_contents(built, KITS[kit], job.box, thickness)
    check_lid(built, thickness)


def check_contents(built, kit, box, thickness):
    sill = built.lid.origin[2]
    inside = []
    for z in (each for each in built.heights if each < sill):
        (shell,) = shapely.get_parts(built.body(z).buffer(SLIVER, join_style="mitre"))
        assert shapely.Polygon(shell.exterior).area == pytest.approx(shell.envelope.area, abs=0.5)
        assert len(shell.interiors) == (z > thickness), "a joint gapes"
        inside += map(shapely.Polygon, shell.interiors)
    room, layers = shapely.intersection_all(inside), packed(kit, box.room)
    assert thickness * (1 + len(layers)) + 1 < sill
    assert sum(map(len, layers)) == sum(part.quantity for part in kit.parts)
    for layer in layers:
        parts = [
            translate(rotate(to_polygon(kit.parts[n].outline), degrees, (0, 0)), dx, dy)
            for n, degrees, dx, dy, _ in layer
        ]
        together = translate(shapely.union_all(parts), *room.bounds[:2])
        assert together.area == pytest.approx(sum(part.area for part in parts))
        assert room.contains(together)


def check_lid(built, thickness):
    sill = built.lid.origin[2]
    lid, groove = built.slices(sill + thickness / 2)["lid"], built.body(sill + thickness / 2)
    assert lid.contains(shapely.Polygon(built.body(sill - 0.1).buffer(0.1).interiors[0]).centroid)
    walls = (
        shapely.box(0, 0, 1e4, thickness),
        translate(shapely.box(0, -thickness, 1e4, 0), 0, groove.bounds[3]),
    )
    teeth = [lid.intersection(wall) for wall in walls]
    # Held: however it lies in its play, it cannot be lifted, pushed in or drawn out.
    for sideways in (-0.19, 0, 0.19):
        loose = translate(lid, 0, sideways)
        assert not meet(loose, groove)
        for z in (sill - 0.1, sill + thickness + 0.5):
            held = loose.intersection(built.body(z))
            assert all(held.intersection(wall.buffer(thickness)).area > 30 for wall in walls)
        assert meet(translate(loose, -0.2), groove)
        assert all(meet(translate(tooth, 3, sideways), groove) for tooth in teeth)
    assert not meet(lid, built.body(sill + thickness + 0.3)), "it has no play above it"
    # Free: with its teeth bent in, it slides all the way, and each spring has room to bend so.
    bent = lid.difference(shapely.union_all(walls))
    assert not any(meet(translate(bent, step), groove) for step in range(0, 400, 2))
    slits = shapely.get_parts(
        lid.buffer(1, join_style="mitre").buffer(-1.01, join_style="mitre") - lid
    )
    slits = [slit for slit in slits if slit.area > 5]
    for tooth in teeth:
        slit = min(slits, key=tooth.distance)
        bend, arm = tooth.bounds[3] - tooth.bounds[1], slit.bounds[2] - tooth.centroid.x
        assert slit.bounds[0] < tooth.bounds[0]
        assert slit.bounds[3] - slit.bounds[1] > 2 * bend
        assert 1.5 * bend * tooth.distance(slit) / arm**2 < 0.003, "the spring is strained"


def test_the_lid_takes_the_inscription_and_the_pdf_shows_the_steps():
    plain, inscribed = (order(HALVES, box=True, inscription=words) for words in ("", "For Ann"))
    pairs = zip(plain.product.kits[0].parts, inscribed.product.kits[0].parts, strict=True)
    assert [one.name for one, other in pairs if one != other] == ["box lid"]
    assert any("Making the box" in text for text in page_texts(plain.files["toy.pdf"]))


def test_a_thicker_base_makes_the_box_deeper():
    thin = order(HALVES, box=True, thickness=3)
    thick = order(HALVES, box=True, thickness=3, base_material="mdf-6mm")
    assert thick.box.room.depth == thin.box.room.depth + 3


def test_a_pack_of_cards_makes_the_box_deeper():
    def depth(cards):
        pack = [Card("Halves", "Make a square.")] * cards
        return order(KITS["small"], lambda kit: pack, box=True, cards=True).box.room.depth

    assert depth(1) == order(KITS["small"], box=True).box.room.depth
    assert depth(11) == depth(1) + 6


def test_card_is_too_thin_for_a_groove():
    with pytest.raises(OptionError, match=r"at least 1\.5 mm, not 1 mm"):
        order(HALVES, box=True, material="card-1mm")
