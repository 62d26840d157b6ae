"""The one pass from a recipe to a booklet's bytes."""

from collections.abc import Iterable
from concurrent.futures import Executor
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from cutgen.base.errors import InputError
from cutgen.base.wording import counted
from cutgen.booklet.gathering import Gatherer, Progress, located
from cutgen.booklet.layout.look import Look
from cutgen.booklet.recipe.reading import Recipe, parse_recipe
from cutgen.booklet.recipe.writing import with_puzzles
from cutgen.booklet.typesetting import typeset
from cutgen.drawing.page import Page
from cutgen.files.pdf import write_pdf
from cutgen.logic.model.puzzle import Puzzle
from cutgen.paper.folding import fold

_MOST_STAPLED_SHEETS = 20


@dataclass(frozen=True)
class Booklet:
    """Each PDF is made when it is first asked for."""

    look: Look
    pages: list[Page]
    """In reading order, also when the PDF is folded."""
    key_pages: list[Page]
    puzzles: list[Puzzle]
    """In the order of their numbers."""
    warnings: tuple[str, ...]

    @property
    def printing(self) -> tuple[str, ...]:
        """What to do at the printer, a sentence to an item, where that matters."""
        settings = self.look.settings
        if settings.fold:
            return (
                f"Print {counted(len(self.pages) // 4, 'sheet')} on both sides at 100%, flipping "
                f"on the {settings.duplex} edge.",
                "Stack them as printed, fold the stack once, and staple it in the fold.",
            )
        return ("Print at 100%.",) if any(page.true_scale for page in self.pages) else ()

    @cached_property
    def pdf(self) -> bytes:
        settings = self.look.settings
        pages = fold(self.pages, settings.duplex == "long") if settings.fold else self.pages
        return write_pdf(pages, settings.title, settings.author, self.look.theme)

    @cached_property
    def answer_key(self) -> bytes | None:
        if not self.key_pages:
            return None
        title, author = self.look.settings.title, self.look.settings.author
        return write_pdf(self.key_pages, f"{title}: answer key", author, self.look.theme)


def make_booklet(
    recipe: Recipe | str,
    puzzles: Iterable[Puzzle | str] = (),
    *,
    folder: Path | None = None,
    saved: Path | None = None,
    executor: Executor | None = None,
    progress: Progress = lambda done, total, what: None,
) -> Booklet:
    """Prove and typeset a recipe, or its text followed by `puzzles`, as `with_puzzles` adds them.

    Paths in the recipe start from `folder`; without one they are refused, and no file is touched.
    Generated puzzles are kept in `saved`, and taken from there the next time.
    """
    if isinstance(recipe, str):
        recipe = parse_recipe(with_puzzles(recipe, puzzles))
    elif list(puzzles):
        raise TypeError("puzzles can only be added to the text of a recipe")
    settings = recipe.settings
    if settings.font and folder is None:
        raise InputError("font: names a file, and none is read here")
    look = Look(settings, located(settings.font, folder) if folder and settings.font else None)
    look.check_text(settings.title, settings.subtitle, settings.author)
    gatherer = Gatherer(recipe, look, folder, saved, executor, progress)
    chapters = gatherer.chapters()
    if not chapters:
        raise InputError("there are no puzzles to print")
    pages, key_pages = typeset(chapters, look)
    if settings.fold and len(pages) > 4 * _MOST_STAPLED_SHEETS:
        gatherer.warnings.append(f"{len(pages) // 4} sheets are too many to fold and staple well")
    gatherer.finish()
    printed = [entry.puzzle for chapter in chapters for entry in chapter.entries]
    return Booklet(look, pages, key_pages, printed, tuple(gatherer.warnings))
