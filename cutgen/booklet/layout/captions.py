"""Small pieces of type that recur: headings, rows of captions, badges, lines to write on."""

from cutgen.booklet.layout.look import BADGE, CHAPTER, KICKER, ON_BADGE, RULE, Look
from cutgen.drawing.plane import Box
from cutgen.drawing.roles import LINE
from cutgen.drawing.shapes import Align, Drawing, label, line, rectangle
from cutgen.drawing.typeface import BOLD
from cutgen.paper.blocks import Block, beside, stack
from cutgen.paper.flow import Flow
from cutgen.paper.text import BODY, Style

NOTHING = Block(Drawing(), 0, 0)


def words(text: str, style: Style, look: Look, align: Align = "left") -> Block:
    """One line, just as wide as it is."""
    width = look.format.face(style.face).width(text, look.em * style.scale)
    return look.setter.paragraph(text, width + 0.01, style, align)


def spread(left: Block, right: Block, width: float, drop: float = 0.5) -> Block:
    """At the two ends of a width."""
    return beside([left, right], width - left.width - right.width, drop)


def ruled(width: float, height: float = 0.0) -> Block:
    return Block(Drawing.of(line((0.3, 0), (width - 0.3, 0), RULE)), width, height)


def badge(number: int, look: Look, scale: float = 1.0) -> Block:
    size = look.em * scale
    height = size * 1.6
    width = max(height, BOLD.width(str(number), size) + size * 0.7)
    box = Box(0, -height, width, 0)
    ground = rectangle(box, BADGE, height / 5)
    figures = label(str(number), box.center, size, ON_BADGE, BOLD)
    return Block(Drawing.of(ground, figures), width, height)


def open_chapter(flow: Flow, title: str, look: Look, aside: str = "") -> None:
    """A title over a rule, with a few words at its right."""
    note = words(aside, KICKER, look) if aside else NOTHING
    if note.width > flow.width / 3:
        note = NOTHING
    lines = 1 if len(title) < 32 else 2
    name = look.setter.fitted(title, flow.width - note.width - look.em, lines, CHAPTER)
    head = stack([spread(name, note, flow.width, drop=0.78), ruled(flow.width)], look.em * 0.3)
    flow.need(head.height + 6 * look.em)
    flow.add(head, gap=look.em * 1.3)
    flow.bookmark(title)


def add_text(flow: Flow, text: str) -> None:
    """An empty line parts paragraphs, and every other line break is kept."""
    paragraph: list[str] = []
    for each in [*text.splitlines(), ""]:
        if each.strip():
            paragraph.append(each)
        elif paragraph:
            flow.paragraph("\n".join(paragraph))
            paragraph = []


def sheet_head(look: Look) -> Block:
    """Loose sheets have a name and a date on each; a booklet has them on its cover."""
    if look.settings.cover or not look.settings.name_lines:
        return NOTHING
    return stack([name_lines(look.format.body.width, look), NOTHING], look.em * 1.5)


def name_lines(width: float, look: Look) -> Block:
    blocks = []
    for name, share in (("Name", 0.62), ("Date", 0.35)):
        caption = words(name, BODY, look)
        level = -caption.height * 0.8
        blank = line((caption.width + 1.5, level), (width * share - 0.2, level), LINE)
        drawing = Drawing.of(caption.drawing, blank).moved(0, -look.em * 0.6)
        blocks.append(Block(drawing, width * share, caption.height + look.em * 0.6))
    return spread(blocks[0], blocks[1], width)
