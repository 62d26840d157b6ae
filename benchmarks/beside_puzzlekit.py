"""Our time to solve and prove unique, beside puzzlekit's time to a first solution.

    pip install puzzlekit
    python benchmarks/beside_puzzlekit.py FILE.jsonl [--most N]

It runs the cases that carry puzzlekit's input text under the key `puzzlekit`, and the 10x10 or
9x9 cases of the genres for which it can write that text.
"""

import argparse
import sys
import time
from pathlib import Path
from statistics import median
from typing import Any

import puzzlekit
from cases import read_cases, run

from cutgen.logic.formats import parse_puzzle
from cutgen.logic.model.puzzle import Puzzle

TURN = 10


def clue_grid(puzzle: Puzzle) -> str:
    grid = puzzle.grid
    rows = (" ".join(puzzle.clues.get(cell, "-").lower() for cell in row) for row in grid.rows)
    return "\n".join([f"{grid.height} {grid.width}", *rows])


def region_grid(puzzle: Puzzle) -> str:
    grid, stars = puzzle.grid, dict(puzzle.options).get("stars", 1)
    labels = [str(region + 1) if region >= 0 else "@" for region in puzzle.regions]
    rows = (" ".join(labels[cell] for cell in row) for row in grid.rows)
    return "\n".join([f"{grid.height} {grid.width} {stars}", *rows])


WRITERS = {
    "akari": clue_grid,
    "masyu": clue_grid,
    "slitherlink": clue_grid,
    "sudoku": clue_grid,
    "star-battle": region_grid,
}
TARGETS = {"heyawake": 20, "lits": 7, "nurikabe": 75, "snake": 12} | dict.fromkeys(WRITERS, 1)


def their_text(case: dict[str, Any]) -> str:
    if case["genre"] in WRITERS and case["size"] in ("9x9", "10x10"):
        return WRITERS[case["genre"]](parse_puzzle(case["puzzle"]))
    return str(case.get("puzzlekit") or "")


def their_seconds(text: str, genre: str) -> float:
    start = time.perf_counter()
    puzzlekit.solve(text, genre.replace("-", ""), solver_options={"time_limit_sec": 20})
    return time.perf_counter() - start


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--most", type=int, help="puzzles a genre")
    arguments = parser.parse_args()
    cases = [case for case in read_cases(arguments.file) if their_text(case)]

    print("| Genre | Puzzles | cutgen, median ms | puzzlekit, median ms | Ratio | Target |")
    print("|---|---|---|---|---|---|")
    met = True
    for genre, target in TARGETS.items():
        chosen = [case for case in cases if case["genre"] == genre][: arguments.most]
        if not chosen:
            continue
        results, their_times = [], []
        # In turns, so that a slow moment of the machine falls on both alike.
        for first in range(0, len(chosen), TURN):
            turn = chosen[first : first + TURN]
            results += map(run, turn)
            their_times += (their_seconds(their_text(case), genre) for case in turn)
        ours, theirs = median(result.seconds for result in results), median(their_times)
        print(
            f"| {genre} | {len(chosen)} | {ours * 1000:.2f} | {theirs * 1000:.0f} "
            f"| {theirs / ours:.1f}x | {target}x |",
            flush=True,
        )
        met &= theirs / ours >= target and all(result.right for result in results)
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
