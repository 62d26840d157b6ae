"""Putting the pages in their final places: blank backs, padding, page numbers and footers."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import count

from cutgen.booklet.furniture import NOTHING, spread, words
from cutgen.booklet.leaves import Leaf, referring, resolved
from cutgen.booklet.look import KICKER, SMALL, Look
from cutgen.drawing.page import Page
from cutgen.drawing.plane import Move
from cutgen.drawing.roles import Ink, Role
from cutgen.drawing.shapes import Circle, Drawing
from cutgen.paper.blocks import beside
from cutgen.paper.folding import moved, sides

FEWEST_BOOK_PAGES = 24
_DOT = Role("notes dot", Ink(fill="#b5b0a8"), Ink(fill="#888888"))


def in_order(
    front: Sequence[Leaf], body: Sequence[Leaf], back: Sequence[Leaf], look: Look
) -> list[Leaf]:
    """With as few pages for notes as the binding needs."""
    settings, notes = look.settings, _notes(look)
    blank = Leaf(replace(notes.page, drawing=Drawing()), footer=False)
    multiple = 4 if settings.fold else 2 if settings.print_on_demand else 1
    fewest = FEWEST_BOOK_PAGES if settings.print_on_demand else 0

    def padded(before: int, between: int) -> list[Leaf]:
        pages = [*front, *[notes] * before, *body, *[notes] * between, *back]
        leaves = list(_with_blank_backs(pages, blank, notes))
        missing = max(fewest - len(leaves), -len(leaves) % multiple)
        return leaves + [notes] * missing

    if not settings.fold:
        return padded(0, 0)
    # The last pages share their sheets with the first, so the puzzles may have to start later.
    # As soon as the notes outnumber the back pages, every order will do.
    tried = (padded(before, between) for before in count() for between in range(4))
    return next(leaves for leaves in tried if _keeps_secrets(leaves))


def finished(leaves: Sequence[Leaf], numbers: Mapping[str, int], look: Look) -> list[Page]:
    """Links are kept where they lead within these pages, and a printer allows them."""
    here = {anchor for leaf in leaves for anchor in leaf.page.anchors}
    pages = []
    for number, leaf in enumerate(leaves, 1):
        footer = _footer(leaf, number, look) if leaf.footer else ()
        page = resolved(replace(leaf.page, drawing=Drawing.of(leaf.page.drawing, footer)), numbers)
        links = [link for link in page.links if link.anchor in here]
        page = replace(page, links=() if look.settings.print_on_demand else tuple(links))
        if look.shift:
            page = moved(page, Move(look.shift if number % 2 else -look.shift, 0))
        pages.append(page)
    return pages


def _with_blank_backs(leaves: Sequence[Leaf], blank: Leaf, filler: Leaf) -> Iterator[Leaf]:
    """A 1:1 page is a right-hand page, and the next is empty."""
    on_right = True
    for leaf in leaves:
        if leaf.page.true_scale:
            yield from [leaf, blank] if on_right else [filler, leaf, blank]
            on_right = True
        else:
            yield leaf
            on_right = not on_right


def _keeps_secrets(leaves: Sequence[Leaf]) -> bool:
    return not any(
        leaves[min(side)].puzzles and leaves[max(side)].page.spoiler for side in sides(len(leaves))
    )


def _notes(look: Look) -> Leaf:
    """Dotted paper, to try things out on."""
    body, pitch = look.format.body, look.roomy_cell
    across, down = int((body.width - 1) / pitch), int((body.height - 1) / pitch)
    left, top = body.center[0] - across * pitch / 2, body.top - 0.5
    dots = [
        Circle((left + x * pitch, top - y * pitch), 0.22, _DOT)
        for y in range(down + 1)
        for x in range(across + 1)
    ]
    return Leaf(Page(look.format.width, look.format.height, Drawing.of(dots)), "Notes")


def _footer(leaf: Leaf, number: int, look: Look) -> Drawing:
    """The number at the outer edge; beside it the chapter on the right, the title on the left."""
    box, on_right = look.format.printable, number % 2 == 1
    folio, see = words(str(number), KICKER, look), NOTHING
    if leaf.see:
        style = referring(SMALL, leaf.see[1])
        see = words(leaf.see[0], style, look, "left" if on_right else "right")
    title = (on_right and leaf.running_title) or look.settings.title
    room = box.width - folio.width - see.width - 2 * look.em
    name = words(_shortened(title, room, look), SMALL, look)
    outer = beside([name, folio] if on_right else [folio, name], look.em * 0.8, drop=0.55)
    row = spread(see, outer, box.width) if on_right else spread(outer, see, box.width)
    return row.at(box.left, box.bottom + row.height)


def _shortened(title: str, room: float, look: Look) -> str:
    """The whole title stands elsewhere, so here it is cut rather than shrunk past reading."""
    face, size = look.format.face(SMALL.face), look.em * SMALL.scale
    title = " ".join(title.split())
    while face.width(title, size) > room and len(title) > 2:
        title = title[: min(len(title) - 2, int(len(title) * 0.95))].rstrip() + "…"
    return title
