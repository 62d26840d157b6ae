"""What a booklet holds once it is proven, and how that falls into chapters."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import count, groupby

from cutgen.designs.design import Product
from cutgen.logic.model.marks import Solution
from cutgen.logic.model.puzzle import Genre, Puzzle


@dataclass(frozen=True)
class Entry:
    puzzle: Puzzle
    solution: Solution
    grade: str = ""
    hint: str = ""
    per_page: str = "auto"
    number: int = 0


Group = tuple[Entry, ...]
"""One puzzle, or a pair of twins."""


@dataclass(frozen=True)
class Chapter:
    title: str
    text: str = ""
    groups: tuple[Group, ...] = ()
    product: Product | None = None

    @property
    def entries(self) -> list[Entry]:
        return [entry for group in self.groups for entry in group]

    @property
    def genres(self) -> tuple[Genre, ...]:
        return genres_of(self.entries)


def genres_of(entries: Iterable[Entry]) -> tuple[Genre, ...]:
    return tuple(dict.fromkeys(entry.puzzle.genre for entry in entries))


def paired(entries: Iterable[Entry]) -> tuple[Group, ...]:
    """In their order, but with the second of two twins moved up beside the first."""
    groups: list[Group] = []
    waiting: dict[str, int] = {}
    for entry in entries:
        twin = entry.puzzle.twin
        if twin in waiting:
            groups[waiting.pop(twin)] += (entry,)
            continue
        if twin:
            waiting[twin] = len(groups)
        groups.append((entry,))
    return tuple(groups)


def chaptered(sections: Iterable[Chapter]) -> list[Chapter]:
    """One chapter for each section with a title, and one for each genre of the others."""
    chapters: list[Chapter] = []
    for section in filter(lambda each: each != Chapter(""), sections):
        for part in _by_genre(section):
            last = chapters[-1] if chapters else Chapter("")
            follows = part.groups and set(part.genres) <= set(last.genres)
            if follows and not part.title and not part.text:
                chapters[-1] = replace(last, groups=last.groups + part.groups)
            else:
                chapters.append(replace(part, title=part.title or _title(part)))
    return list(_numbered(chapters))


def _by_genre(section: Chapter) -> list[Chapter]:
    """Genres that take turns stay in one chapter, since the order was probably meant."""
    runs = [(genres, tuple(groups)) for genres, groups in groupby(section.groups, genres_of)]
    if section.title or not runs or len(dict(runs)) < len(runs):
        return [section]
    texts = [section.text] + [""] * len(runs)
    return [Chapter("", text, groups) for text, (_, groups) in zip(texts, runs, strict=False)]


def _title(chapter: Chapter) -> str:
    if chapter.product:
        return chapter.product.title
    names = " and ".join(genre.title for genre in chapter.genres)
    if chapter.groups and all(len(group) == 2 for group in chapter.groups):
        return f"Twins: {names}" if len(chapter.genres) <= 2 else "Twins"
    return names if len(chapter.genres) <= 2 else "Mixed puzzles"


def _numbered(chapters: Sequence[Chapter]) -> Iterator[Chapter]:
    numbers = count(1)
    for chapter in chapters:
        groups = [
            tuple(replace(entry, number=next(numbers)) for entry in group)
            for group in chapter.groups
        ]
        yield replace(chapter, groups=tuple(groups))
