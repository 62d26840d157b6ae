"""Puzzles in rows, and rows on pages, with cells as large as the page allows."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from cutgen.base.errors import InputError
from cutgen.base.lengths import format_size
from cutgen.booklet.cards import Card
from cutgen.booklet.chapters import Chapter, Entry
from cutgen.booklet.furniture import name_lines
from cutgen.booklet.look import Look
from cutgen.paper.blocks import Block, beside, widened
from cutgen.paper.flow import Flow


class _Plan(NamedTuple):
    columns: int
    rows: int


_PLANS = {6: _Plan(2, 3), 4: _Plan(2, 2), 2: _Plan(1, 2), 1: _Plan(1, 1)}
_TWIN_PLANS = {6: _Plan(2, 3), 4: _Plan(2, 2), 2: _Plan(2, 1)}
_LARGEST_CELL = 20.0
_LEAST_SHRINK = 0.7
"""Of its usual size, for a row that shares its page with a heading and rules."""


@dataclass(frozen=True)
class _Row:
    cards: Sequence[Card]
    plan: _Plan
    look: Look

    @property
    def cell(self) -> float:
        """Its size on a full page."""
        slot = _slot(self.plan, self.look)
        return min(_LARGEST_CELL, *(card.largest_cell(*slot) for card in self.cards))

    @property
    def least_cell(self) -> float:
        fair = min(self.cell * _LEAST_SHRINK, self.look.roomy_cell * 1.25)
        return min(self.cell, max(fair, self.look.roomy_cell * 0.9))

    def height(self, cell: float) -> float:
        return max(card.height(cell) for card in self.cards)

    def block(self, cell: float) -> Block:
        width = _slot(self.plan, self.look)[0]
        blocks = [widened(card.block(cell, width), width) for card in self.cards]
        return beside(blocks, _gap(self.look))


def check_fit(entry: Entry, look: Look) -> None:
    cell = Card(entry, look).largest_cell(*_slot(_PLANS[1], look))
    if cell < look.least_cell:
        grid, page = entry.puzzle.grid, format_size(*look.settings.page_size)
        raise InputError(
            f"its {grid.width}x{grid.height} grid is too large to read on a page of {page}: the "
            f"cells would be {cell:.1f} mm, and the least is {look.least_cell:g}; use larger paper"
        )


def add_puzzles(flow: Flow, chapter: Chapter, look: Look) -> None:
    """Fill what is left of the page, and as many more as it takes."""
    rows = list(_rows(chapter, look))
    while rows:
        if taken := _fitting(rows, flow.room - _heading_room(look), look):
            _place(flow, rows[:taken], look)
            del rows[:taken]
        flow.new_page()


def _rows(chapter: Chapter, look: Look) -> Iterator[_Row]:
    mixed = len(chapter.genres) > 1 or chapter.title != chapter.genres[0].title
    singles: list[Card] = []
    for group in chapter.groups:
        cards = [Card(entry, look, mixed) for entry in group]
        if len(cards) == 2 and (plan := _twin_plan(cards, look)):
            yield from _rows_of_singles(singles, look)
            yield _Row(cards, plan, look)
            singles = []
        else:
            singles += cards
    yield from _rows_of_singles(singles, look)


def _rows_of_singles(cards: Iterable[Card], look: Look) -> Iterator[_Row]:
    for plan, alike in groupby(cards, lambda card: _plan([card], _PLANS, look) or _PLANS[1]):
        run = list(alike)
        for first in range(0, len(run), plan.columns):
            yield _Row(run[first : first + plan.columns], plan, look)


def _twin_plan(cards: Sequence[Card], look: Look) -> _Plan | None:
    """Twins stay side by side for as long as they can be read."""
    widest = _TWIN_PLANS[2]
    legible = _Row(cards, widest, look).cell >= look.least_cell
    return _plan(cards, _TWIN_PLANS, look) or (widest if legible else None)


def _plan(cards: Sequence[Card], plans: dict[int, _Plan], look: Look) -> _Plan | None:
    """The fullest page that was allowed and leaves the cells large enough."""
    asked = cards[0].entry.per_page
    most, cell = (6, look.roomy_cell) if asked == "auto" else (int(asked), look.tight_cell)
    allowed = (plan for count, plan in plans.items() if count <= most)
    return next((plan for plan in allowed if _Row(cards, plan, look).cell >= cell), None)


def _fitting(rows: Sequence[_Row], room: float, look: Look) -> int:
    """How many of the rows go into the room."""
    sixths, room = 0, room + _gap(look) + 1e-6
    for count, row in enumerate(rows):
        sixths += 6 // row.plan.rows
        room -= row.height(row.least_cell) + _gap(look)
        if sixths > 6 or room < 0:
            return count
    return len(rows)


def _place(flow: Flow, rows: Sequence[_Row], look: Look) -> None:
    if _heading_room(look):
        flow.add(name_lines(flow.width, look), _gap(look))
    room = flow.room - _gap(look) * (len(rows) - 1)
    least = sum(row.height(row.least_cell) for row in rows)
    most = sum(row.height(row.cell) for row in rows)
    share = 1.0 if most <= room + 1e-6 else max(0.0, (room - least - 0.01) / (most - least))
    blocks = [row.block(row.least_cell + share * (row.cell - row.least_cell)) for row in rows]
    spare = max(0.0, room - sum(block.height for block in blocks) - 0.01)
    air = min(spare / (len(rows) + 0.5), 2 * _gap(look))
    flow.space(air / 2)
    for row, block in zip(rows, blocks, strict=True):
        flow.add(block, _gap(look) + air)
        for card in row.cards:
            flow.anchor(f"puzzle {card.entry.number}")


def _slot(plan: _Plan, look: Look) -> tuple[float, float]:
    body, gap = look.format.body, _gap(look)
    height = body.height - _heading_room(look) - 0.02
    return (body.width + gap) / plan.columns - gap, (height + gap) / plan.rows - gap


def _heading_room(look: Look) -> float:
    """Loose sheets have a name and a date on each; a booklet has them on its cover."""
    loose = look.settings.name_lines and not look.settings.cover
    return name_lines(look.format.body.width, look).height + _gap(look) if loose else 0.0


def _gap(look: Look) -> float:
    return look.format.body.width / 22
