"""The tables [headings] and [rules] of a recipe."""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from cutgen.base.documents import place_of
from cutgen.base.errors import InputError
from cutgen.base.kinds import plain_name
from cutgen.booklet.phrases import OwnWords
from cutgen.booklet.recipe.settings import Prose
from cutgen.logic.genres import find_genre

TABLES = ("headings", "rules")
_MOST_RULES = 20
T = TypeVar("T")


def read_own_words(document: Mapping[str, Any], source: str, text: str) -> OwnWords:
    def table(name: str, read: Callable[[str, object], tuple[str, T]]) -> dict[str, T]:
        given, found = document.get(name, {}), dict[str, T]()
        if not isinstance(given, dict):
            raise InputError(f"{place_of(name, source, text)}: start these with the line [{name}]")
        for key, value in given.items():
            try:
                replaced, own = read(key, value)
                if replaced in found:
                    raise InputError("is given twice")
            except InputError as error:
                # A genre may be a key of both tables.
                before, header, after = text.lower().rpartition(f"[{name}]")
                own_text = "\n" * before.count("\n") + header + after
                raise InputError(f"{place_of(key, source, own_text)}: {key}: {error}") from None
            found[replaced] = own
        return found

    return OwnWords(table("headings", _heading), table("rules", _rules))


def _heading(key: str, value: object) -> tuple[str, str]:
    if not isinstance(value, str) or not value.strip():
        raise InputError('must be some words, as in solutions = "Answers"')
    return plain_name(key), " ".join(Prose(60).read(value).split())


def _rules(key: str, value: object) -> tuple[str, tuple[str, ...]]:
    genre = find_genre(key)
    items = value.strip().splitlines() if isinstance(value, str) else value
    if not isinstance(items, list) or not all(isinstance(each, str) for each in items):
        raise InputError('must list the rules, as in ["Shade some cells.", "Keep them joined."]')
    rules = tuple(Prose(600).read(each).strip() for each in items if each.strip())
    if not 1 <= len(rules) <= _MOST_RULES:
        raise InputError(f"must list from 1 to {_MOST_RULES} rules")
    return genre.name, rules
