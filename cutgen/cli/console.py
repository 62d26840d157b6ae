"""What all commands share: exit codes, and the messages that go to standard error."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from enum import IntEnum

from cutgen.base.errors import CutgenError, LimitError, OptionError, ProofError


class Exit(IntEnum):
    """With several inputs, the highest is returned."""

    GOOD = 0
    BAD_VERDICT = 1
    BAD_INPUT = 2
    UNDECIDED = 3


def exit_code(error: CutgenError) -> Exit:
    if isinstance(error, LimitError):
        return Exit.UNDECIDED
    return Exit.BAD_VERDICT if isinstance(error, ProofError) else Exit.BAD_INPUT


def report(error: CutgenError) -> None:
    dashes = "--" if isinstance(error, OptionError) else ""
    print(f"error: {dashes}{error}", file=sys.stderr)


def warn(message: str) -> None:
    print(f"warning: {message}", file=sys.stderr)


def show_progress(done: int, total: int, what: str) -> None:
    """One line that rewrites itself on a terminal; elsewhere, a line for each tenth of the work."""
    message = f"[{done}/{total}] {what}"
    if sys.stderr.isatty():
        print(f"{message if done < total else '':<79.79}", end="\r", file=sys.stderr, flush=True)
    elif done * 10 // total > (done - 1) * 10 // total:
        print(message, file=sys.stderr, flush=True)


@contextmanager
def stage(what: str) -> Iterator[None]:
    """On a terminal, say what is going on while it does, for work that has no steps to count."""
    if sys.stderr.isatty():
        print(f"{what}...", end="\r", file=sys.stderr, flush=True)
    try:
        yield
    finally:
        clear_progress()


def clear_progress() -> None:
    """Call before printing a result while progress is showing."""
    if sys.stderr.isatty():
        print(" " * 79, end="\r", file=sys.stderr, flush=True)
