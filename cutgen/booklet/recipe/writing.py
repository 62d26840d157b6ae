"""Writing a recipe, with any puzzles inside it, so that the one file makes the whole booklet."""

from collections.abc import Iterable, Mapping

import tomlkit
from tomlkit.items import Item

from cutgen.logic.formats import to_toml
from cutgen.logic.model.puzzle import Puzzle


def recipe_text(
    settings: Mapping[str, object], sections: Iterable[Mapping[str, object]] = ()
) -> str:
    """Values are text, numbers, flags or lists; `puzzles` may list Puzzles. None is left out."""
    tables = [_items(section) for section in sections]
    return tomlkit.dumps(_items(settings) | ({"section": tables} if tables else {}))


def with_puzzles(recipe: str, puzzles: Iterable[Puzzle | str]) -> str:
    """As it was typed, with one more section of these Puzzles, links or texts of puzzle files."""
    listed = list(puzzles)
    return f"{recipe.rstrip()}\n\n{recipe_text({}, [{'puzzles': listed}])}" if listed else recipe


def _items(values: Mapping[str, object]) -> dict[str, Item]:
    return {key: _item(value) for key, value in values.items() if value is not None}


def _item(value: object) -> Item:
    if isinstance(value, bool | int | float):
        return tomlkit.item(value)
    if isinstance(value, list | tuple):
        array = tomlkit.array()
        array.extend(map(_item, value))
        return array.multiline(True)
    text = to_toml(value) if isinstance(value, Puzzle) else str(value)
    # A literal string shows a puzzle as its own file would.
    if text.endswith("\n") and text.replace("\n", "").isprintable() and "'''" not in text:
        return tomlkit.value(f"'''\n{text}'''")
    return tomlkit.string(text)
