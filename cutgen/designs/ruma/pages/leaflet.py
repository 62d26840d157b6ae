"""The pages of a wooden board: cover and rules, a paper board, cards and solutions."""

import math
from dataclasses import dataclass

from cutgen.base.wording import counted
from cutgen.designs.design import Leaflet
from cutgen.designs.ruma.board.layout import Layout
from cutgen.designs.ruma.game.proof import Game
from cutgen.designs.ruma.game.wording import listed
from cutgen.designs.ruma.pages.cards import card_pages
from cutgen.designs.ruma.pages.cover import cover_pages
from cutgen.designs.ruma.pages.diagrams import board_picture
from cutgen.designs.ruma.pages.play import play_pages, play_room
from cutgen.designs.ruma.pages.solutions import Solutions
from cutgen.designs.ruma.pages.strip import card_strip
from cutgen.drawing.page import Page
from cutgen.drawing.roles import TEXT
from cutgen.drawing.shapes import Drawing, label
from cutgen.drawing.typeface import SANS
from cutgen.paper.formats import A4, PageFormat

_PLAY_TITLE = "Print and play"
_STRIP_NOTE = "Cut along the black edge; lay the lengths of a long strip end to end."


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
        """Set up for a start that can be won, with a caption if that is not the one asked for."""
        start = (self.game.opening or self.game).start
        board = board_picture(self.layout, start, self.counter)
        if start == self.game.start:
            return board
        words, box = f"Set up for challenge 1: {listed(start, ',')}", board.bounds
        size = min(box.width / 24, box.width / SANS.width(words, 1))
        return Drawing.of(board, label(words, (box.center[0], box.bottom - 1.5 * size), size, TEXT))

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
        game, counter = self.game, self.counter
        if self.shape == "ring":
            scale = self._ring_scale(page_format)
            counter = counter if scale == 1 else math.floor(2 * counter * scale) / 2
            boards, note = [board_picture(self.layout).scaled(scale)], _note(counter)
        else:
            note = f"{_note(counter)} {_STRIP_NOTE}"
            room = play_room(_PLAY_TITLE, note, page_format)
            boards = card_strip(game.pits, game.largest_pile, game.seeds, counter, room.width)
        return play_pages(boards, _PLAY_TITLE, note, game.seeds, counter, page_format)

    def _ring_scale(self, page_format: PageFormat) -> float:
        """A ring that needs no tiles on A4 needs none in a small book, only smaller counters."""
        usual, room = (
            play_room(_PLAY_TITLE, _note(self.counter), each) for each in (A4, page_format)
        )
        size = self.layout.outline.bounds.width
        return 1.0 if size > usual.width else min(1.0, room.width / size, room.height / size)


def _note(counter: float) -> str:
    return f"Play with beads, beans or coins up to {counter:g} mm across."
