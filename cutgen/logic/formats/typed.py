"""Grids and lines of clues as they were typed or pasted, cut into cells."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from cutgen.base.errors import InputError

Speller = Callable[[str], str]
"""The `spell` of a kind of clue."""

EMPTY = frozenset(["", ".", "-", "_", "–", "—"])


class Row(NamedTuple):
    line: int
    """Within its block, from 0."""
    cells: list[str]
    packed: bool = False
    """Typed without spaces, and so read as one character to a cell."""


def cut_grid(block: str, speller: Speller | None, width: int | None) -> list[Row]:
    """The rows of a block: of marks, or without a speller of labels. They may be ragged."""
    lines = _lines(block, speller)
    if speller and "\t" in block and _is_pasted(lines, speller):
        return _pasted_rows(lines)
    rows = [Row(number, words) for number, line in enumerate(lines) if (words := line.split())]
    if (width or _commonest([len(_unpacked(row).cells) for row in rows])) == 1:
        return rows
    return [_unpacked(row) for row in rows]


def cut_side(text: str, speller: Speller, length: int | None) -> Row:
    """The clues along one side, typed on one line or one below the other."""
    lines = _lines(text, speller)
    words = " ".join(lines).split()
    if len(words) == length:
        return Row(0, words)
    if "\t" in text:
        pasted = [cell.strip() for line in lines if line.strip(" ") for cell in line.split("\t")]
        if len(pasted) == length or (length is None and _is_pasted(lines, speller)):
            return Row(0, pasted)
    # A spreadsheet's column has a blank line for each empty cell.
    column = [line.strip() for line in "\n".join(lines).rstrip(" ").splitlines()]
    if len(column) == length and len(column) - column.count("") == len(words):
        return Row(0, column)
    return _unpacked(Row(0, words))


def usual_width(rows: list[Row]) -> int:
    return _commonest([len(row.cells) for row in rows])


def _lines(block: str, speller: Speller | None) -> list[str]:
    if not block.isascii():
        # In clues this undoes full-width digits, and the ellipsis that editors make of "...".
        block = unicodedata.normalize("NFKC" if speller else "NFC", block)
        block = re.sub("[\u200b\ufe0e\ufe0f\ufeff]", "", block)
    if speller and "," in block:
        block = re.sub(r"(?<=\S), +(?=\S)", ",", block)
    return block.split("\n")


def _unpacked(row: Row) -> Row:
    packed = len(row.cells) == 1 and len(row.cells[0]) > 1
    return Row(row.line, list(row.cells[0]), packed=True) if packed else row


def _is_pasted(lines: list[str], speller: Speller) -> bool:
    """Whether tabs separate the cells, as opposed to indenting or trailing the rows."""
    fields = [field.strip() for line in lines for field in line.split("\t")]
    filled = [line.strip() for line in lines if line.strip()]
    if any("\t" in line for line in filled):
        return all(_is_cell(field, speller) for field in fields if " " in field)
    # With one clue to a row, only the look of the rows can tell.
    lengths = {len(line) for line in filled}
    indents = {line.index(line.strip()) for line in lines if line.strip()}
    packed = len(filled) > 1 and len(lengths) == len(indents) == 1 and min(lengths) > 2
    return not packed and all(_is_cell(field, speller) for field in fields)


def _is_cell(typed: str, speller: Speller) -> bool:
    try:
        return typed in EMPTY or bool(speller(typed))
    except InputError:
        return False


def _pasted_rows(lines: list[str]) -> list[Row]:
    rows = [
        Row(number, [cell.strip() for cell in line.split("\t")])
        for number, line in enumerate(lines)
        if line.strip(" ")
    ]
    width = usual_width([row for row in rows if any(row.cells)] or rows)
    last = rows[-1]
    if last.line == len(lines) - 1 and not any(last.cells) and len(last.cells) != width:
        rows.pop()  # Only the indentation of the closing quotes.
    return [row if any(row.cells) else Row(row.line, [""] * width) for row in rows]


def _commonest(numbers: list[int]) -> int:
    """Of several that are equally common, the first."""
    return Counter(numbers).most_common(1)[0][0] if numbers else 0
