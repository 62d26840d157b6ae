"""The errors that cutgen raises on purpose. Each message is fit to show to a user."""

from collections.abc import Iterable


class CutgenError(Exception):
    """The base of every deliberate error."""


class InputError(CutgenError):
    """Bad input. The message names the place and the cause."""


class OptionError(InputError):
    """Bad input that one option is to blame for, so that a form can show it by the field."""

    def __init__(self, option: str, cause: str) -> None:
        super().__init__(option, cause)
        self.option = option
        self.cause = cause

    def __str__(self) -> str:
        return f"{self.option}: {self.cause}"


class ProofError(CutgenError):
    """Something failed its proof, so it was neither cut nor printed."""


class LimitError(CutgenError):
    """Time or memory ran out before a verdict."""


def describe_failure(error: OSError) -> str:
    return (error.strerror or str(error)).lower()


def suggest(word: str, known: Iterable[str]) -> str:
    """The end of a message about a misspelt word: the nearest right one, or all of them."""
    from difflib import get_close_matches

    choices = list(known)
    if nearest := get_close_matches(word, choices, n=1):
        return f"did you mean '{nearest[0]}'?"
    return f"use one of: {', '.join(choices)}"
