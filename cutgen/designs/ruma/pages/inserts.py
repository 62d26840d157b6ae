"""The two printed inserts of a CD jewel case, at their exact sizes."""

from collections.abc import Sequence
from dataclasses import replace

from cutgen.designs.ruma.game import wording
from cutgen.designs.ruma.game.challenges import Challenge
from cutgen.drawing.plane import Box, Move
from cutgen.drawing.roles import ACCENT, CUT, FOLD, LINE
from cutgen.drawing.shapes import Drawing, label, line, rectangle
from cutgen.drawing.typeface import SERIF
from cutgen.paper.blocks import Block, stack
from cutgen.paper.formats import A4
from cutgen.paper.text import HEADING, STRONG, SUBHEADING, Style, Typesetter

LEAF = Box(0, 0, 242, 120)
TRAY_CARD = Box(0, 0, 150, 118)
SPINE = 6.0
MARK_LENGTH = 4.0

_MARGIN = 4.0
_STARTS_SHOWN = 8
# The case sets the size of this type, whatever paper it is printed on.
_SETTER = Typesetter(A4)
_SMALL = Style(0.85, leading=1.55)
_TINY = Style(0.72, leading=1.3)


def board_rooms(shape: str) -> tuple[Box, Box]:
    """Where the five-cell board lies on the leaf, and the six-cell one on the tray card."""
    front = Box(LEAF.center[0], 0, LEAF.right, 107).grown(-_MARGIN)
    back = Box(SPINE, 0, TRAY_CARD.right - SPINE, TRAY_CARD.top).grown(-_MARGIN / 2)
    return front, back._replace(right=112) if shape == "ring" else back._replace(bottom=55)


def front_leaf(board: Drawing) -> Drawing:
    """The right half shows through the lid; the left folds behind it and carries the rules."""
    fold, width = LEAF.center[0], LEAF.center[0] - 18
    rules = stack(
        [
            _SETTER.paragraph("How to play", width, HEADING),
            _SETTER.paragraph(f"{wording.GOAL} {wording.CASE_SETTING_UP}", width, _SMALL),
            _SETTER.paragraph(wording.SOWING, width, _SMALL),
            stack(_SETTER.items(wording.LANDINGS, width, _SMALL)),
            _SETTER.paragraph(wording.SMALL_PRINT, width, _SMALL),
        ],
        gap=2.5,
    )
    title = label(wording.TITLE, (1.5 * fold, 111), 9, ACCENT, SERIF)
    # The leaf is nearly as long as the paper, which leaves no room for marks beyond its ends.
    marks = _marks(LEAF, [fold], at_ends=False)
    return Drawing.of(rules.at(9, (LEAF.top + rules.height) / 2), title, board, marks)


def tray_card(board: Drawing, shape: str, cards: Sequence[Challenge]) -> Drawing:
    """The six-cell board shows through the back of the case, with its first challenges."""
    folds = [SPINE, TRAY_CARD.right - SPINE]
    name = label(wording.TITLE, (0, 0), 3.8, ACCENT, SERIF)
    spines = [
        name.transformed(Move(SPINE / 2, TRAY_CARD.center[1], 90)),
        name.transformed(Move(TRAY_CARD.right - SPINE / 2, TRAY_CARD.center[1], -90)),
    ]
    room = Box(114, 4, 142, 114) if shape == "ring" else Box(15, 4, 135, 58)
    starts = _starts(cards[:_STARTS_SHOWN], room.width).drawing.fitted(room, 1)
    return Drawing.of(board, starts, spines, _marks(TRAY_CARD, folds, at_ends=True))


def _starts(cards: Sequence[Challenge], width: float) -> Block:
    warning = "Two seeds in every pit cannot be won here. These starts can, from pit 1 on:"
    starts = [
        _SETTER.paragraph(
            wording.listed(card.start, ", "), width, replace(STRONG, scale=0.85), "center"
        )
        for card in cards
    ]
    heading = _SETTER.fitted("Six cells", width, 1, SUBHEADING, "center")
    return stack([heading, _SETTER.paragraph(warning, width, _TINY, "center"), stack(starts)], 2)


def _marks(card: Box, folds: Sequence[float], at_ends: bool) -> Drawing:
    """The edge to cut, carried on past the corners, and broken lines to fold."""
    near, far = 1.0, MARK_LENGTH
    shapes = [rectangle(card, CUT)]
    shapes += [line((x, card.bottom - far), (x, card.top + far), FOLD) for x in folds]
    for x, y in card.corners:
        up, right = (1 if y else -1), (1 if x else -1)
        shapes.append(line((x, y + up * near), (x, y + up * far), LINE))
        if at_ends:
            shapes.append(line((x + right * near, y), (x + right * far, y), LINE))
    return Drawing.of(shapes)
