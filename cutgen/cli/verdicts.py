"""The work of `cutgen check`, which needs no Typer and so can start at once."""

import json
import re
from collections import Counter
from time import perf_counter
from typing import NamedTuple

from cutgen.base.deadline import DEFAULT_TIME_LIMIT, Deadline
from cutgen.base.errors import InputError, LimitError
from cutgen.cli.console import Exit, clear_progress, report, show_progress, warn
from cutgen.cli.puzzles import kind_of, mark_as_json
from cutgen.cli.sketch import sketch
from cutgen.logic.confirm import confirm
from cutgen.logic.formats import puzzle_sources, read_puzzle, solution_rows
from cutgen.logic.puzzle import Puzzle, Solution

_VERDICTS = {
    "unique": (Exit.GOOD, "it has exactly one solution"),
    "multiple": (Exit.BAD_VERDICT, "it has more than one solution"),
    "none": (Exit.BAD_VERDICT, "it has no solution"),
    "unknown": (Exit.UNDECIDED, "time or memory ran out; try a longer --time-limit"),
    "invalid": (Exit.BAD_INPUT, "it could not be read"),
}


class Request(NamedTuple):
    puzzles: list[str]
    as_json: bool = False
    time_limit: float = DEFAULT_TIME_LIMIT
    spare: bool = False


class _Result(NamedTuple):
    source: str
    verdict: str
    seconds: float
    puzzle: Puzzle | None = None
    solutions: tuple[Solution, ...] = ()
    error: str = ""


def plain_request(words: list[str]) -> Request | None:
    """Read an everyday command line. Help, mistakes and rarer spellings are left to Typer."""
    request, rest = Request([]), iter(words)
    for word in rest:
        if word == "--json":
            request = request._replace(as_json=True)
        elif word == "--time-limit" and re.fullmatch(r"[1-9][0-9]*", seconds := next(rest, "")):
            request = request._replace(time_limit=float(seconds))
        elif word.startswith("-"):
            return None
        else:
            request.puzzles.append(word)
    return request if request.puzzles else None


def run_check(request: Request) -> Exit:
    puzzles, as_json, time_limit, spare = request
    sources = puzzle_sources(puzzles)
    several = len(sources) > 1
    tally: Counter[str] = Counter()
    for done, source in enumerate(sources, 1):
        deadline = Deadline(time_limit)
        result = _judge(source, deadline)
        tally[result.verdict] += 1
        clear_progress()
        if result.error:
            report(InputError(result.error))
        if as_json:
            _print_json(result, spare, deadline)
        else:
            _print_verdict(result, spare, deadline, with_solution=not several)
        if several:
            show_progress(done, len(sources), "checked")
    if several and not as_json:
        counts = ", ".join(f"{tally[each]} {each}" for each in _VERDICTS if tally[each])
        print(f"{len(sources)} puzzles: {counts}")
    return max(_VERDICTS[verdict][0] for verdict in tally)


def _judge(source: str, deadline: Deadline) -> _Result:
    start = perf_counter()
    try:
        puzzle = read_puzzle(source, warn)
    except InputError as error:
        return _Result(source, "invalid", perf_counter() - start, error=str(error))
    outcome = confirm(puzzle, deadline)
    return _Result(source, outcome.verdict, perf_counter() - start, puzzle, outcome.solutions)


def _print_json(result: _Result, spare: bool, deadline: Deadline) -> None:
    puzzle = result.puzzle
    record: dict[str, object] = {
        "source": result.source,
        "genre": puzzle and puzzle.genre.name,
        "verdict": result.verdict,
        "solution": None,
        "seconds": round(result.seconds, 6),
    }
    if result.error:
        record["error"] = result.error
    if spare:
        record["spare"] = None
    if puzzle and result.verdict == "unique":
        record["solution"] = solution_rows(puzzle, result.solutions[0])
        if spare:
            record["spare"] = _spare_as_json(result.source, puzzle, deadline)
    print(json.dumps(record), flush=True)


def _spare_as_json(source: str, puzzle: Puzzle, deadline: Deadline) -> object:
    from cutgen.logic.diagnose import spare_marks

    try:
        return [mark_as_json(mark, puzzle.grid) for mark in spare_marks(puzzle, deadline)]
    except LimitError as error:
        warn(f"{source}: {error} before the spare clues were found")
        return None


def _print_verdict(result: _Result, spare: bool, deadline: Deadline, with_solution: bool) -> None:
    puzzle, verdict = result.puzzle, result.verdict
    if puzzle is None:
        return
    details = f"{kind_of(puzzle)}, {result.seconds:.3f} s"
    print(f"{result.source}: {verdict}: {_VERDICTS[verdict][1]} ({details})", flush=True)
    if verdict == "unique" and with_solution:
        print("", *sketch(puzzle, result.solutions[0]), sep="\n", flush=True)
    if verdict in ("multiple", "none") or (verdict == "unique" and spare):
        from cutgen.cli.diagnosis import diagnose

        diagnose(puzzle, result.solutions, deadline)
