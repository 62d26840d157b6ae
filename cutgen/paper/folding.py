"""Pages two to a side, on sheets that are stacked, folded once and stapled. None is scaled."""

from collections.abc import Sequence
from dataclasses import replace

from cutgen.drawing.page import Link, Page
from cutgen.drawing.plane import Box, Move
from cutgen.drawing.shapes import Drawing


def sides(count: int) -> list[tuple[int, int]]:
    """The left and the right page of each printed side, counted from 0, in printing order."""
    if count % 4:
        raise ValueError(f"{count} pages do not fill whole sheets")
    pairs = [(early, count - 1 - early) for early in range(count // 2)]
    return [(early, late) if early % 2 else (late, early) for early, late in pairs]


def fold(pages: Sequence[Page], long_edge: bool = False) -> list[Page]:
    """The sides of the sheets. A printer that flips on the long edge needs the backs head down."""
    outline = [
        [
            each._replace(anchor=f"page {number}.{index}")
            for index, each in enumerate(page.bookmarks)
        ]
        for number, page in enumerate(pages)
    ]
    anchored = [
        replace(page, anchors=(*page.anchors, *(each.anchor for each in bookmarks)))
        for page, bookmarks in zip(pages, outline, strict=True)
    ]
    printed = []
    for index, (left, right) in enumerate(sides(len(pages))):
        side = _joined(anchored[left], anchored[right])
        if long_edge and index % 2:
            side = moved(side, Move(side.width, side.height, degrees=180))
        printed.append(side)
    # The first side lists every bookmark, which keeps them in reading order.
    printed[0] = replace(printed[0], bookmarks=tuple(each for own in outline for each in own))
    return printed


def moved(page: Page, move: Move) -> Page:
    """The same paper, with everything on it moved."""
    return replace(
        page,
        drawing=page.drawing.transformed(move),
        windows=tuple(window.transformed(move) for window in page.windows),
        links=tuple(Link(Box.around(move.points(box.corners)), to) for box, to in page.links),
    )


def _joined(left: Page, right: Page) -> Page:
    right = moved(right, Move(left.width, 0))
    return Page(
        left.width + right.width,
        left.height,
        Drawing.of(left.drawing, right.drawing),
        windows=left.windows + right.windows,
        true_scale=left.true_scale or right.true_scale,
        spoiler=left.spoiler or right.spoiler,
        anchors=left.anchors + right.anchors,
        links=left.links + right.links,
    )
