"""Our time to generate a puzzle, beside Simon Tatham's generator of the matching grade.

    python benchmarks/beside_tatham.py [--count N] [GENRE ...]

It needs Debian's sgt-puzzles. Both sides are timed by the processor's clock, and compared by means.
"""

import argparse
import os
import resource
import shutil
import subprocess
import sys
import time
from typing import NamedTuple

from cutgen.logic.generate.request import generate
from cutgen.logic.genres import find_genre
from cutgen.logic.model.deduction import GRADES
from cutgen.logic.model.grid import Grid


class Rival(NamedTuple):
    program: str
    presets: tuple[str, str, str]
    """For our three grades, at the genre's default size."""
    target: int


RIVALS = {
    "akari": Rival("sgt-lightup", ("10x10b20s2d0", "10x10b20s2d1", "10x10b20s2d2"), 50),
    "masyu": Rival("sgt-pearl", ("10x10de", "10x10dt", "10x10dt"), 10),
    "slitherlink": Rival("sgt-loopy", ("10x10t0de", "10x10t0dn", "10x10t0dh"), 50),
    "sudoku": Rival("sgt-solo", ("3x3db", "3x3di", "3x3da"), 50),
}


def their_seconds(name: str, preset: str, count: int) -> float:
    program = shutil.which(name, path=os.pathsep.join([*os.get_exec_path(), "/usr/games"]))
    if program is None:
        sys.exit(f"{name} is not installed")
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    subprocess.run([program, "--generate", str(count), preset], capture_output=True, check=True)
    return (sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before) / count


def our_seconds(name: str, grade: str, count: int) -> float:
    genre, start = find_genre(name), time.process_time()
    for seed in range(count):
        generate(genre, Grid(*genre.default_size), grade, str(seed))
    return (time.process_time() - start) / count


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("genres", nargs="*", default=list(RIVALS))
    parser.add_argument("--count", type=int, default=30)
    arguments = parser.parse_args()

    print("| Genre | Grade | cutgen, ms | Beside | Its ms | Ratio | Target |")
    print("|---" * 7 + "|")
    met = True
    for genre in arguments.genres:
        program, presets, target = RIVALS[genre]
        for grade, preset in zip(GRADES, presets, strict=True):
            theirs = their_seconds(program, preset, arguments.count)
            ours = our_seconds(genre, grade, arguments.count)
            print(
                f"| {genre} | {grade} | {ours * 1000:.0f} | `{program} {preset}` "
                f"| {theirs * 1000:.0f} | {ours / theirs:.1f}x | {target}x |",
                flush=True,
            )
            met &= ours <= target * theirs
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
