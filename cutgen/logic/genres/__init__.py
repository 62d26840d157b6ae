"""The genres. Each folder here is a family, which lists its own as GENRES."""

import copyreg
from collections.abc import Iterator
from functools import cache, lru_cache
from importlib import import_module
from pathlib import Path

from cutgen.base.errors import InputError, suggest
from cutgen.base.kinds import plain_name
from cutgen.logic.model.puzzle import Genre


def genre_names() -> tuple[str, ...]:
    return tuple(genre.name for genre in all_genres())


def all_genres() -> list[Genre]:
    return sorted(likeliest_genres(""), key=lambda genre: genre.name)


@lru_cache(maxsize=64)
def find_genre(name: str) -> Genre:
    """By its name, title or an alias, in any letter case, with spaces or hyphens."""
    wanted = plain_name(name)
    for genre in likeliest_genres(wanted):
        spellings = (genre.name, plain_name(genre.title), *genre.aliases)
        if wanted.replace("-", "") in (spelling.replace("-", "") for spelling in spellings):
            return genre
    raise InputError(f"'{name}' is not a genre; {suggest(wanted, genre_names())}")


def likeliest_genres(name: str) -> Iterator[Genre]:
    """Every genre. A family is loaded when its turn comes: first if its source quotes the name."""
    sources = _families()
    for family in sorted(sources, key=lambda family: f'"{name}"' not in sources[family]):
        yield from import_module(f"{__name__}.{family}").GENRES


@cache
def _families() -> dict[str, str]:
    files = sorted(Path(__file__).parent.glob("*/__init__.py"))
    return {file.parent.name: file.read_text(encoding="utf-8") for file in files}


# Another process looks a genre up by its name.
copyreg.pickle(Genre, lambda genre: (find_genre, (genre.name,)))
