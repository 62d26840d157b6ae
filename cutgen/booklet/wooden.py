"""A wooden puzzle's own pages, fitted into a booklet."""

from collections.abc import Sequence
from dataclasses import replace

from cutgen.booklet.leaves import NUMBER, Leaf, marked
from cutgen.designs.design import Leaflet
from cutgen.drawing.page import Bookmark, Page


def wooden_leaves(
    leaflet: Leaflet, opening: Sequence[Page], title: str, anchor: str, answer: str
) -> list[Leaf]:
    """After the chapter's opening pages, if it has any. The footer says where the answer is."""
    own = [_within(title, page) for page in (*leaflet.front, *leaflet.play)]
    see = (f"{answer} p. {NUMBER}", f"{anchor} solved") if leaflet.solutions else None
    leaves = [Leaf(page, title, puzzles=True, see=see) for page in (*opening, *own)]
    return leaves if opening else marked(leaves, anchor, Bookmark(title))


def wooden_solutions(leaflet: Leaflet, title: str, anchor: str) -> list[Leaf]:
    pages = [replace(page, bookmarks=(), spoiler=True) for page in leaflet.solutions]
    leaves = [Leaf(page, title, see=(f"Puzzle p. {NUMBER}", anchor)) for page in pages]
    return marked(leaves, f"{anchor} solved", Bookmark(title, 1))


def _within(chapter: str, page: Page) -> Page:
    bookmarks = (Bookmark(each.title, 1) for each in page.bookmarks if each.title != chapter)
    return replace(page, bookmarks=tuple(bookmarks))
