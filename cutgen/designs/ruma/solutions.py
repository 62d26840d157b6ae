"""The last page: answers to the cards, and one solution in pictures."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cutgen.designs.ruma.cards import add_answers
from cutgen.designs.ruma.challenges import Challenge
from cutgen.designs.ruma.pictures import CHOSEN, RELAYED, ring_diagram, row_diagram
from cutgen.designs.ruma.wording import counted, listed
from cutgen.drawing.page import Page
from cutgen.drawing.shapes import Drawing
from cutgen.paper.blocks import Block, beside, figure, stack
from cutgen.paper.flow import Flow
from cutgen.paper.formats import PageFormat
from cutgen.paper.text import CAPTION, Style, Typesetter

_GAP = 3.0
_STEP = Style(0.8)
_MOST_PITS_IN_A_RING = 7
_MOST_PICKS_SHOWN = 60


class _Plan(NamedTuple):
    """One way to set a solution."""

    ring: bool
    every_pick: bool
    columns: int


def solution_pages(
    shown: Challenge,
    name: str,
    cards: Sequence[Challenge],
    shape: str,
    page_format: PageFormat,
    preface: str = "",
) -> list[Page]:
    """The most generous plan among those that take the fewest pages."""
    shortest: list[Page] = []
    for plan in _plans(shown, shape, page_format):
        flow = Flow(page_format, spoiler=True)
        flow.heading("Solutions" if cards else "Solution")
        if preface:
            flow.paragraph(preface)
        if cards:
            add_answers(flow, cards)
        flow.subheading(f"{name}, move by move")
        flow.paragraph(_explanation(shown, plan.every_pick), CAPTION)
        steps = _steps(shown, plan, flow.setter, flow.column_width(plan.columns, _GAP))
        flow.gallery(steps, plan.columns, _GAP)
        shortest = min(shortest or flow.pages(), flow.pages(), key=len)
        if len(shortest) == 1:
            break
    return shortest


def solution_picture(solved: Challenge, shape: str, page_format: PageFormat) -> Drawing:
    plan = next(_plans(solved, shape, page_format))
    steps = _steps(solved, plan, Typesetter(page_format), page_format.body.width / plan.columns)
    rows = (steps[first : first + plan.columns] for first in range(0, len(steps), plan.columns))
    return stack([beside(row, _GAP) for row in rows], _GAP).drawing


def _plans(solved: Challenge, shape: str, page_format: PageFormat) -> Iterator[_Plan]:
    def columns(type_sizes: float) -> int:
        return max(1, int(page_format.body.width // (type_sizes * page_format.type_size)))

    cells = len(solved.start) + 1
    if len(solved.picks) <= _MOST_PICKS_SHOWN:
        if shape == "ring" and len(solved.start) <= _MOST_PITS_IN_A_RING:
            yield from (_Plan(True, True, columns(width)) for width in (12, 10, 8.3))
        yield from (_Plan(False, True, columns(max(8, cells * box))) for box in (4.2, 3.2, 2.4, 1.9))
    yield from (_Plan(False, False, columns(max(8, cells * box))) for box in (2.4, 1.8, 1.25))


def _explanation(solved: Challenge, every_pick: bool) -> str:
    choices = f"Choose the pits {listed(solved.choices)}."
    if every_pick:
        return (
            f"{choices} With the forced moves, the pits emptied are "
            f"{listed(pick.pit for pick in solved.picks)}. Each picture shows the board before a "
            "pit is emptied: a solid mark is your choice, a broken one is forced."
        )
    return (
        f"{choices} They empty {counted(len(solved.picks), 'pit')} in all, so there is a picture "
        "for each choice only: sow from the marked pit, and go on until a last seed is in the Ruma."
    )


def _steps(solved: Challenge, plan: _Plan, setter: Typesetter, width: float) -> list[Block]:
    diagram = ring_diagram if plan.ring else row_diagram
    seeds = sum(solved.start)
    picks = [pick for pick in solved.picks if plan.every_pick or pick.free]
    steps = [
        (
            f"{number}. {'Choose' if pick.free else 'Go on from'} pit {pick.pit}",
            diagram(pick.before, seeds, pick.pit, CHOSEN if pick.free else RELAYED),
        )
        for number, pick in enumerate(picks, 1)
    ]
    steps.append(("All home!", diagram(solved.picks[-1].after, seeds)))
    largest = setter.format.type_size / 2.6
    return [
        stack(
            [setter.fitted(text, width, 1, _STEP, "center"), figure(each, width, scale=largest)],
            gap=0.5,
            align="center",
        )
        for text, each in steps
    ]
