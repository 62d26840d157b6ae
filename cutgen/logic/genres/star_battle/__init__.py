"""So many stars in every row, column and region, none touching another."""

from cutgen.base.errors import InputError
from cutgen.logic.genres.star_battle.kinds import STARRED
from cutgen.logic.genres.star_battle.link import StarBattleCodec
from cutgen.logic.genres.star_battle.rules import STARS, star_rules
from cutgen.logic.genres.star_battle.setter import StarSetter
from cutgen.logic.model.puzzle import HOLE_TEXT, Genre, Puzzle


def _validate(puzzle: Puzzle) -> None:
    grid = puzzle.grid
    if grid.width != grid.height:
        raise InputError(f"a Star Battle grid must be square, not {grid.width}x{grid.height}")


STAR_BATTLE = Genre(
    name="star-battle",
    title="Star Battle",
    text=(
        "Put stars into some cells, so that every row, every column and every outlined region "
        "has as many as are shown above the grid.",
        "Stars never touch each other, not even at corners.",
    ),
    answer=STARRED,
    rules=star_rules,
    setter=StarSetter(),
    regions=True,
    holes=f"{HOLE_TEXT} It holds no star, and a row or a column goes on past it.",
    options=(STARS,),
    link=StarBattleCodec("starbattle"),
    aliases=("two-not-touch",),
    validate=_validate,
)

GENRES = (STAR_BATTLE,)
