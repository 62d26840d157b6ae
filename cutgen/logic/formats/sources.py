"""What a user may name as a puzzle: a file, a folder of them, or a link."""

import os
import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from cutgen.base.documents import read_text
from cutgen.base.errors import InputError
from cutgen.logic.formats.addresses import is_link
from cutgen.logic.formats.links import Warn, from_link
from cutgen.logic.formats.reading import from_toml
from cutgen.logic.model.puzzle import Puzzle


def parse_puzzle(text: str, source: str = "puzzle", warn: Warn | None = None) -> Puzzle:
    """The text of a puzzle file, or a link. Messages call it `source`."""
    return from_link(text, warn) if is_link(text) else from_toml(text, source)


def read_puzzle(source: str | Path, warn: Warn | None = None) -> Puzzle:
    """A file or a link. `warn` is told of anything doubtful that does not stop the reading."""
    if isinstance(source, str) and is_link(source) and not os.path.lexists(source):
        return from_link(source, warn)
    if _is_folder(Path(source)):
        count = len(_files_in(Path(source)))
        cause = "is a folder; name one puzzle in it" if count else "holds no .toml puzzle files"
        raise InputError(f"{source}: {cause}")
    return parse_puzzle(read_text(Path(source), warn=warn), str(source), warn)


def puzzle_sources(arguments: Iterable[str | Path]) -> list[str]:
    """Files and links, with each folder or wildcard replaced by its files.

    One that has none stays in the list, so that reading it says so and the others are still read.
    """
    return [each for name in map(str, arguments) for each in [*map(str, _expanded(name))] or [name]]


def _expanded(argument: str) -> list[Path]:
    if _is_folder(Path(argument)):
        return _files_in(Path(argument)) if argument else []
    if "*" in Path(argument).name and not is_link(argument):
        # Windows shells leave wildcards to the program.
        with suppress(OSError, ValueError):
            return sorted(Path(argument).parent.glob(Path(argument).name), key=_natural_order)
    return []


def _is_folder(path: Path) -> bool:
    try:
        return path.is_dir()
    except OSError:
        return False


def _files_in(folder: Path) -> list[Path]:
    """Without the hidden files and lock files that systems and editors leave."""
    try:
        files = [path for path in folder.iterdir() if path.suffix.lower() == ".toml"]
    except OSError:
        return []
    return sorted((path for path in files if path.name[0] not in ".~"), key=_natural_order)


def _natural_order(path: Path) -> tuple[str, str]:
    """2 before 10, as file managers list them."""
    return re.sub(r"[0-9]+", lambda digits: digits[0].zfill(20), path.name.lower()), path.name
