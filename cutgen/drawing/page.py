"""A page: a drawing on paper, with its origin at the bottom left."""

from dataclasses import dataclass
from typing import NamedTuple

from cutgen.drawing.plane import Box, Move
from cutgen.drawing.shapes import Drawing


class Bookmark(NamedTuple):
    title: str
    level: int = 0
    anchor: str = ""
    """Where it leads, if not to the page that lists it."""


class Link(NamedTuple):
    """A place to click, and the anchor of the page that it leads to."""

    box: Box
    anchor: str


class Window(NamedTuple):
    """A drawing of which only the inside of a box shows, such as one tile of a large pattern."""

    box: Box
    drawing: Drawing

    def transformed(self, move: Move) -> "Window":
        return Window(Box.around(move.points(self.box.corners)), self.drawing.transformed(move))


@dataclass(frozen=True)
class Page:
    width: float
    height: float
    drawing: Drawing
    windows: tuple[Window, ...] = ()
    """Painted under the drawing."""
    true_scale: bool = False
    """To be cut out or glued on: never scaled, and nothing goes on its back."""
    spoiler: bool = False
    bookmarks: tuple[Bookmark, ...] = ()
    anchors: tuple[str, ...] = ()
    links: tuple[Link, ...] = ()
