"""The pages of a wooden board: cover and rules, a paper board, cards and solutions."""

from dataclasses import dataclass

from cutgen.designs.design import Leaflet
from cutgen.designs.ruma import wording
from cutgen.designs.ruma.cards import add_cards
from cutgen.designs.ruma.game import Game
from cutgen.designs.ruma.layout import Layout
from cutgen.designs.ruma.pictures import SEED, board_picture, card_strip
from cutgen.designs.ruma.solutions import solution_pages
from cutgen.designs.ruma.wording import counted, listed
from cutgen.drawing.page import Page
from cutgen.drawing.shapes import Circle, Drawing
from cutgen.paper.blocks import beside, figure, panel, stack
from cutgen.paper.flow import Flow
from cutgen.paper.formats import PageFormat
from cutgen.paper.text import BODY, CAPTION, STRONG, TITLE, Typesetter
from cutgen.paper.true_scale import true_scale_pages, true_scale_room

_PLAY_TITLE = "Print and play"


@dataclass(frozen=True)
class Board:
    game: Game
    shape: str
    layout: Layout
    counter: float

    def picture(self) -> Drawing:
        """Set up for a start that can be won, if there is one."""
        return board_picture(self.layout, (self.game.opening or self.game).start, self.counter)

    def leaflet(self, page_format: PageFormat) -> Leaflet:
        cards = Flow(page_format)
        if self.game.cards:
            add_cards(cards, self.game.cards)
        return Leaflet(
            front=self._cover(page_format),
            play=[*self._paper_board(page_format), *cards.pages()],
            solutions=solution_pages(self.game, self.shape, page_format),
        )

    def _cover(self, page_format: PageFormat) -> list[Page]:
        """The picture takes what room the rules leave, and the whole page if that is little."""
        rules = Flow(page_format)
        self._add_rules(rules)
        flow = Flow(page_format)
        flow.add(flow.setter.fitted(wording.TITLE, flow.width, 1, TITLE, "center"), gap=0)
        flow.bookmark(wording.TITLE)
        flow.paragraph(wording.TAGLINE, BODY, "center")
        room = flow.room - (page_format.body.height - rules.room) - 3 * flow.gap
        shared = len(rules.pages()) == 1 and room > page_format.body.height / 6
        height = room if shared else flow.room - flow.gap
        picture = figure(self.picture(), flow.width - 1, height, scale=1.5)
        margin = min((height - picture.height) / 2, page_format.body.height / 8)
        flow.space(margin)
        flow.add(picture, gap=flow.gap + margin)
        if not shared:
            flow.new_page()
        self._add_rules(flow)
        return flow.pages()

    def _add_rules(self, flow: Flow) -> None:
        flow.heading("How to play")
        flow.paragraph(f"{wording.GOAL} {self._setting_up()}")
        flow.paragraph(wording.SOWING)
        flow.items(wording.LANDINGS)
        flow.paragraph(wording.SMALL_PRINT)
        flow.add(panel(flow.setter.paragraph(advice(self.game), flow.width - 8, STRONG)))

    def _setting_up(self) -> str:
        start = (self.game.opening or self.game).start
        if len(set(start)) == 1:
            return f"Put {counted(start[0], 'seed')} in each numbered pit, and none in the Ruma."
        return f"From pit 1 on, lay out {listed(start, ', ')} seeds, and none in the Ruma."

    def _paper_board(self, page_format: PageFormat) -> list[Page]:
        board = board_picture(self.layout) if self.shape == "ring" else card_strip(self.layout)
        note = (
            f"Play with {self.game.seeds} beads, beans or coins, "
            f"up to {self.counter:g} mm across. The Ruma is the cell with the house."
        )
        room = true_scale_room(_PLAY_TITLE, note, page_format)
        setter, width = Typesetter(page_format), room.width - 2
        reminder = stack(
            [
                setter.paragraph("Sow along the arrow. If the last seed falls:", width - 8, STRONG),
                *setter.items(wording.LANDINGS, width - 8),
            ],
            gap=1,
        )
        counter = figure(Drawing.of(Circle((0, 0), self.counter / 2, SEED)))
        spares = stack(
            [
                beside([counter] * self.game.seeds, gap=2),
                setter.paragraph("Or cut out these counters.", width, CAPTION, "center"),
            ],
            gap=1,
            align="center",
        )
        blocks = [figure(board)]
        for extra in (panel(reminder), spares):
            together = stack([*blocks, extra], gap=10, align="center")
            if together.width <= room.width - 1 and together.height <= room.height - 1:
                blocks.append(extra)
        drawing = stack(blocks, gap=10, align="center").drawing
        return true_scale_pages(drawing, _PLAY_TITLE, note, page_format)


def advice(game: Game) -> str:
    """The verdict, and what to play instead if it is not a good one."""
    if game.solution:
        return game.verdict
    if not game.cards:
        return f"{game.verdict} No other start with as many seeds was found that can be won."
    return (
        f"{game.verdict} The challenges are starts with the same {counted(game.seeds, 'seed')} "
        f"that can be won, such as {listed(game.cards[0].start, ', ')}."
    )
