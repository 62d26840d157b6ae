"""A coupon that measures the kerf: nine tiles in a slot leave a gap of ten kerfs.

Each tile comes out one kerf short and the slot one kerf long, so an error of the calipers
counts for only a tenth, and one in the machine's scale not at all.
"""

from dataclasses import dataclass

from cutgen.base.lengths import INCH, format_length, in_inches
from cutgen.designs.design import Design, Leaflet, Product
from cutgen.drawing.page import Page
from cutgen.drawing.parts import Kit, Part
from cutgen.drawing.plane import Box
from cutgen.drawing.roles import ACCENT, BLACK, CUT, ENGRAVE, Ink, Role
from cutgen.drawing.shapes import Drawing, Path, label, line, polygon, rectangle
from cutgen.drawing.typeface import BOLD
from cutgen.paper.blocks import beside, figure, panel, stack
from cutgen.paper.flow import Flow
from cutgen.paper.formats import PageFormat
from cutgen.paper.text import CAPTION, STRONG, TITLE

TITLE_TEXT = "Kerf test"
TILES = 9
TILE_SIDE = 12.0

_RIM = 5.0
_ARM = 27.0
_SLOT_END = _ARM + TILES * TILE_SIDE
_X_SLOT = Box(_ARM, _RIM, _SLOT_END, _RIM + TILE_SIDE)
_Y_SLOT = Box(_RIM, _ARM, _RIM + TILE_SIDE, _SLOT_END)
_SHOWN_GAP = 7.0

_WOOD = Role("wood", Ink("#6b4a2b", "#ecd3a6"))
_TILE = Role("tile", Ink("#6b4a2b", "#d9ae6c"), Ink(BLACK, "#dddddd"))
_SLOT = Role("slot", Ink("#6b4a2b", "#ffffff"))
_BURN = Role("burn", Ink("#6b4a2b", width=0.35))
_POINTER = Role("pointer", Ink("#a8432a", width=0.6))

_STEPS = (
    "Cut the file from the sheet that you mean to use, with the same power, speed and focus. "
    "Switch off any kerf offset in the laser's software, and do not turn the parts.",
    "Lay the nine tiles in slot X with their arrows pointing like the one on the frame, and push "
    "them to one end. Measure the gap with the inside jaws of the calipers.",
    "Do the same in slot Y. The arrows still point like the one on the frame.",
    "Each gap is ten kerfs wide. Divide by 10, or look it up in the table.",
)


@dataclass(frozen=True)
class KerfTestOptions:
    pass


def build(options: KerfTestOptions) -> Product:
    return Product(
        TITLE_TEXT,
        (Kit("kerf test", (_frame(), _tile())),),
        leaflet=lambda page_format: Leaflet(_instructions(page_format)),
        picture=_picture,
        assembly_steps=("Nothing is glued: keep the nine tiles loose, and sand no edge.",),
        facts=("The gap that the nine tiles leave in a slot, divided by 10, is the kerf.",),
    )


def _frame() -> Part:
    end = _SLOT_END + _RIM
    outline = polygon([(0, 0), (end, 0), (end, _ARM), (_ARM, _ARM), (_ARM, end), (0, end)], CUT)
    beside_slot = (_X_SLOT.top + _ARM) / 2
    decoration = Drawing.of(
        label("X: kerf = gap / 10", (_X_SLOT.center[0], beside_slot), 5, ENGRAVE),
        label("Y", (beside_slot, _Y_SLOT.center[1]), 5, ENGRAVE),
        _arrow(14).moved(_ARM / 2, _ARM / 2),
    )
    return Part("frame", outline, (rectangle(_X_SLOT, CUT), rectangle(_Y_SLOT, CUT)), decoration)


def _tile() -> Part:
    outline = rectangle(Box(0, 0, 0, 0).grown(TILE_SIDE / 2), CUT)
    return Part("tile", outline, decoration=_arrow(TILE_SIDE / 2), quantity=TILES)


def _arrow(length: float) -> Drawing:
    """Along x, so that a tile can be laid down the way that it was cut."""
    tip, barb = length / 2, length / 4
    head = Path(((tip - barb, barb), (tip, 0), (tip - barb, -barb)), ENGRAVE)
    return Drawing.of(line((-tip, 0), (tip, 0), ENGRAVE), head)


def _picture() -> Drawing:
    """The tiles in slot X, with the gap drawn far wider than it will be."""
    frame, pitch = _frame(), (_X_SLOT.width - _SHOWN_GAP) / TILES
    shapes = [
        Drawing.of(frame.outline).in_role(_WOOD),
        Drawing.of(frame.holes).in_role(_SLOT),
        frame.decoration.in_role(_BURN),
    ]
    for index in range(TILES):
        left = _X_SLOT.left + index * pitch
        box = _X_SLOT._replace(left=left, right=left + pitch)
        shapes += [
            Drawing.of(rectangle(box, _TILE)),
            _arrow(TILE_SIDE / 2).moved(*box.center).in_role(_BURN),
        ]
    x, y = _X_SLOT.right - _SHOWN_GAP / 2, _X_SLOT.center[1]
    return Drawing.of(
        *shapes,
        line((x - _SHOWN_GAP / 2, y), (x + _SHOWN_GAP / 2, y), _POINTER),
        line((x, y), (x, _ARM + 8), _POINTER),
        label("the gap", (x - 6, _ARM + 13), 7, ACCENT, BOLD),
    )


def _instructions(page_format: PageFormat) -> list[Page]:
    flow = Flow(page_format)
    flow.add(flow.setter.fitted(TITLE_TEXT, flow.width, 1, TITLE))
    flow.bookmark(TITLE_TEXT)
    words = flow.width * 0.56
    lead = flow.setter.paragraph(
        "The beam burns away a strip of material, the kerf. Measure it once, and cutgen makes "
        "every part its true size.",
        words,
    )
    steps = stack([lead, *flow.setter.items(_STEPS, words, numbered=True)], flow.gap / 2)
    flow.add(beside([steps, figure(_picture(), flow.width - words - 6)], 6, 0.5), flow.gap * 2)
    unit = "in" if in_inches() else "mm"
    worksheet = [
        flow.setter.paragraph(text, flow.width - 8, STRONG)
        for text in (
            f"Gap X  ________ {unit} / 10  →  --kerf ________{unit}",
            f"Gap Y  ________ {unit} / 10  →  --kerf-y ________{unit}",
        )
    ]
    advice = f"If the two are within {format_length(0.02)}, give only --kerf, with their mean."
    flow.add(panel(stack([*worksheet, flow.setter.paragraph(advice, flow.width - 8, CAPTION)], 4)))
    flow.subheading("From reading to setting")
    gaps = [tenths / 10 for tenths in range(8, 47)]
    cells = [[f"{gap:.1f}", f"{gap / INCH:.3f}", f"{gap / (TILES + 1):.2f}"] for gap in gaps]
    columns = cells[:13], cells[13:26], cells[26:]
    rows = [[*a, *b, *c] for a, b, c in zip(*columns, strict=True)]
    flow.table(rows, [4, 4, 7, 4, 4, 7, 4, 4, 5], ["Gap\nmm", "Gap\nin", "Kerf\nmm"] * 3)
    return flow.pages()


DESIGN = Design(
    "kerf-test",
    TITLE_TEXT,
    "A coupon that turns two caliper readings into your laser's kerf.",
    KerfTestOptions,
    build,
    gauge=True,
)
