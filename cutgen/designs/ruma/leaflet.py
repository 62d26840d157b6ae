"""The pages of a wooden board: cover and rules, a paper board, cards and solutions."""

from dataclasses import dataclass

from cutgen.base.wording import counted
from cutgen.designs.design import Leaflet
from cutgen.designs.ruma.cards import card_pages
from cutgen.designs.ruma.cover import cover_pages
from cutgen.designs.ruma.game import Game
from cutgen.designs.ruma.layout import Layout
from cutgen.designs.ruma.pictures import board_picture
from cutgen.designs.ruma.play_page import play_pages
from cutgen.designs.ruma.solutions import Solutions
from cutgen.designs.ruma.strip import card_strip
from cutgen.designs.ruma.wording import listed
from cutgen.drawing.page import Page
from cutgen.drawing.shapes import Drawing
from cutgen.paper.formats import PageFormat
from cutgen.paper.true_scale import true_scale_room

_PLAY_TITLE = "Print and play"


@dataclass(frozen=True)
class Board:
    game: Game
    shape: str
    layout: Layout
    counter: float

    @property
    def solutions(self) -> Solutions | None:
        game = self.game
        if game.opening is None:
            return None
        name, preface = ("The game", "") if game.solution else ("Challenge 1", game.verdict)
        return Solutions(game.opening, name, self.shape, game.cards, preface)

    def picture(self) -> Drawing:
        """Set up for a start that can be won, if there is one."""
        return board_picture(self.layout, (self.game.opening or self.game).start, self.counter)

    def leaflet(self, page_format: PageFormat) -> Leaflet:
        return Leaflet(
            front=cover_pages(self.picture(), self._setting_up(), self.game.advice, page_format),
            play=[*self._paper_board(page_format), *card_pages(self.game.cards, page_format)],
            solutions=self.solutions.pages(page_format) if self.solutions else (),
        )

    def _setting_up(self) -> str:
        start = (self.game.opening or self.game).start
        if len(set(start)) == 1:
            return f"Put {counted(start[0], 'seed')} in each numbered pit, and none in the Ruma."
        return f"From pit 1 on, lay out {listed(start, ', ')} seeds, and none in the Ruma."

    def _paper_board(self, page_format: PageFormat) -> list[Page]:
        game = self.game
        note = f"Play with beads, beans or coins up to {self.counter:g} mm across."
        if self.shape == "ring":
            boards = [board_picture(self.layout)]
        else:
            note += " Cut along the black edge; lay the lengths of a long strip end to end."
            room = true_scale_room(_PLAY_TITLE, note, page_format).grown(-1)
            boards = card_strip(game.pits, game.largest_pile, game.seeds, self.counter, room)
        return play_pages(boards, _PLAY_TITLE, note, game.seeds, self.counter, page_format)
