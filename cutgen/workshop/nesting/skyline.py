"""Filling one sheet: of all shapes, turns and places, drop the one that lands most snugly."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy

from cutgen.workshop.nesting.silhouettes import LEVELS, Heights, Scale, Silhouette, Space
from cutgen.workshop.nesting.snugness import Choices, Weights, costs

_WALL = numpy.int16(3 * LEVELS)
_COMPARISONS_A_DROP = 30_000_000
_FEWEST_CANDIDATES = 32


class Drop(NamedTuple):
    silhouette: Silhouette
    column: int
    level: int
    depth: int


def fill(
    tiers: Sequence[Sequence[Silhouette]],
    wanted: Counter[int],
    scale: Scale,
    weights: Weights,
    laid: Sequence[Drop] = (),
) -> list[Drop]:
    """Take shapes out of `wanted`, a tier of like size at a time, into holes and gaps first.

    `laid` are on the sheet already.
    """
    spaces, drops = _around(laid, scale), []
    for tier in tiers:
        untried = sorted(spaces, key=lambda each: each.depth)
        while untried:
            space = untried.pop()
            candidates = _candidates(space, tier, wanted)
            if candidates and (drop := _best_drop(space, candidates, scale, weights)):
                drops.append(drop)
                wanted[drop.silhouette.shape] -= 1
                gaps = list(_settle(drop, space))
                spaces += gaps
                untried += [space, *gaps]
    return drops


def _around(laid: Sequence[Drop], scale: Scale) -> list[Space]:
    floor = numpy.zeros(scale.columns, numpy.int16)
    spaces = [Space(0, floor, floor + numpy.int16(LEVELS))]
    rising = sorted(laid, key=lambda each: 2 * each.level + each.silhouette.height)
    undersides = numpy.full((len(laid), scale.columns), LEVELS, numpy.int16)
    for row, (shape, column, level, _) in zip(undersides, rising, strict=True):
        row[column : column + len(shape.top)] = shape.bottom + level
    for at, drop in enumerate(rising):
        under, *holes = _settle(drop, spaces[0])
        # In some columns, a shape that comes later may lie lower.
        ceiling = undersides[at:, under.left : under.left + len(under.floor)].min(axis=0)
        spaces += [replace(under, ceiling=ceiling), *holes]
    return spaces


def _candidates(space: Space, tier: Sequence[Silhouette], wanted: Counter[int]) -> list[Silhouette]:
    """The widest first. So few that a drop takes a bounded time, however large the job is."""
    columns, area = len(space.floor), space.area
    found: list[Silhouette] = []
    comparisons = 0
    for each in tier:
        if each.area <= area and len(each.top) <= columns and wanted[each.shape]:
            found.append(each)
            comparisons += columns * len(each.top)
            if comparisons > _COMPARISONS_A_DROP and len(found) >= _FEWEST_CANDIDATES:
                break
    return sorted(found, key=lambda each: -len(each.top))


def _best_drop(
    space: Space, candidates: list[Silhouette], scale: Scale, weights: Weights
) -> Drop | None:
    levels = _resting_levels(space.floor, [each.bottom for each in candidates])
    if space.ceiling.min() == space.ceiling.max():
        headroom = space.ceiling[0] - numpy.array([[each.height] for each in candidates])
    else:
        headroom = -_resting_levels(-space.ceiling, [-each.top for each in candidates])
    levels[levels > headroom] = _WALL
    choices = _nooks(levels)
    if not len(choices.level):
        return None
    best = costs(choices, candidates, space.floor, scale, weights).argmin()
    candidate, column, level = (int(values[best]) for values in choices)
    return Drop(candidates[candidate], space.left + column, level, space.depth)


def _resting_levels(floor: Heights, bottoms: list[Heights]) -> Heights:
    """A row for each bottom, with the level at which it comes to rest in each place."""
    widths = numpy.array([len(bottom) for bottom in bottoms])
    table = numpy.zeros((len(bottoms), widths[0]), numpy.int16)
    for row, bottom in zip(table, bottoms, strict=True):
        row[: len(bottom)] = bottom
    places = len(floor) - widths[-1] + 1
    extended = numpy.concatenate([floor, numpy.zeros(widths[0], numpy.int16)])
    levels = numpy.full((len(bottoms), places), -_WALL)
    reaching = (widths[:, None] > numpy.arange(widths[0])).sum(axis=0)
    for column, rows in enumerate(reaching.tolist()):
        needed = extended[column : column + places] - table[:rows, column, None]
        numpy.maximum(levels[:rows], needed, out=levels[:rows])
    levels[numpy.arange(places) + widths[:, None] > len(floor)] = _WALL
    return levels


def _nooks(levels: Heights) -> Choices:
    """The places from which a shape cannot slide down, and where it leans on something."""
    wall = numpy.full((len(levels), 1), _WALL)
    left, right = numpy.hstack([wall, levels[:, :-1]]), numpy.hstack([levels[:, 1:], wall])
    settled = (levels <= numpy.minimum(left, right)) & (levels < numpy.maximum(left, right))
    rows, columns = numpy.nonzero(settled)
    return Choices(rows, columns, levels[rows, columns].astype(numpy.int64))


def _settle(drop: Drop, space: Space) -> Iterator[Space]:
    """Raise the floor over a shape, and give the spaces that it shuts in."""
    shape, level = drop.silhouette, numpy.int16(drop.level)
    under = space.floor[drop.column - space.left :][: len(shape.top)]
    yield Space(drop.column, under.copy(), shape.bottom + level, drop.depth)
    numpy.maximum(under, shape.top + level, out=under)
    for hole in shape.holes:
        floor, ceiling = hole.floor + level, hole.ceiling + level
        yield Space(drop.column + hole.left, floor, ceiling, drop.depth + 1)
