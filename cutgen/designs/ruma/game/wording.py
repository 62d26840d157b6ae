"""The rules, and the phrases that the terminal and the pages share."""

from collections.abc import Iterable

from cutgen.base.wording import counted
from cutgen.designs.ruma.game.rules import Position

TITLE = "Tchuka Ruma"
TAGLINE = "A sowing game from Indonesia, for one player"
CANNOT_BE_WON = "cannot be won: every way to play was tried, and all of them lose."
GOAL = "Bring every seed home to the Ruma."
CASE_SETTING_UP = (
    "On the five-cell board, put 2 seeds in each numbered pit. On the six-cell board, lay out 10 "
    "seeds in one of the starts printed with it."
)
SOWING = (
    "Choose a pit and take all its seeds. Follow the arrow, dropping one seed into each cell that "
    "you come to, the Ruma included. After the Ruma comes pit 1. What happens next depends on "
    "where your last seed falls."
)
SOWING_IN_SHORT = "Empty a pit and sow along the arrow. If the last seed falls:"
LANDINGS = (
    "In the Ruma: choose any pit that has seeds, and sow again.",
    "In a pit with other seeds: take them all, and sow on from there.",
    "In an empty pit: the game is lost. Set it up and try again.",
)
SMALL_PRINT = (
    "Seeds never leave the Ruma. A handful that goes all the way round also drops a seed into the "
    "pit that it came from."
)


def listed(numbers: Iterable[int], separator: str = " ") -> str:
    return separator.join(map(str, numbers))


def ways(solutions: int) -> str:
    return "exactly one way" if solutions == 1 else counted(solutions, "way")


def describe_start(start: Position) -> str:
    """The subject of a sentence."""
    if len(set(start)) == 1:
        return f"The start with {counted(len(start), 'pit')} of {counted(start[0], 'seed')}"
    return f"The start {listed(start, ',')}"


def engraved_rules(start: Position) -> tuple[str, ...]:
    """In few words, and only in characters that the engraver's script has."""
    if len(set(start)) == 1:
        setting_up = f"Start with {counted(start[0], 'seed')} in each pit."
    else:
        setting_up = f"Start with {listed(start, ', ')} seeds in the pits."
    return (
        f"{setting_up} Bring them all home to the Ruma.",
        "Take all the seeds of one pit and sow them along the arrow, one in each cell, the Ruma "
        "too, and round again.",
        "If the last seed falls in the Ruma, choose any pit. If it joins others, take them all and "
        "sow on. If it falls in an empty pit, you lose.",
    )


def setting_up(start: Position) -> str:
    if len(set(start)) == 1:
        return f"Put {counted(start[0], 'seed')} in each numbered pit, and none in the Ruma."
    return f"From pit 1 on, lay out {listed(start, ', ')} seeds, and none in the Ruma."
