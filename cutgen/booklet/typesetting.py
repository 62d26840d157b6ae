"""From proven chapters to the pages of the booklet and of its answer key."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from cutgen.base.wording import counted
from cutgen.booklet.chapters import Chapter, genres_of
from cutgen.booklet.layout.binding import finished, in_order
from cutgen.booklet.layout.captions import add_text, open_chapter, sheet_head
from cutgen.booklet.layout.drafts import NUMBER, Draft, marked, page_numbers, referring
from cutgen.booklet.layout.look import Look
from cutgen.booklet.pages.answers import hint_drafts, solution_drafts
from cutgen.booklet.pages.contents import Line, contents_row
from cutgen.booklet.pages.front import cover_page, imprint_page, masthead
from cutgen.booklet.pages.puzzles import add_puzzles
from cutgen.booklet.pages.rules import add_rules, worked_example
from cutgen.booklet.pages.wooden import wooden_drafts, wooden_solutions
from cutgen.drawing.page import Bookmark, Page
from cutgen.drawing.shapes import Drawing
from cutgen.logic.model.puzzle import Genre
from cutgen.paper.flow import Flow
from cutgen.paper.text import CAPTION

_MOST_LINES_ON_COVER = 5


def typeset(chapters: Sequence[Chapter], look: Look) -> tuple[list[Page], list[Page]]:
    """The booklet in reading order, and the answer key if there is one."""
    settings = look.settings
    # A key is for the teacher's desk, so it is not folded.
    key_look = replace(look, settings=replace(settings, fold=False))
    answer_look = key_look if settings.answer_key else look
    drafts, key = _Book(chapters, look, answer_look, rules_first=False).drafts()
    if settings.fold and sum(draft.page.spoiler for draft in drafts) > 1:
        # Folded, the solutions share their sheets with the first pages, which can hold no puzzles.
        # Rules can fill those, where they would otherwise be left for notes.
        other, _ = _Book(chapters, look, answer_look, rules_first=True).drafts()
        drafts = min(drafts, other, key=len)
    numbers = page_numbers(drafts) | page_numbers(key)
    return finished(drafts, numbers, look), finished(key, numbers, key_look)


class _Book:
    def __init__(
        self, chapters: Sequence[Chapter], look: Look, answer_look: Look, rules_first: bool
    ) -> None:
        self.chapters, self.look, self.answer_look = chapters, look, answer_look
        self.settings = look.settings
        self.entries = [entry for chapter in chapters for entry in chapter.entries]
        puzzles = [entry.puzzle for entry in self.entries]
        self.examples = {each: worked_example(each, puzzles) for each in genres_of(self.entries)}
        self.rules_first = rules_first and bool(self.examples)
        self.titled = self.settings.cover
        self.explained: set[Genre] = set()
        self.products = {at: each.product for at, each in enumerate(chapters) if each.product}
        self.leaflets = {at: each.leaflet(look.format) for at, each in self.products.items()}
        # Text that opens the booklet follows the contents on their page.
        self.preface = next(
            (at for at, each in enumerate(chapters) if each.groups or each.product), len(chapters)
        )

    def drafts(self) -> tuple[list[Draft], list[Draft]]:
        front, body, solutions = self._front(), self._body(), self._solutions()
        hinted = self.settings.hints and self.entries
        hints = hint_drafts(self.entries, self.look) if hinted else []
        if self.settings.answer_key:
            return in_order(front, body, hints, self.look), solutions
        return in_order(front, body, hints + solutions, self.look), []

    def _front(self) -> list[Draft]:
        settings, look = self.settings, self.look
        lines = self._lines() if settings.contents else []
        short = len(lines) <= _MOST_LINES_ON_COVER and look.format.height > 50 * look.em
        on_cover = settings.cover and short and not settings.print_on_demand
        drafts = []
        if settings.cover:
            cover = cover_page(self._subtitle(), self._pictures(), lines * on_cover, look)
            drafts.append(Draft(cover, footer=False))
            drafts += [Draft(imprint_page(look), footer=False)] * settings.print_on_demand
        if not self.preface and not self.rules_first and (on_cover or not lines):
            return drafts
        flow = self._new_flow()
        if lines and not on_cover:
            open_chapter(flow, "Contents", look)
            flow.space(-look.em * 0.9)
            for line in lines:
                flow.link(flow.add(contents_row(line, flow.width, look), gap=0), line.anchor)
            flow.space(look.em * 2.5)
        for at in range(self.preface):
            self._open(flow, at)
            flow.space(look.em * 1.5)
        if self.rules_first:
            flow.need(look.format.body.height * 0.55)
            open_chapter(flow, "Rules", look)
            flow.anchor("rules")
            self._explain(flow, self.examples, "")
        return drafts + [Draft(page) for page in flow.pages()]

    def _body(self) -> list[Draft]:
        drafts: list[Draft] = []
        for at in range(self.preface, len(self.chapters)):
            drafts += self._wooden(at) if at in self.products else self._chapter(at)
        return drafts

    def _solutions(self) -> list[Draft]:
        look, wooden = self.answer_look, []
        title = "Answer key" if self.settings.answer_key else "Solutions"
        for at, product in self.products.items():
            same = look.format == self.look.format
            leaflet = self.leaflets[at] if same else product.leaflet(look.format)
            wooden += wooden_solutions(leaflet, self.chapters[at].title, f"chapter {at}")
        if not self.entries:
            return marked(wooden, "solutions", Bookmark(title))
        return solution_drafts(self.entries, look, title) + wooden

    def _new_flow(self) -> Flow:
        """Without a cover, the title stands at the head of the first page."""
        flow = Flow(self.look.format)
        flow.add(sheet_head(self.look), gap=0)
        if not self.titled:
            flow.add(masthead(self.look), gap=self.look.em * 1.5)
            self.titled = True
        return flow

    def _open(self, flow: Flow, at: int) -> None:
        chapter = self.chapters[at]
        if chapter.title:
            open_chapter(flow, chapter.title, self.look, _span(chapter))
        flow.anchor(f"chapter {at}")
        add_text(flow, chapter.text)

    def _explain(self, flow: Flow, genres: Collection[Genre], title: str) -> None:
        """Each genre's rules are printed once, and referred to after that."""
        known = [genre for genre in genres if genre in self.explained]
        for genre in known:
            style = referring(CAPTION, f"rules {genre.name}")
            text = f"The rules of {genre.title} are on page {NUMBER}."
            last = genre is known[-1]
            flow.add(flow.setter.paragraph(text, flow.width, style), flow.gap * 1.5 * last)
        for genre in genres:
            if genre not in self.explained:
                heading = "How to solve" if genre.title == title else f"How to solve {genre.title}"
                add_rules(flow, genre, self.examples[genre], self.look, heading)
                self.explained.add(genre)

    def _chapter(self, at: int) -> list[Draft]:
        chapter, flow = self.chapters[at], self._new_flow()
        self._open(flow, at)
        self._explain(flow, chapter.genres, chapter.title)
        if chapter.groups:
            add_puzzles(flow, chapter, self.look)
        return [
            Draft(page, chapter.title, puzzles=any(a.startswith("puzzle") for a in page.anchors))
            for page in flow.pages()
        ]

    def _wooden(self, at: int) -> list[Draft]:
        chapter, opening = self.chapters[at], []
        if chapter.text:
            self._open(flow := self._new_flow(), at)
            opening = flow.pages()
        anchor, answer = f"chapter {at}", self.look.answer_name
        return wooden_drafts(self.leaflets[at], opening, chapter.title, anchor, answer)

    def _lines(self) -> list[Line]:
        lines = [
            Line(chapter.title, f"chapter {at}", _span(chapter))
            for at, chapter in enumerate(self.chapters)
            if chapter.title
        ]
        if self.rules_first:
            before = sum(bool(chapter.title) for chapter in self.chapters[: self.preface])
            lines.insert(before, Line("Rules", "rules"))
        if self.settings.hints and self.entries:
            lines.append(Line("Hints", "hints"))
        solved = self.entries or any(each.solutions for each in self.leaflets.values())
        if solved and not self.settings.answer_key:
            lines.append(Line("Solutions", "solutions"))
        return lines

    def _subtitle(self) -> str:
        if self.settings.subtitle or not self.entries:
            return self.settings.subtitle
        genres = list(self.examples)
        if len(genres) > 2:
            return f"{len(self.entries):,} logic puzzles of {len(genres)} kinds"
        return counted(len(self.entries), " and ".join(each.title for each in genres) + " puzzle")

    def _pictures(self) -> list[Drawing]:
        """For the cover: examples that are as unlike as can be, and the wooden puzzles."""
        if len(self.examples) == 1 and not self.products:
            (example,) = self.examples.values()
            return [example.blank, example.solved]
        firsts = {genre.answer.painter: genre for genre in reversed(self.examples)}.values()
        genres = sorted(self.examples, key=lambda genre: genre not in firsts)
        grids = [self.examples[genre].solved for genre in genres]
        wooden = {each.title: each for each in self.products.values()}.values()
        return [*grids[:1], *(each.picture() for each in wooden), *grids[1:]]


def _span(chapter: Chapter) -> str:
    numbers = [entry.number for entry in chapter.entries]
    if len(numbers) < 2:
        return f"Puzzle {numbers[0]}" if numbers else ""
    return f"Puzzles {numbers[0]}–{numbers[-1]}"
