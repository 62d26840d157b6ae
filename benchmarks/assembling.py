"""Counting the pentominoes' 6x10 from their outlines, beside xcover on the bare exact cover."""

import resource
import sys
from itertools import product
from random import Random
from time import process_time

from cutgen.dissection.assembler import assemble
from cutgen.dissection.classics import CLASSICS
from cutgen.dissection.plane.figure import Figure
from cutgen.drawing.plane import Move

WIDTH, HEIGHT, SOLUTIONS = 10, 6, 2339
RUNS = 3
MOST_MEGABYTES = 1000
PENTOMINOES = {
    "F": ".##/##./.#.",
    "I": "#####",
    "L": "####/#...",
    "N": "###./..##",
    "P": "###/##.",
    "T": "###/.#./.#.",
    "U": "#.#/###",
    "V": "###/#../#..",
    "W": "#../##./.##",
    "X": ".#./###/.#.",
    "Y": "####/.#..",
    "Z": "##./.#./.##",
}


def scattered(figures, seed):
    random = Random(seed).random
    moves = (
        Move(300 * random(), 300 * random(), 360 * random(), 1, random() < 0.5) for _ in figures
    )
    return [figure.transformed(move) for figure, move in zip(figures, moves, strict=True)]


def ours(seed):
    pieces = CLASSICS["pentominoes"]().with_area(WIDTH * HEIGHT).pieces
    *pieces, target = scattered([*pieces, Figure.rectangle(WIDTH, HEIGHT)], seed)
    return assemble(pieces, target).count


def options_with_the_x_in_one_quadrant():
    options = set()
    for name, rows in PENTOMINOES.items():
        cells = [
            (x, y) for y, row in enumerate(rows.split("/")) for x, at in enumerate(row) if at == "#"
        ]
        for a, b, swap, left, top in product((1, -1), (1, -1), (0, 1), range(WIDTH), range(HEIGHT)):
            turned = [(a * y, b * x) if swap else (a * x, b * y) for x, y in cells]
            xs, ys = zip(*turned, strict=True)
            laid = sorted((x - min(xs) + left, y - min(ys) + top) for x, y in turned)
            is_image = name == "X" and (left + 1 >= WIDTH / 2 or top + 1 >= HEIGHT / 2)
            if not is_image and all(x < WIDTH and y < HEIGHT for x, y in laid):
                options.add((name, *(f"{x},{y}" for x, y in laid)))
    return [list(option) for option in sorted(options)]


def best_time(count):
    times = []
    for run in range(RUNS):
        start = process_time()
        if (found := count(run)) != SOLUTIONS:
            sys.exit(f"counted {found}, not {SOLUTIONS}")
        times.append(process_time() - start)
    return min(times)


def main():
    seconds = best_time(ours)
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    # Loaded only here, so that numba's memory is not counted as ours.
    from xcover import covers

    options = options_with_the_x_in_one_quadrant()
    peer = best_time(lambda _: sum(1 for _ in covers(options)))
    print(f"cutgen {seconds:.2f} s, {megabytes:.0f} MB; xcover {peer:.2f} s; {seconds / peer:.2f}x")
    if "--stomachion" in sys.argv:
        stomachion, start = CLASSICS["stomachion"](), process_time()
        *pieces, target = scattered([*stomachion.pieces, stomachion.home], 0)
        print(f"Stomachion: {assemble(pieces, target).count} in {process_time() - start:.0f} s")
    sys.exit(seconds > peer or megabytes > MOST_MEGABYTES)


if __name__ == "__main__":
    main()
