"""Draw pictures/designs.png: every design as wood, beside the first page of its PDF."""

from io import BytesIO
from pathlib import Path

from PIL import Image

from cutgen.designs.make import make
from cutgen.designs.registry import all_designs
from cutgen.drawing.plane import Box
from cutgen.drawing.roles import HAIRLINE
from cutgen.drawing.shapes import Drawing, Text, rectangle
from cutgen.drawing.typeface import SERIF
from cutgen.files.png import write_png
from cutgen.workshop.sheets.picture import set_picture

PICTURE = Path(__file__).parent / "pictures" / "designs.png"
COLUMNS, PIXELS = 2, 1700
WOOD = Box(0, 0, 330, 297)
"""As high as the page beside it."""
GAP, TITLE = 14, 13
OPTIONS = {"city-square": {"difficulty": "hard", "village": 8}}


def pair(design):
    job = make(design, {"profile": "lightburn", **OPTIONS.get(design.name, {})})
    cover = job.pages[0]
    wood = set_picture(job.sets[0], job.shop.profile).fitted(WOOD)
    paper = Drawing.of(cover.drawing, rectangle(Box(0, 0, cover.width, cover.height), HAIRLINE))
    title = Text(f"cutgen make {design.name}", (0, WOOD.top + TITLE * 0.7), TITLE, face=SERIF)
    return Drawing.of(title, wood, paper.moved(WOOD.right + GAP, 0))


def main():
    pairs = [pair(design) for design in all_designs() if not design.gauge]
    across = max(each.bounds.width for each in pairs) + 3 * GAP
    down = max(each.bounds.height for each in pairs) + 2 * GAP
    places = [(at % COLUMNS * across, -(at // COLUMNS) * down) for at in range(len(pairs))]
    whole = Drawing.of(*(each.moved(*place) for each, place in zip(pairs, places, strict=True)))
    # Drawn three times as large, so that hairlines stay fine.
    dpi = 3 * PIXELS * 25.4 / whole.bounds.width
    picture = Image.open(BytesIO(write_png(whole, dpi, GAP))).convert("RGB").reduce(3)
    picture.quantize(256, Image.Quantize.MAXCOVERAGE).save(PICTURE, optimize=True)


if __name__ == "__main__":
    main()
