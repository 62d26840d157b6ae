"""From a recipe's sections to proven chapters. Every failure is reported, not just the first."""

import os
import re
from collections.abc import Callable, Iterator
from concurrent.futures import Executor
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path

from cutgen.base.errors import CutgenError, InputError, LimitError, ProofError
from cutgen.booklet.chapters import Chapter, Entry, chaptered, paired
from cutgen.booklet.look import Look
from cutgen.booklet.proving import prove
from cutgen.booklet.recipe import MOST_PUZZLES, Recipe, Section, holds_recipe
from cutgen.logic.batch import generate_batch
from cutgen.logic.formats import from_link, is_link, parse_puzzle, puzzle_sources, read_puzzle
from cutgen.logic.orders import Order
from cutgen.logic.puzzle import Puzzle

Progress = Callable[[int, int, str], None]
"""Is told how many steps are done, how many there are, and what is being worked on."""

_Named = tuple[str, Puzzle]


@dataclass
class Gatherer:
    recipe: Recipe
    look: Look
    folder: Path | None
    saved: Path | None
    executor: Executor | None
    progress: Progress
    warnings: list[str] = field(default_factory=list)
    _failures: list[CutgenError] = field(default_factory=list)
    _batches: dict[str, list[list[_Named]]] = field(default_factory=dict)
    _seen: dict[Puzzle, str] = field(default_factory=dict)
    _done: int = 0
    _steps: int = 0

    def chapters(self) -> list[Chapter]:
        sections = self.recipe.sections
        listed = [list(self._listed(section)) for section in sections]
        orders = self.recipe.orders
        puzzles = sum(map(len, listed)) + sum(order.count * (1 + order.twins) for order in orders)
        if puzzles > MOST_PUZZLES:
            raise InputError(f"a booklet takes at most {MOST_PUZZLES:,} puzzles, not {puzzles:,}")
        # The last step is the typesetting.
        self._steps = puzzles + sum(order.count for order in orders) + 1
        chapters = list(map(self._chapter, sections, listed))
        if self._failures:
            raise _as_one(self._failures)
        self.progress(self._steps - 1, self._steps, "typesetting")
        return chaptered(chapters)

    def finish(self) -> None:
        self.progress(self._steps, self._steps, "done")

    def _chapter(self, section: Section, puzzles: list[_Named]) -> Chapter:
        title, text = " ".join(section.settings.title.split()), section.settings.text.strip()
        product = None
        with self._noting(section.place):
            self.look.check_text(title, text)
            for order in section.orders:
                puzzles += self._ordered(order)
            if section.design:
                self.look.check_room_for_wood()
                product = section.design.build(section.design_options)
                if product.gauge:
                    raise InputError(f"{section.design.name} is a tool, and not a puzzle")
                self.warnings += (f"{section.place}: {each}" for each in product.warnings)
        per_page = section.settings.per_page or self.recipe.settings.per_page
        entries = [replace(entry, per_page=per_page) for entry in self._proven(puzzles)]
        return Chapter(title, text, paired(entries), product)

    def _listed(self, section: Section) -> Iterator[_Named]:
        for number, item in enumerate(section.puzzles, 1):
            name = f"{section.place}, puzzle {number}"
            if is_link(item) and not (self.folder and os.path.lexists(self.folder / item)):
                with self._noting():
                    yield item, from_link(item, self.warnings.append)
            elif re.search(r"""\n|=\s*["']""", item.strip()):
                with self._noting():
                    yield name, parse_puzzle(item, name)
            elif self.folder is None:
                cause = "names a file, and none is read here; give the puzzle's text or link"
                self._failures.append(InputError(f"{name}: '{item[:80]}' {cause}"))
            else:
                yield from self._files(located(item, self.folder))

    def _files(self, path: Path) -> Iterator[_Named]:
        """A folder or a wildcard may take in recipes too, such as this one."""
        for source in puzzle_sources([path]):
            if source == str(path) or not holds_recipe(Path(source)):
                with self._noting():
                    yield source, read_puzzle(Path(source), self.warnings.append)

    def _ordered(self, order: Order) -> list[_Named]:
        """Sections that order the same kind share one batch, so that no puzzle comes twice."""
        if order.series not in self._batches:
            self._batches[order.series] = []
            count = sum(each.count for each in self.recipe.orders if each.series == order.series)
            self._batches[order.series] = self._batch(replace(order, count=count))
        batch = self._batches[order.series]
        taken, batch[: order.count] = batch[: order.count], []
        return [named for group in taken for named in group]

    def _batch(self, order: Order) -> list[list[_Named]]:
        before = self._done
        what = f"generating {order.series}"
        self._advance(before, what)
        made = iter(
            generate_batch(
                order, self.saved, self.executor, lambda at: self._advance(before + at.done, what)
            )
        )
        batch = []
        for number in range(1, order.count + 1):
            group = []
            for name in order.file_names(number):
                if self.saved is None:
                    group.append((name, next(made)))
                    continue
                with self._noting():  # The saved file counts, also when it was edited since.
                    group.append((str(self.saved / name), read_puzzle(self.saved / name)))
            batch.append(group)
        return batch

    def _proven(self, puzzles: list[_Named]) -> Iterator[Entry]:
        for name, puzzle in puzzles:
            self._advance(self._done, f"proving {name}")
            bare = replace(puzzle, title="", author="", difficulty="", twin="")
            if bare in self._seen:
                self.warnings.append(f"{name}: is the same puzzle as {self._seen[bare]}")
            self._seen.setdefault(bare, name)
            with self._noting(f"{name} ({puzzle.title})" if puzzle.title else name):
                entry = prove(puzzle, self.look)
                if not entry.grade:
                    self.warnings.append(f"{name}: has no grade, as grading it took too long")
                yield entry
            self._done += 1

    def _advance(self, done: int, what: str) -> None:
        self._done = done
        self.progress(done, self._steps, what)

    @contextmanager
    def _noting(self, name: str = "") -> Iterator[None]:
        """Keep a failure for the end, and carry on."""
        try:
            yield
        except CutgenError as error:
            self._failures.append(_kind([error])(f"{name}: {error}") if name else error)


def located(name: str, folder: Path) -> Path:
    """A recipe that was written on Windows works elsewhere too."""
    path = folder / name
    return path if os.path.lexists(path) else folder / name.strip().replace("\\", "/")


def _as_one(failures: list[CutgenError]) -> CutgenError:
    if len(failures) == 1:
        return failures[0]
    lines = "".join(f"\n  {failure}" for failure in failures)
    return _kind(failures)(f"no booklet was made, for these {len(failures)} reasons:{lines}")


def _kind(failures: list[CutgenError]) -> type[CutgenError]:
    """The one with the highest exit code."""
    for kind in (LimitError, InputError):
        if any(isinstance(failure, kind) for failure in failures):
            return kind
    return ProofError
