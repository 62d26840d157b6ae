"""A clue that lists runs."""

import re
from collections.abc import Iterable, Iterator

from cutgen.base.errors import InputError
from cutgen.drawing.plane import Point, polar
from cutgen.drawing.roles import Role
from cutgen.drawing.shapes import Shape, Text, label
from cutgen.logic.model.clue import ClueKind
from cutgen.logic.model.penpa import Glyph
from cutgen.logic.picture.marks import CLUE_SIZE, clue_ink


class RunsClue(ClueKind):
    """`3`, `1,3`, `1,?`: ascending with `?` last, and commas between."""

    keys = "1234567890?"

    def spell(self, typed: str) -> str:
        if not re.fullmatch(r"[0-9?]{1,8}|[0-9?]([, ][0-9?]){1,7}", typed):
            raise InputError("is not a clue; write one digit or ? for each run, as 3, 13 or 1,3")
        runs = sorted(typed.replace(",", "").replace(" ", ""))
        if "0" in runs and len(runs) > 1:
            raise InputError("is unclear: each digit is one run, and a 0 can only stand alone")
        return ",".join(runs)

    def draw(self, text: str, at: Point, on_dark: bool) -> Iterable[Shape]:
        return _cluster(text.split(","), at, clue_ink(on_dark))

    def sketched(self, text: str) -> str:
        return text.replace(",", "")

    def in_penpa(self, text: str) -> Glyph:
        return Glyph(text.replace(",", ""), clustered=True)

    def from_penpa(self, glyph: Glyph) -> tuple[str, Glyph]:
        return glyph.text.replace(" ", ""), glyph._replace(text="")


def _cluster(runs: list[str], at: Point, role: Role) -> Iterator[Text]:
    """Two on a diagonal, three in a triangle and four in a diamond, as Tapa has them."""
    size, radius, first, drop = {
        1: (CLUE_SIZE, 0.0, 0, 0.0),
        2: (4.8, 2.5, 137, 0.0),
        3: (4.1, 2.65, 150, -0.6),
        4: (3.7, 2.75, 90, 0.0),
    }.get(len(runs), (2.4, 3.3, 90, 0.0))
    for index, run in enumerate(runs):
        x, y = polar(radius, first - 360 * index / len(runs), at)
        yield label(run, (x, y - drop), size, role)
