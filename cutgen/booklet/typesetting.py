"""From proven chapters to the pages of the booklet and of its answer key."""

from collections.abc import Sequence
from dataclasses import replace

from cutgen.base.wording import counted
from cutgen.booklet.answers import hint_leaves, solution_leaves
from cutgen.booklet.binding import finished, in_order
from cutgen.booklet.chapters import Chapter, genres_of
from cutgen.booklet.contents import Line, contents_row
from cutgen.booklet.cover import cover_page
from cutgen.booklet.furniture import add_text, open_chapter
from cutgen.booklet.leaves import NUMBER, Leaf, page_numbers, referring
from cutgen.booklet.look import Look
from cutgen.booklet.puzzle_pages import add_puzzles
from cutgen.booklet.rules import add_rules, worked_example
from cutgen.designs.design import Product
from cutgen.drawing.page import Bookmark, Page
from cutgen.drawing.shapes import Drawing
from cutgen.logic.genre import Genre
from cutgen.paper.flow import Flow
from cutgen.paper.text import CAPTION

_MOST_LINES_ON_COVER = 5


def typeset(chapters: Sequence[Chapter], look: Look) -> tuple[list[Page], list[Page]]:
    """The booklet in reading order, and the answer key if there is one."""
    settings = look.settings
    # A key is for the teacher's desk, so it is not folded.
    key_look = replace(look, settings=replace(settings, fold=False))
    book = _Book(chapters, look, key_look if settings.answer_key else look)
    front, body, hints, solutions = book.front(), book.body(), book.hints(), book.solutions()
    key = solutions if settings.answer_key else []
    leaves = in_order(front, body, hints if key else hints + solutions, look)
    numbers = page_numbers(leaves) | page_numbers(key)
    return finished(leaves, numbers, look), finished(key, numbers, key_look)


