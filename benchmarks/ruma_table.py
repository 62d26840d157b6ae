"""Decide every Tchuka Ruma board up to 12 pits of 12, and race a plain depth-first search.

Each board gets a new solver, so no board profits from the endgames of another.
"""

import sys
import tracemalloc
from itertools import product
from time import process_time

from cutgen.designs.ruma.game.solver import Solver
from cutgen.designs.ruma.game.table import verdicts

SIZE = 12
PLAIN_SECONDS = 3.0
LEAST_SPEEDUP = 5
MOST_MEGABYTES = 1000


def plain_search(start):
    """Whether a start can be won, sowing seed by seed; None if that takes too long."""
    give_up = process_time() + PLAIN_SECONDS
    ruma, seen, stack = len(start), {start}, [start]
    visited = 0
    while stack:
        position = stack.pop()
        if not any(position):
            return True
        visited += 1
        if visited % 1000 == 0 and process_time() > give_up:
            return None
        for cell in range(ruma):
            if not position[cell]:
                continue
            pits = list(position)
            while True:
                hand, pits[cell] = pits[cell], 0
                for _ in range(hand):
                    cell = (cell + 1) % (ruma + 1)
                    if cell != ruma:
                        pits[cell] += 1
                if cell == ruma or pits[cell] == 1:
                    break
            if cell == ruma and (after := tuple(pits)) not in seen:
                seen.add(after)
                stack.append(after)
    return False


def solve(start):
    return Solver(len(start), sum(start)).solve(start) is not None


def timed(search, start):
    began = process_time()
    return search(start), process_time() - began


def peak_megabytes(start):
    tracemalloc.start()
    solve(start)
    return tracemalloc.get_traced_memory()[1] / 1e6


def main():
    starts = [(seeds,) * pits for pits, seeds in product(range(1, SIZE + 1), repeat=2)]
    ours = {start: timed(solve, start) for start in starts}
    plain = {start: timed(plain_search, start) for start in starts}
    both = [start for start in starts if plain[start][0] is not None]
    disagreements = sum(ours[start][0] != plain[start][0] for start in both)
    our_seconds = sum(ours[start][1] for start in both)
    plain_seconds = sum(plain[start][1] for start in both)
    speedup = plain_seconds / our_seconds
    table, table_seconds = timed(lambda size: list(verdicts(size, size)), SIZE)
    decided = sum(each.winnable is not None for each in table)
    slowest = max(starts, key=lambda start: ours[start][1])
    megabytes = peak_megabytes(slowest)

    print("| Tchuka Ruma, up to 12 pits of 12 | Measured | Target |\n|---|---|---|")
    print(f"| Boards decided | {decided} | {len(starts)} |")
    print(f"| CPU time of the whole table | {table_seconds:.1f} s | |")
    print(f"| Slowest board: {len(slowest)} pits of {slowest[0]} | {ours[slowest][1]:.2f} s | |")
    print(f"| Memory that it allocates | {megabytes:.0f} MB | under {MOST_MEGABYTES} MB |")
    print(f"| Boards that plain search finishes in {PLAIN_SECONDS:g} s each | {len(both)} | |")
    print(f"| On those: plain search, cutgen | {plain_seconds:.1f} s, {our_seconds:.2f} s | |")
    print(f"| Speed-up on those | {speedup:.1f}x | {LEAST_SPEEDUP}x |")
    print(f"| Verdicts that differ | {disagreements} | 0 |")
    met = decided == len(starts) and speedup >= LEAST_SPEEDUP and megabytes < MOST_MEGABYTES
    return 0 if met and not disagreements else 1


if __name__ == "__main__":
    sys.exit(main())
