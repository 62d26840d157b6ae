"""Sheet use beside plain bounding-box rows, and how the time grows with the number of copies."""

import sys
from dataclasses import replace
from functools import cache
from time import process_time
from unittest.mock import patch

from cutgen.designs.make import make
from cutgen.designs.registry import find_design
from cutgen.workshop.nesting.rows import nest_in_rows

SHEET = {"sheet": "450x330", "gap": 2, "margin": 5}
JOBS = [
    ("city-square", {"village": "1-30"}),
    ("city-square", {"village": "1-30", "grain": True}),
    ("city-square", {"village": "1-30", "layout": "shared"}),
    ("city-square", {"copies": 300}),
    ("city-square", {"goal": "plaza", "copies": 300}),
    ("ruma", {"copies": 30}),
    ("grid", {"copies": 30}),
    ("ruma", {"copies": 20, "sheet": "400x400"}),
    ("city-square", {"copies": 30, "tray": True}),
    ("city-square", {"copies": 30, "tray": True, "layout": "shared"}),
    ("city-square", {"copies": 30, "tray": True, "whole-sets": True}),
]
TIMED = [
    ("city-square", {}),
    ("ruma", {"decoration": "simple"}),
    ("ruma", {}),
    ("ruma", {"labels": "numbers"}),
]
CLASS_SET_SHEETS = 3
MOST_GROWTH = 12


@cache
def built_once(name):
    design = find_design(name)
    return replace(design, build=cache(design.build))


def command(name, options):
    words = (f"--{key} {value}".removesuffix(" True") for key, value in options.items())
    return f"`{' '.join([name, *words])}`"


def sheets_and_use(name, options):
    sheets = make(built_once(name), SHEET | options).sheets.values()
    use = sum(sheet.part_area / (sheet.width * sheet.height) for sheet in sheets) / len(sheets)
    return len(sheets), use


def compare_with_rows():
    print(
        "| On 450 x 330 mm | Sheets | Use | Sheets in rows | Use in rows |\n|---|---|---|---|---|"
    )
    counts = []
    for name, options in JOBS:
        count, use = sheets_and_use(name, options)
        with patch("cutgen.workshop.sheets.layout.nest", nest_in_rows):
            in_rows, row_use = sheets_and_use(name, options)
        print(f"| {command(name, options)} | {count} | {use:.0%} | {in_rows} | {row_use:.0%} |")
        counts.append(count)
    return counts[0] <= CLASS_SET_SHEETS


def seconds(name, options):
    """Of everything after the design's proof, down to the bytes of every file."""
    start = process_time()
    assert make(built_once(name), options | SHEET).files
    return process_time() - start


def compare_growth():
    print("\n| CPU time | 30 copies | 300 copies | Ratio |\n|---|---|---|---|")
    ratios = []
    for name, options in TIMED:
        seconds(name, options)  # Fonts and libraries load once.
        few, many = (seconds(name, options | {"copies": copies}) for copies in (30, 300))
        print(f"| {command(name, options)} | {few:.1f} s | {many:.1f} s | {many / few:.1f} |")
        ratios.append(many / few)
    return max(ratios) <= MOST_GROWTH


if __name__ == "__main__":
    sys.exit(not all([compare_with_rows(), compare_growth()]))
