"""Chance that falls the same way on every machine."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


class Dice:
    """Built on `random()` alone, the one method whose sequence Python promises to keep."""

    def __init__(self, seed: str) -> None:
        self._random = Random(seed).random

    def roll(self, least: int, most: int) -> int:
        return least + int(self._random() * (most - least + 1))

    def chance(self, percent: int) -> bool:
        return self.roll(1, 100) <= percent

    def pick(self, choices: Sequence[T]) -> T:
        return choices[self.roll(0, len(choices) - 1)]

    def weighted(self, weights: Mapping[T, int]) -> T:
        return self.pick([choice for choice, weight in weights.items() for _ in range(weight)])

    def shuffled(self, items: Sequence[T]) -> list[T]:
        return sorted(items, key=lambda _: self._random())
