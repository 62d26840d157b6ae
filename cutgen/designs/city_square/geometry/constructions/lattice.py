"""Outlines whose edges are level, upright or at 45 degrees, in whole numbers.

The nodes are the corners and the middles of the squares of squared paper. A square is two units
wide, so a node's x and y are both even or both odd.
"""

from collections.abc import Iterable

Node = tuple[int, int]
Ring = tuple[Node, ...]
"""The corners of an outline, anticlockwise."""

STEPS: tuple[Node, ...] = (2, 0), (1, 1), (0, 2), (-1, 1), (-2, 0), (-1, -1), (0, -2), (1, -1)
"""To the next node along a line, for each heading in eighths of a turn."""
_HEADINGS = {((x > 0) - (x < 0), (y > 0) - (y < 0)): index for index, (x, y) in enumerate(STEPS)}


def heading(start: Node, end: Node) -> int:
    dx, dy = end[0] - start[0], end[1] - start[1]
    return _HEADINGS[(dx > 0) - (dx < 0), (dy > 0) - (dy < 0)]


def sides(ring: Ring) -> list[tuple[Node, Node]]:
    return list(zip(ring, ring[1:] + ring[:1], strict=True))


def nodes_along(start: Node, end: Node) -> list[Node]:
    """Both ends included."""
    dx, dy = STEPS[heading(start, end)]
    count = (end[0] - start[0]) // dx if dx else (end[1] - start[1]) // dy
    return [(start[0] + dx * step, start[1] + dy * step) for step in range(count + 1)]


def only_corners(nodes: Iterable[Node]) -> Ring:
    """Less the points at which an outline stays, goes straight on, or turns back on itself."""
    ring: list[Node] = []
    for node in nodes:
        while len(ring) > 1 and _in_line(ring[-2], ring[-1], node):
            ring.pop()
        ring.append(node)
    while len(ring) > 2:
        if _in_line(ring[-2], ring[-1], ring[0]):
            ring.pop()
        elif _in_line(ring[-1], ring[0], ring[1]):
            del ring[0]
        else:
            break
    return tuple(ring)


def _in_line(a: Node, b: Node, c: Node) -> bool:
    return (b[0] - a[0]) * (c[1] - b[1]) == (b[1] - a[1]) * (c[0] - b[0])
