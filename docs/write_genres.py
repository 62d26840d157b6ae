"""Write genres.md and its pictures from the genres' own rules and samples."""

from io import BytesIO
from pathlib import Path

from PIL import Image

from cutgen.base.templates import shipped
from cutgen.drawing.shapes import Drawing
from cutgen.files.png import write_png
from cutgen.logic.formats import read_puzzle
from cutgen.logic.formats.reading import layers_of
from cutgen.logic.genres import all_genres
from cutgen.logic.picture import draw_puzzle
from cutgen.logic.solve.confirm import proven_solution

DOCS = Path(__file__).parent
OPENING = """\
<!-- Written by docs/write_genres.py. -->
# The logic genres

These are the rules as cutgen proves and prints them, each with a sample and its solution.
`cutgen genres NAME` prints a genre's rules and its sample as a [puzzle file](puzzle-files.md).

Cells are connected, and touch, through their edges unless a rule names corners. In every genre
with the key `givens`, a puzzle may give some cells away: a dark cell is shaded or on the snake, a
chest, a lamp or a star is in its place, and a dotted cell is none of these. Printed rules gain a
sentence for these, for a [`?`, a hole or a border](puzzle-files.md), only where a puzzle has one.
"""


def save_picture(genre, path):
    puzzle = read_puzzle(shipped("puzzles")[genre.name])
    blank, solved = draw_puzzle(puzzle), draw_puzzle(puzzle, proven_solution(puzzle))
    both = Drawing.of(blank, solved.moved(blank.bounds.width + 12, 0))
    path.parent.mkdir(parents=True, exist_ok=True)
    picture = Image.open(BytesIO(write_png(both, dpi=4 * 90))).convert("RGB").reduce(4)
    picture.quantize(128, Image.Quantize.MAXCOVERAGE).save(path, optimize=True)


def section(genre):
    picture = f"pictures/genres/{genre.name}.png"
    save_picture(genre, DOCS / picture)
    names = " or ".join(f"`{name}`" for name in (genre.name, *genre.aliases))
    keys = ", ".join(f"`{key}`" for key in layers_of(genre))
    rules = "".join(f"- {rule}\n" for rule in genre.text)
    return (
        f"## {genre.title}\n\n![{genre.title}: a puzzle and its solution]({picture})\n\n"
        f"{rules}\nName: {names}. Keys: {keys}.\n"
    )


def main():
    genres = all_genres()
    links = [f"[{each.title}](#{each.title.lower().replace(' ', '-')})" for each in genres]
    parts = [OPENING, " · ".join(links) + "\n", *map(section, genres)]
    (DOCS / "genres.md").write_text("\n".join(parts), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
