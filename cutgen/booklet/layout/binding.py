"""Putting the pages in their final places: blank backs, padding, page numbers and footers."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import count, product

from cutgen.booklet import phrases
from cutgen.booklet.layout.captions import NOTHING, reference, shortened, spread, words
from cutgen.booklet.layout.drafts import Draft, resolved
from cutgen.booklet.layout.lettering import legible, within_margins
from cutgen.booklet.layout.look import KICKER, SMALL, Look
from cutgen.booklet.press.terms import FEWEST_PAGES
from cutgen.drawing.page import Page
from cutgen.drawing.plane import Move
from cutgen.drawing.roles import Ink, Role
from cutgen.drawing.shapes import Circle, Drawing
from cutgen.paper.blocks import beside, figure
from cutgen.paper.flow import Flow
from cutgen.paper.folding import moved, sides

_DOT = Role("notes dot", Ink(fill="#b5b0a8"), Ink(fill="#888888"))


def in_order(
    front: Sequence[Draft], body: Sequence[Draft], back: Sequence[Draft], notes: Draft, look: Look
) -> list[Draft]:
    """With as few pages for notes as the binding needs."""
    settings = look.settings
    blank = Draft(replace(notes.page, drawing=Drawing()), footer=False)
    multiple = 4 if settings.fold else 2 if settings.print_on_demand else 1
    fewest = FEWEST_PAGES if settings.print_on_demand else 0

    def padded(before: int, between: int, after: int) -> list[Draft]:
        pages = [*front, *[notes] * before, *body, *[notes] * between, *back, *[notes] * after]
        return list(_with_blank_backs(pages, blank, notes))

    def will_do(drafts: list[Draft]) -> bool:
        if len(drafts) % multiple or len(drafts) < fewest:
            return False
        if settings.fold:
            return not drafts[-1].page.spoiler and _keeps_secrets(drafts, sides(len(drafts)))
        facing = [(left, left + 1) for left in range(1, len(drafts) - 1, 2)]
        return not settings.print_on_demand or _keeps_secrets(drafts, facing)

    # Folded, the last pages share their sheets with the first, so the puzzles may have to start
    # later. A page after the solutions hides them, or follows from a 1:1 page among them.
    trials = (
        padded(before, between, after)
        for before in (count() if settings.fold else [0])
        for after in (0, 1, 2)
        for between in range(fewest + 2 * multiple)
    )
    return next(filter(will_do, trials))


def finished(drafts: Sequence[Draft], numbers: Mapping[str, int], look: Look) -> list[Page]:
    """Links are kept where they lead within these pages."""
    here = {anchor for draft in drafts for anchor in draft.page.anchors}
    pages = []
    for number, draft in enumerate(drafts, 1):
        footer = _footer(draft, number, look) if draft.footer else ()
        page = resolved(
            replace(draft.page, drawing=Drawing.of(draft.page.drawing, footer)), numbers
        )
        page = replace(page, drawing=within_margins(page.drawing, look.format.printable))
        if least := look.least_type:
            windows = [each._replace(drawing=legible(each.drawing, least)) for each in page.windows]
            page = replace(page, drawing=legible(page.drawing, least), windows=tuple(windows))
        links = [link for link in page.links if link.anchor in here]
        page = replace(page, links=tuple(links))
        if look.shift:
            page = moved(page, Move(look.shift if number % 2 else -look.shift, 0))
        pages.append(page)
    return pages


def _with_blank_backs(drafts: Sequence[Draft], blank: Draft, filler: Draft) -> Iterator[Draft]:
    """A 1:1 page is a right-hand page, and the next is empty."""
    on_right = True
    for draft in drafts:
        if draft.page.true_scale:
            yield from [draft, blank] if on_right else [filler, draft, blank]
            on_right = True
        else:
            yield draft
            on_right = not on_right


def _keeps_secrets(drafts: Sequence[Draft], pairs: Iterable[tuple[int, int]]) -> bool:
    return not any(drafts[min(pair)].puzzles and drafts[max(pair)].page.spoiler for pair in pairs)


def notes_page(look: Look) -> Draft:
    """Dotted paper, to try things out on."""
    flow, pitch = Flow(look.format), look.roomy_cell
    flow.paragraph(look.heading(phrases.NOTES), KICKER)
    across, down = int((flow.width - 1) / pitch), int((flow.room - 1) / pitch)
    corners = product(range(across + 1), range(down + 1))
    flow.add(figure(Drawing.of(Circle((x * pitch, y * pitch), 0.28, _DOT) for x, y in corners)))
    return Draft(flow.pages()[0], notes=True)


def _footer(draft: Draft, number: int, look: Look) -> Drawing:
    """The number at the outer edge; beside it the chapter on the right, the title on the left."""
    box, on_right = look.format.printable, number % 2 == 1
    page_number, see = words(str(number), KICKER, look), NOTHING
    if draft.see:
        see = reference(*draft.see, look, "left" if on_right else "right")
    title = (on_right and draft.running_title) or look.settings.title
    room = box.width - page_number.width - see.width - 2 * look.em
    # The whole title stands elsewhere, so here it is cut rather than shrunk past reading.
    name = words(shortened(title, room, SMALL, look), SMALL, look)
    outer = beside(
        [name, page_number] if on_right else [page_number, name], look.em * 0.8, drop=0.55
    )
    row = spread(see, outer, box.width) if on_right else spread(outer, see, box.width)
    return row.at(box.left, box.bottom + row.height)
