"""Shapes: how many outlines give a puzzle, whether it holds up, and what it costs.

python benchmarks/shapes.py sweep|dead-ends|speed [--every N] [--seed N] [--pieces N]
"""

import argparse
import os
import subprocess
import sys
import tempfile
from itertools import product
from pathlib import Path
from statistics import median
from time import process_time

import shapely

sys.path.insert(0, str(Path(__file__).parent.parent))

from cutgen.base.errors import CutgenError
from cutgen.base.options import read_options
from cutgen.designs.make import make
from cutgen.designs.shape import DESIGN
from cutgen.designs.shape.puzzle import cut_up
from cutgen.designs.shape.subject import read_subject
from cutgen.dissection.assembler import assemble
from cutgen.dissection.cutting.seams import area_of
from cutgen.dissection.difficulty import dead_ends
from cutgen.dissection.names import OUTLINES
from cutgen.dissection.plane.figure import Figure
from cutgen.drawing.geometry import to_polygon
from tests.outlines import outlines, uploaded

WORDS = ("A", "8", "Mia", "OTTO", "Zoë", "Jürgen", "I love you")
GRADES, CUTS = ("easy", "medium", "hard"), ("round", "straight")
MOST_DEAD_ENDS = 200


def subjects(seed: int) -> dict[str, dict[str, object]]:
    drawn = {name: {"outline": uploaded(area, name)} for name, area in outlines(seed).items()}
    named = {name: {"outline": name} for name in OUTLINES}
    return drawn | named | {f"'{text}'": {"text": text} for text in WORDS}


def sweep(asked: argparse.Namespace) -> None:
    """The cuts take turns, so that every outline and every grade meets both."""
    cases = list(enumerate(product(subjects(asked.seed).items(), GRADES)))[:: asked.every]
    errors, counts, times = [], [], []
    for number, ((name, given), grade) in cases:
        choices = {"difficulty": grade, "cuts": CUTS[number % 2], "pieces": asked.pieces}
        choices["layout"] = asked.layout
        given, start = given | choices | {"seed": asked.seed}, process_time()
        try:
            job = make(DESIGN, given)
            job.cut_files  # noqa: B018
        except CutgenError as error:
            print(f"{name} {grade} {choices['cuts']}: {type(error).__name__}: {error}", flush=True)
            continue
        times.append(process_time() - start)
        del given["layout"]
        options = read_options(DESIGN.options, given)
        puzzle, kit = cut_up(read_subject(options), options), job.product.kits[0]
        outline, placed = puzzle.subject.figure, puzzle.dissection.pieces
        # From the parts that are cut, where the kit says how they go together.
        laid = [part.transformed(move) for part, move in zip(kit.parts, kit.assembly, strict=False)]
        areas = [to_polygon(part.outline, part.holes) for part in laid]
        areas = areas or [area_of(piece, 0.002) for piece in placed]
        union = shapely.union_all([area.buffer(0.003, join_style="mitre") for area in areas])
        errors.append(union.boundary.hausdorff_distance(area_of(outline, 0.002).boundary))
        if len(placed) <= 8:
            loose = [Figure.of(part.outline, part.holes) for part in kit.parts[: len(placed)]]
            counts.append(assemble(loose, outline, use_lattice=False, most=3).count)
        if asked.verbose or errors[-1] > 0.02 or (len(placed) <= 8 and counts[-1] != 1):
            measures = f"{puzzle.subject.side:.0f} mm, {times[-1]:.1f} s, {errors[-1]:.3f} mm off"
            print(f"{name} {grade} {choices['cuts']}: {measures}, {counts[-1:]}", flush=True)
    print(f"{len(times)} of {len(cases)} gave a puzzle that passed preflight")
    print(f"CPU: median {median(times):.1f} s, most {max(times):.1f} s")
    print(f"The union is at most {max(errors):.4f} mm off the outline")
    print(f"Up to 8 pieces, the geometric assembler counts 1 in {counts.count(1)} of {len(counts)}")


def difficulty(asked: argparse.Namespace) -> None:
    chosen = list(subjects(asked.seed).values())[:: asked.every]
    for grade in GRADES:
        counts = []
        for number, given in enumerate(chosen):
            choices = {"difficulty": grade, "cuts": CUTS[number % 2], "pieces": asked.pieces or 8}
            options = read_options(DESIGN.options, given | choices | {"seed": asked.seed})
            puzzle = cut_up(read_subject(options), options)
            pieces, outline = puzzle.dissection.pieces, puzzle.subject.figure
            counts.append(dead_ends(pieces, outline, most=MOST_DEAD_ENDS))
        print(f"{grade}: median {median(counts)} of {sorted(counts)}", flush=True)


def speed(asked: argparse.Namespace) -> None:
    commands = ["city-square", "shape"]
    commands += [
        f"shape heart --pieces 40 --difficulty {grade} --cuts {cuts}"
        for grade, cuts in list(product(GRADES, CUTS))[:: asked.every]
    ]
    times = []
    for command in commands:
        with tempfile.TemporaryDirectory() as folder:
            words = [sys.executable, "-m", "cutgen", "make", *command.split(), "-o", folder]
            _, status, used = os.wait4(subprocess.Popen(words, stdout=subprocess.DEVNULL).pid, 0)
        times.append(used.ru_utime + used.ru_stime)
        cost = f"{times[-1]:.1f} s, {times[-1] / times[0]:.1f}x, {used.ru_maxrss / 1024:.0f} MB"
        print(f"make {command}: {'failed' if status else cost}", flush=True)


if __name__ == "__main__":
    tasks = {"sweep": sweep, "dead-ends": difficulty, "speed": speed}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("task", choices=tasks)
    parser.add_argument("--every", type=int, default=1, help="Take only every Nth case.")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--pieces", type=int)
    parser.add_argument("--layout", default="separate")
    parser.add_argument("--verbose", action="store_true")
    arguments = parser.parse_args()
    tasks[arguments.task](arguments)
