"""The default calendar beside City square, and the search for seeds that nothing was tuned to."""

import os
import subprocess
import sys
from statistics import median
from tempfile import TemporaryDirectory
from time import process_time

from cutgen.base.deadline import NO_DEADLINE
from cutgen.designs.calendar.puzzle.search import find_calendar

FIRST_SEED = 1001
MOST_RATIO, MOST_MEGABYTES = 10, 1000


def cost(design: str) -> tuple[float, float]:
    """The CPU seconds and the megabytes of the whole command."""
    with TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "cutgen", "make", design, "-o", folder]
        _, status, usage = os.wait4(subprocess.Popen(command, stdout=subprocess.DEVNULL).pid, 0)
    if status:
        sys.exit(f"cutgen make {design} failed")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1000


def main(seeds: int = 30, runs: int = 3) -> int:
    village = min(cost("city-square") for _ in range(runs))[0]
    seconds, megabytes = min(cost("calendar") for _ in range(runs))
    ratio = seconds / village
    print(
        f"calendar {seconds:.1f} s, city-square {village:.1f} s: {ratio:.1f}x, {megabytes:.0f} MB"
    )
    times, found = [], []
    for seed in range(FIRST_SEED, FIRST_SEED + seeds):
        start = process_time()
        found.append(find_calendar(seed, NO_DEADLINE))
        times.append(process_time() - start)
    print(f"search for {seeds} seeds: median {median(times):.1f} s, longest {max(times):.1f} s")
    boards, sets = {each.board for each in found}, {each.pieces for each in found}
    print(f"different boards: {len(boards)}; different sets of pieces: {len(sets)}")
    fewest, most = (median(end(each.counts.values()) for each in found) for end in (min, max))
    print(f"median solutions of the hardest date: {fewest:g}; of the easiest: {most:g}")
    return int(ratio > MOST_RATIO or megabytes > MOST_MEGABYTES)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
