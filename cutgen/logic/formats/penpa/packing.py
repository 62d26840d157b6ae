"""How a Penpa+ link packs its text, and how it numbers the points of a board."""

import html
import re
import zlib
from base64 import b64decode, b64encode
from typing import NamedTuple

from cutgen.base.errors import InputError
from cutgen.logic.model.penpa import Corner

Place = tuple[int, int]
"""A cell's row and column."""

BOLD = 2
"""The style of a region's border."""
HOLE_SHAPE, HOLE_VARIANT = "ox_G", 7
"""A grey cross, without which a hole would look like a region of one cell."""
DAMAGED = "is a Penpa+ link that is damaged or cut short; copy the whole of it again"

_MOST_UNPACKED = 4 * 2**20
_KEYS = {
    "9": "qa", "Q": "pu_q", "A": "pu_a", "G": "grid", "M": "edit_mode", "S": "surface",
    "L": "line", "E": "lineE", "W": "wall", "C": "cage", "N": "number", "Y": "symbol",
    "P": "special", "B": "board", "R": "command_redo", "U": "command_undo",
    "8": "command_replay", "1": "numberS", "F": "freeline", "2": "freelineE", "T": "thermo",
    "3": "arrows", "D": "direction", "0": "squareframe", "5": "polygon", "4": "deletelineE",
    "6": "killercages", "7": "nobulbthermo", "_": "__a",
}  # fmt: skip
_ABBREVIATIONS = {"z": "zZ"} | {f'"{key}"': f"z{code}" for code, key in _KEYS.items()}
_ABBREVIATIONS["null"] = "zO"
_ESCAPES = {"%2C": ",", "%2D": "\n", "%2E": "&", "%2F": "="}


def pack(text: str) -> str:
    return b64encode(zlib.compress(text.encode(errors="replace"), 9, wbits=-15)).decode()


def unpack(packed: str) -> str:
    inflater = zlib.decompressobj(wbits=-15)
    content = inflater.decompress(b64decode(packed + "=="), _MOST_UNPACKED + 1)
    if len(content) > _MOST_UNPACKED:
        raise InputError(f"unpacks to more than the limit of {_MOST_UNPACKED >> 20} MB")
    if not inflater.eof:
        raise InputError(DAMAGED)
    return content.decode()


def abbreviated(text: str) -> str:
    for long, short in _ABBREVIATIONS.items():
        text = text.replace(long, short)
    return text


def expanded(text: str) -> str:
    for long, short in reversed(_ABBREVIATIONS.items()):
        text = text.replace(short, long)
    return text


def escaped(text: str) -> str:
    """For a field of the first line, which Penpa+ shows as HTML."""
    text = re.sub(r"[<>]|&(?=[\w#])|%(?=2[C-F])", lambda found: f"&#{ord(found[0])};", text)
    return text.replace(",", "%2C").replace("\n", "%2D")


def unescaped(field: str) -> str:
    """On one line."""
    text = html.unescape(re.sub("%2[C-F]", lambda found: _ESCAPES[found[0]], field))
    return " ".join(text.split())


class Points(NamedTuple):
    """A board with its margins has two hidden rings of cells around it. The centres of all
    cells are numbered first; then, each as many, their lower right corners, lower sides and
    right sides; then four quarters for each."""

    columns: int
    rows: int

    @property
    def _stride(self) -> int:
        return self.columns + 4

    @property
    def _count(self) -> int:
        return self._stride * (self.rows + 4)

    @property
    def middle(self) -> int:
        kind = ((1, 2), (3, 0))[self.rows % 2][self.columns % 2]
        return kind * self._count + self.cell(((self.rows - 1) // 2, (self.columns - 1) // 2))

    def cell(self, place: Place) -> int:
        return (place[0] + 2) * self._stride + place[1] + 2

    def corner(self, corner: Corner) -> int:
        return self._count + self.cell((corner[0] - 1, corner[1] - 1))

    def last_quarter(self, place: Place) -> int:
        return 4 * (self._count + self.cell(place)) + 3

    def find(self, point: int) -> tuple[str, Place]:
        """Whether it is a cell, corner, side or quarter, and where."""
        kind, index = divmod(point, self._count)
        if kind >= 4:
            index = point // 4 % self._count
        row, column = divmod(index, self._stride)
        if kind == 1:
            return "corner", (row - 1, column - 1)
        name = "cell" if kind == 0 else "quarter" if 4 <= kind < 8 else "side"
        return name, (row - 2, column - 2)
