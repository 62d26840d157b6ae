"""The genres: each module here declares one as GENRE, and is loaded only when it is wanted."""

from functools import cache
from importlib import import_module
from pathlib import Path

from cutgen.base.errors import InputError, suggest
from cutgen.base.kinds import plain_name
from cutgen.logic.genre import Genre


@cache
def genre_names() -> tuple[str, ...]:
    modules = Path(__file__).parent.glob("[!_]*.py")
    return tuple(sorted(plain_name(module.stem) for module in modules))


def all_genres() -> list[Genre]:
    return [_load(name) for name in genre_names()]


def find_genre(name: str) -> Genre:
    """By its name, title or an alias, in any letter case, with spaces or hyphens."""
    wanted = plain_name(name)
    if wanted in genre_names():
        return _load(wanted)
    for genre in all_genres():
        spellings = (genre.name, plain_name(genre.title), *genre.aliases)
        if wanted.replace("-", "") in (spelling.replace("-", "") for spelling in spellings):
            return genre
    raise InputError(f"'{name}' is not a genre; {suggest(wanted, genre_names())}")


def _load(name: str) -> Genre:
    genre: Genre = import_module(f"{__name__}.{name.replace('-', '_')}").GENRE
    return genre
