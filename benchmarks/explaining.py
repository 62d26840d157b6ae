"""How many puzzles of up to 100 cells `explain` finishes without nested what-ifs.

python benchmarks/explaining.py FILE.jsonl
"""

import sys
import time
from collections import Counter, defaultdict
from pathlib import Path
from statistics import median

from cases import read_cases

from cutgen.logic.explain.solving import Solve, grade
from cutgen.logic.formats import parse_puzzle
from cutgen.logic.solve.confirm import proven_solution

COLUMNS = ("easy", "medium", "hard", "beyond", "needs nesting")


def main(file: Path) -> int:
    grades: dict[str, Counter[str]] = defaultdict(Counter)
    seconds: dict[str, list[float]] = defaultdict(list)
    for case in read_cases(file):
        puzzle = parse_puzzle(case["puzzle"], case["id"])
        if puzzle.grid.size > 100 or case["verdict"] != "unique":
            continue
        start, solve = time.perf_counter(), Solve(puzzle)
        steps = list(solve.steps(nest=False))
        seconds[case["genre"]].append(time.perf_counter() - start)
        grades[case["genre"]][grade(steps) if solve.finished else "needs nesting"] += 1
        answer = puzzle.encode(proven_solution(puzzle))
        if solve.board.yes & ~answer or solve.board.no & answer:
            print(f"{case['id']}: a step contradicts the solution", file=sys.stderr)
            return 1

    print(f"| Genre | Puzzles | Finished | {' | '.join(map(str.capitalize, COLUMNS))} | Median s |")
    print("|---" * (len(COLUMNS) + 4) + "|")
    shares = {genre: 1 - count[COLUMNS[-1]] / count.total() for genre, count in grades.items()}
    for genre, count in sorted(grades.items()):
        counts = " | ".join(str(count[column]) for column in COLUMNS)
        print(
            f"| {genre} | {count.total()} | {shares[genre]:.1%} | {counts} "
            f"| {median(seconds[genre]):.2f} |"
        )
    return 0 if min(shares.values()) >= 0.9 else 1


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))
