"""`cutgen check` on one small file, as a whole process, beside Python loading its two libraries."""

import subprocess
import sys
from statistics import median
from time import perf_counter

from cutgen.base.templates import shipped

RUNS = 21
TARGET = 2.0


def seconds(arguments):
    start = perf_counter()
    subprocess.run([sys.executable, *arguments], check=True, stdout=subprocess.DEVNULL)
    return perf_counter() - start


def main():
    check = ["-m", "cutgen", "check", str(shipped("puzzles")["heyawake"])]
    commands = {
        'python -c "import typer, pysat.solvers"': ["-c", "import typer, pysat.solvers"],
        "cutgen check heyawake.toml": check,
        "cutgen check heyawake.toml --json": [*check, "--json"],
    }
    # Taken in turns, so that a busy moment slows them all alike.
    rounds = [[seconds(arguments) for arguments in commands.values()] for _ in range(RUNS)]
    medians = [median(times) for times in zip(*rounds, strict=True)]
    print("| Command | Median | Ratio |\n|---|---|---|")
    for name, time in zip(commands, medians, strict=True):
        print(f"| `{name}` | {time * 1000:.0f} ms | {time / medians[0]:.2f} |")
    return max(medians) > TARGET * medians[0]


if __name__ == "__main__":
    sys.exit(main())
