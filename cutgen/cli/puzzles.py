"""What the commands for logic puzzles share."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from shutil import get_terminal_size
from textwrap import fill
from typing import Annotated

import typer

from cutgen.base.errors import CutgenError, InputError, OptionError
from cutgen.base.kinds import Choice
from cutgen.cli.console import Exit, exit_code, report
from cutgen.logic.formats import is_link
from cutgen.logic.grid import Grid
from cutgen.logic.puzzle import Mark, Puzzle

PUZZLE_HELP = "A puzzle file, a folder of them, or a puzz.link link in quotes."


def _positive(seconds: float) -> float:
    if not seconds > 0:
        raise OptionError("time-limit", f"must be more than 0 seconds, not {seconds:g}")
    return seconds


PuzzleArgument = Annotated[str, typer.Argument(metavar="PUZZLE", help=PUZZLE_HELP)]
TimeLimit = Annotated[
    float, typer.Option(metavar="SECONDS", callback=_positive, help="For each puzzle.")
]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object for each puzzle.")]
Paper = Annotated[str, typer.Option(metavar="a4|letter", help="The paper of a PDF.")]
Mono = Annotated[bool, typer.Option("--mono", help="Draw in black and grey.")]


def for_each(sources: Iterable[str], work: Callable[[str], None]) -> None:
    """Go on past those that fail, and end with the highest exit code."""
    worst = Exit.GOOD
    for source in sources:
        try:
            work(source)
        except CutgenError as error:
            report(error)
            worst = max(worst, exit_code(error))
    raise typer.Exit(worst)


@contextmanager
def naming(source: str) -> Iterator[None]:
    """Put a puzzle's name before any error about it."""
    try:
        yield
    except OptionError:
        raise
    except CutgenError as error:
        raise type(error)(f"{source}: {error}") from None


def chosen(option: str, text: str, choices: Iterable[str]) -> str:
    try:
        return Choice(tuple(choices)).read(text)
    except InputError as error:
        raise OptionError(option, str(error)) from None


def say(text: str, marker: str = "") -> None:
    """A paragraph, which hangs beside its marker. Only for a terminal are its lines broken."""
    width = get_terminal_size((10**6, 24)).columns - 1
    hanging = " " * len(marker)
    print(fill(text, width, initial_indent=marker, subsequent_indent=hanging), flush=True)


def kind_of(puzzle: Puzzle) -> str:
    return f"{puzzle.genre.title} {puzzle.grid.width}x{puzzle.grid.height}"


def file_stem(source: str, puzzle: Puzzle) -> str:
    """A name for what is made from a puzzle."""
    if is_link(source):
        return f"{puzzle.genre.name}-{puzzle.grid.width}x{puzzle.grid.height}"
    return Path(source).stem


def mark_as_json(mark: Mark, grid: Grid) -> dict[str, str]:
    line = "C" if mark.layer in ("top", "bottom") else "R"
    at = f"{line}{mark.place + 1}" if mark.outside else grid.name(mark.place)
    return {"key": mark.layer, "at": at, "value": mark.text}
