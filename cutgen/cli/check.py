"""`cutgen check`: test-solve puzzles."""

from typing import Annotated

import typer

from cutgen.base.deadline import DEFAULT_TIME_LIMIT
from cutgen.cli.puzzle_flags import PUZZLE_HELP, AsJson, TimeLimit
from cutgen.cli.verdicts import Request, run_check


def check(
    puzzles: Annotated[list[str], typer.Argument(metavar="PUZZLE", help=PUZZLE_HELP)],
    as_json: AsJson = False,
    time_limit: TimeLimit = DEFAULT_TIME_LIMIT,
    spare: Annotated[bool, typer.Option("--spare", help="List the clues that can go.")] = False,
) -> None:
    """Prove that each puzzle has exactly one solution, or show what is wrong with it."""
    raise typer.Exit(run_check(Request(puzzles, as_json, time_limit, spare)))
