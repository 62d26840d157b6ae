"""The rules as they are printed beside puzzles."""

from collections.abc import Collection

from cutgen.logic.genre import Answer, Genre
from cutgen.logic.puzzle import MIDDLE, SHADED, UNSHADED, Puzzle

_GIVEN_NAMES = {SHADED: "dark cell", UNSHADED: " dot"}
_GIVENS = {SHADED: "Dark cells are shaded already.", UNSHADED: "Dotted cells stay unshaded."}
_CHEST_GIVENS = {SHADED: "A printed chest is in its place.", UNSHADED: "Dotted cells stay empty."}


def printed_rules(genre: Genre, puzzles: Collection[Puzzle]) -> tuple[str, ...]:
    """The genre's own, and what the givens in these puzzles mean, unless those rules say it."""
    used = {mark.text for each in puzzles if each.genre is genre for mark in each.layer("givens")}
    unnamed = {given for given in used if _GIVEN_NAMES[given] not in " ".join(genre.text)}
    meanings = _CHEST_GIVENS if genre.answer is Answer.CHESTS else _GIVENS
    sentences = [text for given, text in meanings.items() if given in unnamed]
    if any(MIDDLE in each.clues.values() for each in puzzles if each.genre is genre):
        sentences.append(f"An {MIDDLE} is on the snake, but is not an end.")
    return (*genre.text, " ".join(sentences)) if sentences else genre.text
