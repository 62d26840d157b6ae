"""Writing a recipe, with any puzzles inside it, so that the one file makes the whole booklet."""

import json
import re
from collections.abc import Iterable, Mapping

from cutgen.base.errors import InputError
from cutgen.logic.formats import to_toml
from cutgen.logic.puzzle import Puzzle


def recipe_text(
    settings: Mapping[str, object], sections: Iterable[Mapping[str, object]] = ()
) -> str:
    """Values are text, numbers, flags or lists; `puzzles` may list Puzzles. None is left out."""
    return _table(settings) + "".join(map(_section, sections))


def with_puzzles(recipe: str, puzzles: Iterable[Puzzle | str]) -> str:
    """With one more section, of these Puzzles, links or texts of puzzle files."""
    listed = list(puzzles)
    return recipe.rstrip() + "\n" + _section({"puzzles": listed}) if listed else recipe


def _section(values: Mapping[str, object]) -> str:
    return f"\n[[section]]\n{_table(values)}"


def _table(values: Mapping[str, object]) -> str:
    for key in values:
        if not re.fullmatch(r"[A-Za-z0-9_-]+", key):
            raise InputError(f"{key[:40]!r} is not a known key")
    return "".join(f"{key} = {_value(each)}\n" for key, each in values.items() if each is not None)


def _value(value: object) -> str:
    if isinstance(value, bool | int | float):
        return str(value).lower()
    if isinstance(value, list | tuple):
        return "[\n" + "".join(f"{_value(item)},\n" for item in value) + "]"
    text = to_toml(value) if isinstance(value, Puzzle) else str(value)
    if "\n" in text and not re.search(r"'''|'$|[\x00-\x08\x0b-\x1f\x7f]", text):
        return f"'''\n{text}'''"
    return json.dumps(text, ensure_ascii=False).replace("\x7f", "\\u007f")
