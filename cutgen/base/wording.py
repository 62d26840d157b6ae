"""Small helps for sentences."""

from collections.abc import Sequence


def counted(number: int, noun: str) -> str:
    """`1 step`, `12 steps`."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def listed(items: Sequence[str]) -> str:
    """`a`, `a and b`, `a, b and c`."""
    return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def step_letter(index: int) -> str:
    """What a what-if's steps are called, in its picture and its text: a to z, then aa."""
    rounds, letter = divmod(index, 26)
    return (step_letter(rounds - 1) if rounds else "") + chr(ord("a") + letter)
