"""The user's words, as large as their place allows."""

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from cutgen.drawing.lettering import as_curves
from cutgen.drawing.marks import Burn, Level, mark
from cutgen.drawing.plane import Box
from cutgen.drawing.shapes import Drawing, Text
from cutgen.drawing.typeface import Typeface
from cutgen.paper.blocks import beside, figure, stack

LETTERS = mark(Level.NONE, Burn.FILL)
SMALLEST_WORDS = 2.4
"""The least size of type for a name or an inscription. Its capitals are 1.75 mm high."""

_LOGO_BESIDE, _LOGO_ABOVE = 1.7, 3.0
"""Its height, as a multiple of the size of type."""
_LARGEST_LOGO = 35.0
_MOST_LINES = 4
_LEADING = 1.2
_WORTH_A_LINE = 1.2
"""Words are broken into one more line only if that makes them so much larger."""


class Block(NamedTuple):
    """Drawn in type of size 1."""

    drawing: Drawing
    lines: int = 1

    def size_in(self, box: Box) -> float:
        ink = self.drawing.bounds
        return min(box.height / max(ink.height, 1), box.width / max(ink.width, 0.1))


class Words(NamedTuple):
    """The ways to set one text."""

    blocks: tuple[Block, ...]
    largest: float
    """The largest type that is wanted."""

    def size_in(self, box: Box) -> float:
        return min(self.largest, self._best(box).size_in(box))

    def set_in(self, box: Box) -> Drawing:
        return self._best(box).drawing.fitted(box, self.size_in(box))

    def _best(self, box: Box) -> Block:
        def merit(block: Block) -> tuple[bool, float]:
            size = min(self.largest, block.size_in(box))
            return size >= SMALLEST_WORDS, size / _WORTH_A_LINE**block.lines

        return max(self.blocks, key=merit)


@lru_cache(maxsize=1024)
def words_of(text: str, face: Typeface, largest: float, live: bool = False) -> Words:
    """Line breaks are kept, or else chosen. `live` text is for a page, and is not made curves."""
    typed = text.splitlines()
    ways = [typed] if len(typed) > 1 else _broken(text.split(), face)
    return Words(tuple(_centred(lines, face, live) for lines in ways), largest)


def with_logo(logo: Drawing, words: Words | None) -> Words:
    """Beside the words or above them, whichever suits the place. `logo` is at most 1 high."""
    if words is None:
        return Words((Block(logo.scaled(_LOGO_BESIDE)),), _LARGEST_LOGO / _LOGO_BESIDE)
    blocks = []
    for drawing, lines in words.blocks:
        text = figure(drawing)
        low = figure(logo, scale=max(_LOGO_BESIDE, text.height))
        blocks.append(Block(beside([low, text], 0.6, 0.5).drawing, lines))
        tall = figure(logo, scale=_LOGO_ABOVE)
        blocks.append(Block(stack([tall, text], 0.6, "center").drawing, lines))
    return Words(tuple(blocks), words.largest)


def _broken(words: list[str], face: Typeface) -> Iterator[list[str]]:
    """In one line, in two and so on, each time with the longest line as short as can be."""
    width = cache(lambda line: face.width(line, 1))

    def longest(lines: list[str]) -> float:
        return max(map(width, lines))

    # For each number of words from the start, their best lines.
    best = {end: [" ".join(words[:end])] for end in range(1, len(words) + 1)}
    for count in range(1, min(len(words), _MOST_LINES) + 1):
        yield best[len(words)]
        best = {
            end: min(
                ([*best[at], " ".join(words[at:end])] for at in range(count, end)), key=longest
            )
            for end in range(count + 1, len(words) + 1)
        }


def _centred(lines: list[str], face: Typeface, live: bool) -> Block:
    rows = [
        Text(each, (0, -row * _LEADING), 1, LETTERS, "center", face)
        for row, each in enumerate(lines)
    ]
    return Block(Drawing.of(rows if live else as_curves(Drawing.of(rows))), len(lines))
