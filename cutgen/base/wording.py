"""Small helps for sentences."""


def counted(number: int, noun: str) -> str:
    """`1 step`, `12 steps`."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
