"""Challenge cards, and their answers."""

from collections.abc import Sequence
from fractions import Fraction

from cutgen.designs.ruma.challenges import Challenge
from cutgen.designs.ruma.pictures import row_diagram
from cutgen.designs.ruma.wording import counted, listed
from cutgen.drawing.plane import Box
from cutgen.drawing.roles import HAIRLINE
from cutgen.drawing.shapes import Drawing, rectangle
from cutgen.paper.blocks import Block, figure, stack
from cutgen.paper.flow import Flow
from cutgen.paper.text import CAPTION, STRONG, Style

_GAP = 3.0
_PADDING = 2.5
_ANSWER = Style(0.8)


def add_cards(flow: Flow, cards: Sequence[Challenge]) -> None:
    pits, seeds = len(cards[0].start), sum(cards[0].start)
    flow.heading("Challenges")
    flow.paragraph(
        f"Each card is a start with {counted(seeds, 'seed')} that can be won. Those with one "
        "solution come first, from easy to hard. The measure is luck: how often a player who "
        "chooses pits at random would win."
    )
    narrowest = max(flow.format.type_size * 14, (pits + 1) * flow.format.type_size * 2.1)
    columns = max(1, int((flow.width + _GAP) // (narrowest + _GAP)))
    width = flow.column_width(columns, _GAP)
    blocks = [_card(flow, number, card, width) for number, card in enumerate(cards, 1)]
    flow.gallery(blocks, columns, _GAP)


def add_answers(flow: Flow, cards: Sequence[Challenge], title: str = "Challenges") -> None:
    flow.subheading(title)
    flow.paragraph("The pits to choose, in order. Everything between them is forced.", CAPTION)
    size = flow.format.type_size * _ANSWER.scale
    texts = [listed(card.choices) for card in cards]
    widest = max(_ANSWER.face.width(text, size) for text in texts) + 2.5 * size
    columns = max(1, int((flow.width + _GAP) // (widest + _GAP)))
    width = flow.column_width(columns, _GAP)
    items = [
        flow.setter.item(f"{number}.", text, width, _ANSWER) for number, text in enumerate(texts, 1)
    ]
    for first in range(0, len(items), columns):
        flow.gallery(items[first : first + columns], columns, _GAP)
        flow.space(0.6 - _GAP)
    flow.space(flow.gap)


def describe_odds(card: Challenge) -> str:
    if card.solutions is None:
        return f"Solutions not counted; luck at least 1 in {_one_in(card.chance)}"
    return f"{counted(card.solutions, 'solution')}; luck 1 in {_one_in(card.chance)}"


def _one_in(chance: Fraction) -> str:
    digits = str(tries := round(1 / chance))
    if len(digits) <= 9:
        return f"{tries:,}"
    power = str(len(digits) - 1).translate(str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹"))
    return f"{digits[0]}.{digits[1]} × 10{power}"


def _card(flow: Flow, number: int, card: Challenge, width: float) -> Block:
    inner = width - 2 * _PADDING
    start = row_diagram(card.start, sum(card.start))
    face = stack(
        [
            flow.setter.fitted(f"Challenge {number}", inner, 1, STRONG, "center"),
            figure(start, inner, scale=flow.format.type_size / 4),
            flow.setter.fitted(describe_odds(card), inner, 1, CAPTION, "center"),
        ],
        gap=0.8,
        align="center",
    )
    height = face.height + 1.4 * _PADDING
    edge = rectangle(Box(0, -height, width, 0), HAIRLINE, 2)
    return Block(Drawing.of(edge, face.at(_PADDING, -0.7 * _PADDING)), width, height)
