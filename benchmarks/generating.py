"""Generate puzzles of every genre and grade on one core, beside `sgt-filling --generate`.

    python benchmarks/generating.py [--count N] [--keep DIR] [GENRE_OR_TWIN ...]

It needs Simon Tatham's puzzles (Debian's sgt-puzzles), and uses pzpr if that is installed.
Every puzzle is read back from its text, and must be unique, distinct and of its grade.
"""

import argparse
import math
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path
from statistics import median

from cutgen.base.errors import LimitError
from cutgen.base.storage import write_file
from cutgen.logic.batch.orders import Order, make_item
from cutgen.logic.batch.twins import TWINS
from cutgen.logic.explain import explain
from cutgen.logic.formats import parse_puzzle, to_toml
from cutgen.logic.genres import genre_names
from cutgen.logic.model.deduction import GRADES
from cutgen.logic.model.puzzle import Puzzle
from cutgen.logic.model.turns import fingerprint
from cutgen.logic.solve.confirm import proven_solution

sys.path.append(str(Path(__file__).parent.parent))
from tests.logic import pzpr

TARGETS = {("fillomino", "easy"): 50, "medium": 400, "hard": 1500}
TWIN_COUNT = 3


def reference_seconds() -> float:
    program = shutil.which("sgt-filling", path=os.pathsep.join([*os.get_exec_path(), "/usr/games"]))
    if program is None:
        sys.exit("sgt-filling is not installed")
    start = time.perf_counter()
    subprocess.run([program, "--generate", "100", "10x10"], capture_output=True, check=True)
    return (time.perf_counter() - start) / 100


def timed(order: Order, keep: Path | None) -> tuple[list[float], list[Puzzle]]:
    """The sorted times, where one that ran into the limit is infinite."""
    times, puzzles = [], []
    for number in range(1, order.count + 1):
        start = time.perf_counter()
        try:
            made = make_item(order, number, 0).puzzles
        except LimitError:
            times.append(math.inf)
            continue
        times.append(time.perf_counter() - start)
        for name, text in zip(order.file_names(number), map(to_toml, made), strict=True):
            puzzles.append(parse_puzzle(text))
            if keep:
                write_file(keep / name, text.encode())
    return sorted(times), puzzles


def sound(order: Order, puzzles: list[Puzzle]) -> bool:
    solved = [(puzzle, proven_solution(puzzle)) for puzzle in puzzles]
    known = [each for each in solved if each[0].genre.name in pzpr.GENRES and pzpr.is_installed()]
    return (
        len(set(map(fingerprint, puzzles))) == order.count * (2 if order.twins else 1)
        and (order.twins or all(explain(each).difficulty == order.difficulty for each in puzzles))
        and (not known or all(pzpr.accepts(known)))
    )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("genres", nargs="*", default=[*genre_names(), *TWINS])
    parser.add_argument("--count", type=int, default=20)
    parser.add_argument("--keep", type=Path, help="a folder for the puzzles")
    arguments = parser.parse_args()

    references, rows = [], []
    for genre in arguments.genres:
        references.append(reference_seconds())
        for grade in ("",) if genre in TWINS else GRADES:
            count = arguments.count if grade else TWIN_COUNT
            order = Order(genre, difficulty=grade or "medium", count=count)
            times, puzzles = timed(order, arguments.keep)
            givens = sum(len(each.layer("givens")) for each in puzzles) / max(1, len(puzzles))
            rows.append((genre, grade, times, givens, sound(order, puzzles)))
            print(genre, grade, file=sys.stderr, flush=True)

    # The reference varies from moment to moment, so every ratio is to its median.
    reference, met = median(references), True
    print(f"sgt-filling: {reference * 1000:.1f} ms. pzpr used: {pzpr.is_installed()}.\n")
    print("| Genre | Grade | Median s | 95th percentile s | Ratio | Givens | Sound |")
    print("|---" * 7 + "|")
    for genre, grade, times, givens, is_sound in rows:
        ratio, slow = median(times) / reference, times[math.ceil(0.95 * len(times)) - 1]
        print(
            f"| {genre} | {grade} | {median(times):.2f} | {slow:.2f} | {ratio:.0f}x "
            f"| {givens:.1f} | {'yes' if is_sound else 'NO'} |"
        )
        met &= is_sound and ratio <= TARGETS.get((genre, grade), TARGETS.get(grade, math.inf))
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
