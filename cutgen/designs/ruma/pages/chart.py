"""The table of winnable boards as a PDF."""

from collections.abc import Sequence

from cutgen.designs.ruma.game.table import Verdict
from cutgen.designs.ruma.game.wording import TITLE
from cutgen.drawing.plane import Box, Point
from cutgen.drawing.roles import QUIET_TEXT, TEXT, WHITE, Ink, Role
from cutgen.drawing.shapes import Drawing, label, rectangle
from cutgen.drawing.typeface import BOLD
from cutgen.files.pdf import write_pdf
from cutgen.paper.blocks import Block, beside, figure
from cutgen.paper.flow import Flow, with_footers
from cutgen.paper.formats import A4, PageFormat

_CHART_TITLE = f"{TITLE}: which boards can be won?"
_CELL = 10.0
_MOST_COLUMNS = 25
_WHITE_SIGN = Role("sign of a winnable board", Ink(fill=WHITE))
# A sign as well as a colour, for mono printers and colour-blind readers.
_LOOKS: dict[bool | None, tuple[str, str, Role, Role]] = {
    True: ("can be won", "✓", _WHITE_SIGN, Role("winnable", Ink(fill="#3f7d4e"))),
    False: ("cannot be won", "×", QUIET_TEXT, Role("unwinnable", Ink(fill="#ece7dd"))),
    None: ("undecided", "?", TEXT, Role("undecided", Ink(fill="#ffdd33"))),
}


def chart_pdf(verdicts: Sequence[Verdict], page_format: PageFormat = A4) -> bytes:
    flow = Flow(page_format)
    flow.heading(_CHART_TITLE)
    flow.paragraph(
        "Every pit starts with the same number of seeds, and the Ruma is not counted among the "
        "pits. A board is marked as one that cannot be won only after every way to play has lost."
    )
    flow.add(beside([_key(flow, verdicts, winnable) for winnable in _LOOKS], gap=2), gap=6)
    most_seeds = max(each.seeds for each in verdicts)
    scale = min(1.5, flow.width / _CELL / (min(most_seeds, _MOST_COLUMNS) + 2))
    for first in range(1, most_seeds + 1, _MOST_COLUMNS):
        part = [each for each in verdicts if first <= each.seeds < first + _MOST_COLUMNS]
        tallest = flow.room if first == 1 else None
        grid = figure(_grid(part), flow.width, tallest, scale)
        scale = grid.width / _grid(part).bounds.width
        flow.add(grid, gap=6)
    return write_pdf(with_footers(flow.pages(), page_format, TITLE), _CHART_TITLE)


def _key(flow: Flow, verdicts: Sequence[Verdict], winnable: bool | None) -> Block:
    boards = sum(each.winnable is winnable for each in verdicts)
    words = flow.setter.fitted(f"{_LOOKS[winnable][0]}: {boards:,}", flow.width / 3 - 10, 1)
    return beside([figure(_cell((0, 0), winnable), scale=0.65), words], gap=2, drop=0.5)


def _grid(verdicts: Sequence[Verdict]) -> Drawing:
    cells = Drawing.of(
        *(_cell((each.seeds * _CELL, -each.pits * _CELL), each.winnable) for each in verdicts)
    )
    left, (middle, level) = (verdicts[0].seeds - 1) * _CELL, cells.bounds.center
    columns = (each.seeds for each in verdicts if each.pits == 1)
    rows = (each.pits for each in verdicts if each.seeds == verdicts[0].seeds)
    return Drawing.of(
        cells,
        (label(str(seeds), (seeds * _CELL, -1), 3.6, TEXT, BOLD) for seeds in columns),
        (label(str(pits), (left + 1, -pits * _CELL), 3.6, TEXT, BOLD) for pits in rows),
        label("seeds in each pit", (middle, 5), 3.6, QUIET_TEXT),
        label("pits", (left - 8, level), 3.6, QUIET_TEXT),
    )


def _cell(center: Point, winnable: bool | None) -> Drawing:
    _, sign, ink, ground = _LOOKS[winnable]
    box = Box(*center, *center).grown(0.46 * _CELL)
    return Drawing.of(rectangle(box, ground, 1.2), label(sign, center, 5.5, ink, BOLD))
