"""A Star Battle in a puzz.link link: the number of stars, a slash, and the borders."""

from collections.abc import Callable

from cutgen.base.errors import InputError
from cutgen.logic.genres.star_battle.rules import STARS
from cutgen.logic.links.codecs import RoomsCodec
from cutgen.logic.model.puzzle import Puzzle


class StarBattleCodec(RoomsCodec):
    carried_options = (STARS,)

    def read(self, blank: Puzzle, body: str, doubt: Callable[[str], None]) -> Puzzle:
        count, _, borders = body.partition("/")
        try:
            stars = STARS.kind.read(count)
        except InputError as error:
            raise InputError(f"its number of stars, after the size, is wrong: {error}") from None
        return super().read(blank, borders, doubt).with_option(STARS, stars)

    def write(self, puzzle: Puzzle) -> str:
        return f"{puzzle.option(STARS)}/{super().write(puzzle)}"