class _Book:
    def __init__(self, chapters: Sequence[Chapter], look: Look, answer_look: Look) -> None:
        self.chapters, self.look, self.answer_look = chapters, look, answer_look
        self.settings = look.settings
        self.entries = [entry for chapter in chapters for entry in chapter.entries]
        puzzles = [entry.puzzle for entry in self.entries]
        self.examples = {each: worked_example(each, puzzles) for each in genres_of(self.entries)}
        self.explained: set[Genre] = set()
        self.products = {at: each.product for at, each in enumerate(chapters) if each.product}
        self.leaflets = {at: each.leaflet(look.format) for at, each in self.products.items()}
        # Text that opens the booklet follows the contents on their page.
        self.preface = next(
            (at for at, each in enumerate(chapters) if each.groups or each.product), len(chapters)
        )

    def front(self) -> list[Leaf]:
        settings, look = self.settings, self.look
        lines = self._lines() if settings.contents else []
        short = len(lines) <= _MOST_LINES_ON_COVER and look.format.height > 50 * look.em
        on_cover = settings.cover and short and not settings.print_on_demand
        leaves = []
        if settings.cover:
            cover = cover_page(self._subtitle(), self._pictures(), lines * on_cover, look)
            leaves.append(Leaf(cover, footer=False))
        flow = Flow(look.format)
        if lines and not on_cover:
            open_chapter(flow, "Contents", look)
            flow.space(-look.em * 0.8)
            for line in lines:
                flow.link(flow.add(contents_row(line, flow.width, look), gap=0), line.anchor)
            flow.space(look.em * 2.5)
        for at in range(self.preface):
            self._open(flow, at)
            flow.space(look.em * 1.5)
        return leaves + [Leaf(page) for page in flow.pages()]

    def body(self) -> list[Leaf]:
        leaves: list[Leaf] = []
        for at in range(self.preface, len(self.chapters)):
            leaves += self._wooden(at) if at in self.products else self._chapter(at)
        return leaves

    def hints(self) -> list[Leaf]:
        return hint_leaves(self.entries, self.look) if self.settings.hints and self.entries else []

    def solutions(self) -> list[Leaf]:
        title = "Answer key" if self.settings.answer_key else "Solutions"
        leaves = solution_leaves(self.entries, self.answer_look, title) if self.entries else []
        for at, product in self.products.items():
            name = self.chapters[at].title
            pages = _marked(self._solutions_of(at, product), f"wooden solution {at}")
            if pages and not leaves:
                pages = _marked(pages, "solutions", Bookmark(title))
            if pages:
                pages = _marked(pages, "", Bookmark(name, 1))
            see = f"Puzzle p. {NUMBER}", f"chapter {at}"
            leaves += [Leaf(replace(page, spoiler=True), name, see=see) for page in pages]
        return leaves

    def _solutions_of(self, at: int, product: Product) -> list[Page]:
        same = self.answer_look.format == self.look.format
        leaflet = self.leaflets[at] if same else product.leaflet(self.answer_look.format)
        return [replace(page, bookmarks=()) for page in leaflet.solutions]

    def _open(self, flow: Flow, at: int) -> None:
        chapter = self.chapters[at]
        if chapter.title:
            open_chapter(flow, chapter.title, self.look, _span(chapter))
        flow.anchor(f"chapter {at}")
        add_text(flow, chapter.text)

    def _chapter(self, at: int) -> list[Leaf]:
        chapter, flow = self.chapters[at], Flow(self.look.format)
        self._open(flow, at)
        for genre in chapter.genres:
            if genre in self.explained:
                style = referring(CAPTION, f"rules {genre.name}")
                flow.paragraph(f"The rules of {genre.title} are on page {NUMBER}.", style)
        for genre in chapter.genres:
            if genre not in self.explained:
                named = genre.title == chapter.title
                heading = "How to solve" if named else f"How to solve {genre.title}"
                add_rules(flow, genre, self.examples[genre], self.look, heading)
                self.explained.add(genre)
        if chapter.groups:
            add_puzzles(flow, chapter, self.look)
        return [
            Leaf(page, chapter.title, puzzles=any(a.startswith("puzzle") for a in page.anchors))
            for page in flow.pages()
        ]

    def _wooden(self, at: int) -> list[Leaf]:
        chapter, leaflet = self.chapters[at], self.leaflets[at]
        own = [_demoted(page, chapter.title) for page in (*leaflet.front, *leaflet.play)]
        if chapter.text:
            flow = Flow(self.look.format)
            self._open(flow, at)
            pages = flow.pages() + own
        else:
            pages = _marked(own, f"chapter {at}", Bookmark(chapter.title), first=True)
        answer = "Key" if self.settings.answer_key else "Solution"
        see = (f"{answer} p. {NUMBER}", f"wooden solution {at}") if leaflet.solutions else None
        return [Leaf(page, chapter.title, puzzles=True, see=see) for page in pages]

    def _lines(self) -> list[Line]:
        lines = [
            Line(chapter.title, f"chapter {at}", _span(chapter))
            for at, chapter in enumerate(self.chapters)
            if chapter.title
        ]
        if self.settings.hints and self.entries:
            lines.append(Line("Hints", "hints"))
        solved = self.entries or any(each.solutions for each in self.leaflets.values())
        if solved and not self.settings.answer_key:
            lines.append(Line("Solutions", "solutions"))
        return lines

    def _subtitle(self) -> str:
        if self.settings.subtitle.strip() or not self.entries:
            return self.settings.subtitle
        genres = list(self.examples)
        if len(genres) > 2:
            return f"{len(self.entries):,} logic puzzles of {len(genres)} kinds"
        return counted(len(self.entries), " and ".join(each.title for each in genres) + " puzzle")

    def _pictures(self) -> list[Drawing]:
        """Up to three, as unlike each other as can be."""
        by_answer = {genre.answer: each.solved for genre, each in reversed(self.examples.items())}
        grids = list(by_answer.values())
        if len(grids) == 1:
            grids = [each.solved for each in self.examples.values()]
        if len(self.examples) == 1 and not self.products:
            return list(*self.examples.values())
        wooden = [each.picture() for each in list(self.products.values())[: 1 if grids else 3]]
        return [*grids[:1], *wooden, *grids[1:]][:3]


def _span(chapter: Chapter) -> str:
    numbers = [entry.number for entry in chapter.entries]
    if len(numbers) < 2:
        return f"Puzzle {numbers[0]}" if numbers else ""
    return f"Puzzles {numbers[0]}–{numbers[-1]}"


def _demoted(page: Page, chapter: str) -> Page:
    bookmarks = (Bookmark(each.title, 1) for each in page.bookmarks if each.title != chapter)
    return replace(page, bookmarks=tuple(bookmarks))


def _marked(
    pages: Sequence[Page], anchor: str, *bookmarks: Bookmark, first: bool = False
) -> list[Page]:
    """With an anchor and bookmarks on the first page."""
    marked = list(pages)
    for page in pages[:1]:
        outline = (*bookmarks, *page.bookmarks) if first else (*page.bookmarks, *bookmarks)
        anchors = (*page.anchors, anchor) if anchor else page.anchors
        marked[0] = replace(page, anchors=anchors, bookmarks=outline)
    return marked
