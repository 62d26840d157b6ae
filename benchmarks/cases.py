"""Check every puzzle of a case file against its known verdict and solution, and time it.

    python benchmarks/cases.py FILE.jsonl [--every N] [--genre NAME] [--most-cells N]

Each line of the file is an object with `id`, `puzzle`, `verdict` and `solution`.
"""

import argparse
import json
import statistics
import sys
import time
from collections import defaultdict
from pathlib import Path
from typing import Any, NamedTuple

from cutgen.base.deadline import DEFAULT_TIME_LIMIT, Deadline
from cutgen.logic.formats import parse_puzzle, solution_rows
from cutgen.logic.kinds.regions import Regions
from cutgen.logic.model.puzzle import Puzzle
from cutgen.logic.solve.confirm import confirm

LARGE = 400


class Result(NamedTuple):
    name: str
    seconds: float
    decided: bool
    right: bool


def read_cases(file: Path) -> list[dict[str, Any]]:
    return [json.loads(line) for line in file.read_text(encoding="utf-8").splitlines()]


def run(case: dict[str, Any]) -> Result:
    """Timed from the puzzle's text to its proven verdict."""
    start = time.perf_counter()
    puzzle = parse_puzzle(case["puzzle"], case["id"])
    outcome = confirm(puzzle, Deadline(DEFAULT_TIME_LIMIT))
    seconds = time.perf_counter() - start
    right = outcome.verdict == case["verdict"]
    if right and outcome.verdict == "unique":
        found, wanted = solution_rows(puzzle, outcome.solutions[0]), case["solution"]
        right = found == wanted or (
            isinstance(puzzle.genre.answer, Regions) and same_regions(puzzle, found, wanted)
        )
    return Result(case["id"], seconds, outcome.verdict != "unknown", right)


def same_regions(puzzle: Puzzle, *solutions: list[str]) -> bool:
    return len({puzzle.grid.numbered_patches(" ".join(rows).split()) for rows in solutions}) == 1


def peak_megabytes() -> float:
    if sys.platform == "win32":
        return float("nan")
    import resource

    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak / (2**20 if sys.platform == "darwin" else 2**10)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--every", type=int, default=1, help="run only every Nth case")
    parser.add_argument("--genre")
    parser.add_argument("--most-cells", type=int, default=10_000)
    parser.add_argument("--verdicts-only", action="store_true", help="let no speed target fail")
    arguments = parser.parse_args()

    groups: dict[tuple[bool, str], list[Result]] = defaultdict(list)
    for case in read_cases(arguments.file)[:: arguments.every]:
        size = parse_puzzle(case["puzzle"], case["id"]).grid.size
        if size <= arguments.most_cells and arguments.genre in (None, case["genre"]):
            result = run(case)
            groups[size > LARGE, case["genre"]].append(result)
            if result.seconds > 2 or not result.right:
                print(result, file=sys.stderr, flush=True)

    print("| Genre | Cells | Puzzles | Right | Within 5 s | Median ms | Slowest s |")
    print("|---|---|---|---|---|---|---|")
    for (large, genre), results in sorted(groups.items()):
        times = [result.seconds for result in results]
        print(
            f"| {genre} | {'over' if large else 'up to'} {LARGE} | {len(results)} "
            f"| {sum(result.right for result in results)} | {sum(each <= 5 for each in times)} "
            f"| {statistics.median(times) * 1000:.1f} | {max(times):.2f} |"
        )
    print(f"\nPeak memory: {peak_megabytes():.0f} MB")

    small = [result for (large, _), each in groups.items() if not large for result in each]
    larger = [result for (large, _), each in groups.items() if large for result in each]
    right = all(each.right for each in small) and all(each.right for each in larger if each.decided)
    quick = (
        sum(each.seconds <= 5 for each in small) >= 0.995 * len(small)
        and sum(each.decided for each in larger) >= 0.9 * len(larger)
        and not peak_megabytes() > 1024
    )
    return 0 if right and (quick or arguments.verdicts_only) else 1


if __name__ == "__main__":
    sys.exit(main())
