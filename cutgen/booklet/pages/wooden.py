"""A wooden puzzle's own pages, fitted into a booklet."""

from collections.abc import Sequence
from dataclasses import replace

from cutgen.booklet import phrases
from cutgen.booklet.layout.drafts import Draft, marked
from cutgen.booklet.layout.look import Look
from cutgen.designs.design import Leaflet
from cutgen.drawing.page import Bookmark, Page


def wooden_drafts(
    leaflet: Leaflet, opening: Sequence[Page], title: str, anchor: str, answer: str
) -> list[Draft]:
    """After the chapter's opening pages, if it has any. The footer says where the answer is."""
    own = [_within(title, page) for page in (*leaflet.front, *leaflet.play)]
    see = (answer, f"{anchor} solved") if leaflet.solutions else None
    drafts = [Draft(page, title, puzzles=True, see=see) for page in (*opening, *own)]
    return drafts if opening else marked(drafts, anchor, Bookmark(title))


def wooden_solutions(leaflet: Leaflet, title: str, anchor: str, look: Look) -> list[Draft]:
    pages = [replace(page, bookmarks=(), spoiler=True) for page in leaflet.solutions]
    drafts = [Draft(page, title, see=(look.heading(phrases.PUZZLE), anchor)) for page in pages]
    return marked(drafts, f"{anchor} solved", Bookmark(title, 1))


def _within(chapter: str, page: Page) -> Page:
    bookmarks = (Bookmark(each.title, 1) for each in page.bookmarks if each.title != chapter)
    return replace(page, bookmarks=tuple(bookmarks))
