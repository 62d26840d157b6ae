"""Moving the seams between the pieces of a square, at random.

A move sends a seam on a detour in both of its pieces at once, so the outlines still add up to the
square's. If each is still a simple anticlockwise outline, they therefore still fill it exactly.
"""

from collections import defaultdict
from itertools import pairwise

from cutgen.designs.city_square.dice import Dice
from cutgen.designs.city_square.geometry.constructions.lattice import (
    STEPS,
    Node,
    Ring,
    heading,
    nodes_along,
    only_corners,
    sides,
)

Seam = tuple[Node, Node]


class Seams:
    """A seam is a straight stretch between the same two pieces, and is listed in both ways."""

    def __init__(self, rings: tuple[Ring, ...]) -> None:
        self.rings = rings
        corners = {node for ring in rings for node in ring}
        self._edges = [
            [
                edge
                for side in sides(ring)
                for edge in pairwise(node for node in nodes_along(*side) if node in corners)
            ]
            for ring in rings
        ]
        self._piece = {edge: index for index, edges in enumerate(self._edges) for edge in edges}
        self._seams = [(start, end) for start, end in self._piece if (end, start) in self._piece]
        self._ways: dict[Node, dict[int, Node]] = defaultdict(dict)
        for start, end in self._piece:
            self._ways[start][heading(start, end)] = end
            self._ways[end][heading(end, start)] = start

    def moved(self, dice: Dice) -> dict[int, Ring]:
        """The new outlines, by index, of the pieces that one move changes."""
        start, end = dice.pick(self._seams)
        way, depth = heading(start, end), dice.pick((1, 1, 1, 2, 2, 3))
        if dice.chance(60):
            line = self._whole_line(start, way)
            shifted = [self._shifted(node, way, depth, dice) for node in line]
            detours = dict(zip(pairwise(line), map(list, pairwise(shifted)), strict=True))
        else:
            nodes = nodes_along(start, end)
            first = dice.roll(0, len(nodes) - 2) if dice.chance(40) else 0
            last = dice.roll(first + 1, len(nodes) - 1) if dice.chance(40) else -1
            out, back = (self._shifted(nodes[at], way, depth, dice) for at in (first, last))
            detours = {(start, end): [nodes[first], out, back, nodes[last]]}
        detours |= {(end, start): path[::-1] for (start, end), path in detours.items()}
        return {
            index: only_corners(
                node for edge in self._edges[index] for node in (edge[0], *detours.get(edge, ()))
            )
            for index in sorted({self._piece[edge] for edge in detours})
        }

    def _whole_line(self, node: Node, way: int) -> list[Node]:
        while before := self._ways[node].get((way + 4) % 8):
            node = before
        line = [node]
        while after := self._ways[line[-1]].get(way):
            line.append(after)
        return line

    def _shifted(self, node: Node, way: int, depth: int, dice: Dice) -> Node:
        """So many lines to the left, for choice along a line that is there already."""
        turns = [1, 2, 3]
        there = self._ways.get(node, {})
        if dice.chance(85):
            ahead = [turn for turn in turns if (way + turn) % 8 in there]
            behind = [turn for turn in turns if (way + turn + 4) % 8 in there]
            turns = ahead or behind or turns
        turn = dice.pick(turns)
        dx, dy = STEPS[(way + turn) % 8]
        # A diagonal step crosses only half the gap between two level or upright lines.
        steps = depth * (2 if way % 2 == 0 and turn != 2 else 1)
        return node[0] + dx * steps, node[1] + dy * steps
