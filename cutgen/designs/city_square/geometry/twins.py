"""Villages of one class set whose houses pair off as alike, and other numbers to take."""

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations, count, islice

from cutgen.base.progress import one_step
from cutgen.designs.city_square.geometry.village import Village
from cutgen.designs.city_square.options import VILLAGE_NUMBERS
from cutgen.dissection.polygons.likeness import Stencil, pair_off

_PAIRS_NAMED = 5
_SPARE_TRIES = 10
_TRIES_PER_TWIN = 3


def twin_warnings(villages: Sequence[Village], find: Callable[[int], Village]) -> list[str]:
    """`find` gives the village of another number, with the same options."""
    houses = {village.number: stencils(village) for village in villages}
    pairs = alike_pairs(houses)
    if not pairs:
        return []
    kept = dict(houses)
    for first, second in pairs:
        if first in kept:
            kept.pop(second, None)
    tries = _SPARE_TRIES + _TRIES_PER_TWIN * (len(houses) - len(kept))
    for number in islice(_other_numbers(list(houses)), tries):
        with one_step(f"Trying village {number} in place of an alike one"):
            candidate = stencils(find(number))
        if not any(pair_off(candidate, each) for each in kept.values()):
            kept[number] = candidate
        if len(kept) == len(houses):
            break
    named = ", ".join(f"{first} and {second}" for first, second in pairs[:_PAIRS_NAMED])
    more = f", and {len(pairs) - _PAIRS_NAMED} more" if pairs[_PAIRS_NAMED:] else ""
    others = VILLAGE_NUMBERS.write(tuple(kept))
    return [
        f"some pairs of villages have much the same houses ({named}{more}); for {len(kept)} that "
        f"all differ, use --village {others}"
    ]


def stencils(village: Village) -> list[Stencil]:
    return [Stencil(outline, reach=65) for outline in village.plan.outlines]


def alike_pairs(houses: dict[int, list[Stencil]]) -> list[tuple[int, int]]:
    pairs = combinations(houses, 2)
    return [(first, second) for first, second in pairs if pair_off(houses[first], houses[second])]


def _other_numbers(taken: list[int]) -> Iterator[int]:
    following = (number % (VILLAGE_NUMBERS.each.most + 1) for number in count(max(taken) + 1))
    return (number for number in following if number not in taken)
