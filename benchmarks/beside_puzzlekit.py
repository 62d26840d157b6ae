"""Our time to solve and prove unique, beside puzzlekit's time to a first solution.

    pip install puzzlekit
    python benchmarks/beside_puzzlekit.py FILE.jsonl [--most N]

It runs the cases that carry puzzlekit's input text under the key `puzzlekit`.
"""

import argparse
import sys
import time
from pathlib import Path
from statistics import median

import puzzlekit
from cases import read_cases, run

TARGETS = {"heyawake": 20, "lits": 7, "nurikabe": 75, "snake": 12}
TURN = 10


def their_seconds(text: str, genre: str) -> float:
    start = time.perf_counter()
    puzzlekit.solve(text, genre, solver_options={"time_limit_sec": 20})
    return time.perf_counter() - start


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--most", type=int, help="puzzles a genre")
    arguments = parser.parse_args()
    cases = [case for case in read_cases(arguments.file) if case.get("puzzlekit")]

    print("| Genre | Puzzles | cutgen, median ms | puzzlekit, median ms | Ratio | Target |")
    print("|---|---|---|---|---|---|")
    met = True
    for genre, target in TARGETS.items():
        chosen = [case for case in cases if case["genre"] == genre][: arguments.most]
        results, their_times = [], []
        # In turns, so that a slow moment of the machine falls on both alike.
        for first in range(0, len(chosen), TURN):
            turn = chosen[first : first + TURN]
            results += map(run, turn)
            their_times += (their_seconds(case["puzzlekit"], genre) for case in turn)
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
