"""Pages that do not know their numbers yet, and the references that wait for them."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from cutgen.drawing.page import Bookmark, Link, Page
from cutgen.drawing.roles import Role
from cutgen.drawing.shapes import Drawing, Shape, Text
from cutgen.paper.text import Style

NUMBER = "000"
"""Stands in a reference's text until the page is known, and keeps room for its number."""


@dataclass(frozen=True)
class Draft:
    page: Page
    running_title: str = ""
    footer: bool = True
    puzzles: bool = False
    see: tuple[str, str] | None = None
    """The name and the anchor of a reference in the footer."""
    notes: bool = False


@dataclass(frozen=True)
class _Reference(Role):
    """As a role, the anchor stays with its text however that is moved, stacked or scaled."""

    anchor: str = field(kw_only=True)


def referring(style: Style, anchor: str) -> Style:
    """Text in this style has NUMBER replaced by the anchor's page, and leads there."""
    role = style.role
    return replace(style, role=_Reference(role.name, role.colour, role.mono, anchor=anchor))


def marked(drafts: Sequence[Draft], anchor: str, bookmark: Bookmark) -> list[Draft]:
    """With an anchor on the first page, and a bookmark before its own."""
    if not drafts:
        return []
    page = drafts[0].page
    page = replace(page, anchors=(anchor, *page.anchors), bookmarks=(bookmark, *page.bookmarks))
    return [replace(drafts[0], page=page), *drafts[1:]]


def page_numbers(drafts: Iterable[Draft]) -> dict[str, int]:
    return {name: number for number, draft in enumerate(drafts, 1) for name in draft.page.anchors}


def resolved(page: Page, numbers: Mapping[str, int]) -> Page:
    shapes: list[Shape] = []
    links = list(page.links)
    for shape in page.drawing:
        if isinstance(shape, Text) and isinstance(shape.role, _Reference):
            anchor = shape.role.anchor
            shape = replace(shape, text=str(numbers[anchor]).join(shape.text.rsplit(NUMBER, 1)))
            links.append(Link(shape.bounds, anchor))
        shapes.append(shape)
    return replace(page, drawing=Drawing(tuple(shapes)), links=tuple(links))
