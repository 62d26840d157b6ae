"""Make booklets of 100 and of 1,000 saved puzzles, and compare their time and memory.

Each is a whole run of `cutgen booklet` in a new process, proofs included. The puzzles are 125
generated ones, each in its eight turns. Measuring memory needs Linux or macOS.
"""

import os
import subprocess
import sys
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from cutgen.logic.batch import generate_batch
from cutgen.logic.batch.orders import Order
from cutgen.logic.formats import to_toml
from cutgen.logic.model.grid import Grid
from cutgen.logic.model.turns import turned

GENRES = ("tapa", "pata", "nurikabe", "heyawake", "treasure")
MOST_RATIO = 12
MOST_MEGABYTES = 500


def puzzles():
    """In an order that gives any first part the same share of each genre."""
    batches = [generate_batch(Order(genre, Grid(8, 8), "easy", count=25)) for genre in GENRES]
    mixed = [puzzle for alike in zip(*batches, strict=True) for puzzle in alike]
    return [replace(turned(each)[turn], difficulty="easy") for turn in range(8) for each in mixed]


def measure(chosen, folder):
    folder.mkdir()
    for number, puzzle in enumerate(chosen):
        (folder / f"{puzzle.genre.name}-{number}.toml").write_text(to_toml(puzzle))
    target = folder.with_suffix(".pdf")
    command = [sys.executable, "-m", "cutgen", "booklet", folder, "-o", target]
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"the booklet of {len(chosen)} puzzles was not made")
    megabytes = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e6 / 1024)
    return usage.ru_utime + usage.ru_stime, megabytes, target.stat().st_size / 1e6


def main():
    stock = puzzles()
    with TemporaryDirectory() as scratch:
        runs = {count: measure(stock[:count], Path(scratch, str(count))) for count in (100, 1000)}
    print("| Saved 8x8 puzzles | CPU time | Peak memory | PDF |\n|---|---|---|---|")
    for count, (seconds, megabytes, size) in runs.items():
        print(f"| {count:,} | {seconds:.1f} s | {megabytes:.0f} MB | {size:.1f} MB |")
    ratio = runs[1000][0] / runs[100][0]
    print(f"\n1,000 take {ratio:.1f} times as long as 100; the target is at most {MOST_RATIO}.")
    return ratio > MOST_RATIO or runs[1000][1] >= MOST_MEGABYTES


if __name__ == "__main__":
    sys.exit(main())
