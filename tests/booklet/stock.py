"""Puzzles for booklets that need no generating, and ways to read a booklet back."""

import re
from dataclasses import replace
from functools import cache
from io import BytesIO

import pypdf

from cutgen.base.templates import shipped
from cutgen.logic.formats import parse_puzzle, read_puzzle
from cutgen.logic.genres import find_genre
from cutgen.logic.model.grid import Grid
from cutgen.logic.model.marks import Mark
from cutgen.logic.model.puzzle import Puzzle
from tests import readers

AMBIGUOUS = 'genre = "tapa"\nsize = "3x3"\n'
IMPOSSIBLE = 'genre = "nurikabe"\nclues = """\n9 .\n. .\n"""\n'


def sample(genre):
    return read_puzzle(shipped("puzzles")[genre])


def given(width, height, **labels):
    """A Tapa of any size that its givens settle at once."""
    grid = Grid(width, height)
    marks = frozenset([Mark("givens", 0, "#"), Mark("givens", 1, "o"), Mark("givens", width, "o")])
    return Puzzle(find_genre("tapa"), grid, marks, difficulty="easy", **labels)


def titled(count, side=6):
    return [given(side, side, title=f"Grid{number}x") for number in range(1, count + 1)]


def snake():
    """With outside clues, and a link."""
    puzzle = parse_puzzle('genre = "snake"\nclues = "E . E\\n. . ."\nleft = "3 0"\n')
    return replace(puzzle, title="Adder", author="A. Setter")


page_texts = cache(readers.page_texts)


def page_of(content, pattern):
    """The number of the one page whose text has this."""
    (number,) = [at for at, text in enumerate(page_texts(content), 1) if re.search(pattern, text)]
    return number


def outline(content):
    """Every bookmark's title and page, in the outline's order."""
    reader = pypdf.PdfReader(BytesIO(content))

    def walk(items):
        for item in items:
            if isinstance(item, list):
                yield from walk(item)
            else:
                yield item.title, reader.get_destination_page_number(item) + 1

    return list(walk(reader.outline))
