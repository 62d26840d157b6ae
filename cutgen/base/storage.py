"""The one place that writes files. Nothing that a user made is lost, even by Ctrl-C."""

import os
import re
import shutil
import stat
import unicodedata
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from itertools import chain, count
from pathlib import Path

from cutgen.base.documents import read_text
from cutgen.base.errors import InputError, describe_failure

_DRAWING = re.compile(r"<|%PDF|\d{1,4}\s*\n")
# A line of TOML, however broken the rest may be, a puzzle's link, or a Sudoku on one line.
_TYPED = re.compile(
    r"""(?m)^[^\S\n]*["']?([\w-]+["']?[^\S\n]*=|(?=\S*[1-9])[\dA-G._*-]{16})"""
    r"|://|[a-z]/(\w+/)?\d+/\d+/"
)


class Writer:
    """The files of one run. `inputs` are what the run reads; a link among them does no harm."""

    def __init__(self, inputs: Iterable[str | Path] = ()) -> None:
        self._inputs = {_identity(each) for each in inputs} - {None}
        self._written: set[str] = set()

    def unused(self, path: Path) -> Path:
        """The path, or `NAME-2` and so on where this run has written to it already."""
        others = (path.with_stem(f"{path.stem}-{number}") for number in count(2))
        with _blaming(path):
            return next(
                each for each in chain([path], others) if _folded(each) not in self._written
            )

    def check(self, *paths: Path) -> None:
        """Refuse, before any costly work, the places that no new content may go to."""
        for path in paths:
            with _blaming(path):
                _check_folder(path.parent)
                self._check_replaceable(path)

    def check_folders(self, *folders: Path) -> None:
        """The same, where the files' names are not known yet."""
        for folder in folders:
            with _blaming(folder):
                _check_folder(folder)

    def write(self, files: Mapping[Path, bytes], lossless: Collection[Path] = ()) -> list[Path]:
        """Write all of the files or none, and return those that replaced an earlier one.

        `lossless` are the paths whose new content is known to keep all that the old one held.
        """
        names, due = set(), {}
        for path, content in files.items():
            with _blaming(path):
                if (name := _folded(path)) in names or name in self._written:
                    raise InputError("another file of this run has that name")
                names.add(name)
                try:
                    _check_folder(path.parent)
                    self._check_replaceable(path, path in lossless)
                    due[path] = content
                except InputError:
                    if not (path.is_file() and path.read_bytes() == content):
                        raise
        replaced = [path for path in due if path.exists()]
        _write_all(due)
        self._written |= names
        return replaced

    def _check_replaceable(self, path: Path, lossless: bool = False) -> None:
        if path.is_dir():
            raise InputError("a folder has that name")
        if not path.exists():
            return
        if not path.is_file():
            cause = "it is not an ordinary file"
        elif not (path.stat().st_mode & stat.S_IWUSR and os.access(path, os.W_OK)):
            cause = "it is read-only"
        elif lossless:
            return
        elif _identity(path) in self._inputs:
            cause = "it is an input of this command"
        elif _is_document(path):
            cause = "it holds a puzzle, a recipe or settings"
        else:
            return
        raise InputError(f"{cause}, so it is kept; choose another name or folder, or move it")


def write_file(path: Path, content: bytes) -> list[Path]:
    return write_files({path: content})


def write_files(files: Mapping[Path, bytes]) -> list[Path]:
    return Writer().write(files)


def _identity(path: str | Path) -> tuple[int, int] | None:
    """The same under every name that a file has."""
    try:
        found = Path(path).stat()
    except (OSError, ValueError):
        return None
    return found.st_dev, found.st_ino


def _folded(path: Path) -> str:
    """Equal for names that Windows or macOS would take for one."""
    return unicodedata.normalize("NFC", os.path.realpath(path)).casefold()


def _is_document(path: Path) -> bool:
    """Whatever its name, since puzzles and presets are read under any."""
    if path.suffix.lower() == ".toml":
        return path.stat().st_size > 0
    try:
        text = read_text(path).lstrip()
    except InputError:
        return False
    return not _DRAWING.match(text) and bool(_TYPED.search(text))


@contextmanager
def _blaming(path: Path) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError(f"{path}: cannot be written: {error}") from None
    except OSError as error:
        raise InputError(f"{path}: cannot be written: {describe_failure(error)}") from None
    except ValueError:
        raise InputError(f"{str(path)!r}: cannot be written: no file can have that name") from None


def _check_folder(folder: Path) -> None:
    nearest = next(each for each in (folder, *folder.absolute().parents) if each.exists())
    if not nearest.is_dir():
        raise InputError("a file has the name of its folder")
    if not os.access(nearest, os.W_OK):
        raise InputError("its folder is read-only")


def _write_all(files: Mapping[Path, bytes]) -> None:
    """Write every file beside its place first, then move them all in, or else none."""
    drafts = {path: _spare_name(path) for path in files}
    backups = {path: _spare_name(path) for path in files}
    moved: list[Path] = []
    try:
        for path, content in files.items():
            with _blaming(path):
                _write_draft(drafts[path], content)
                if len(files) > 1 and path.is_file():
                    shutil.copy2(path, backups[path])
        for path, draft in drafts.items():
            with _blaming(path):
                draft.replace(path)
            moved.append(path)
    finally:
        # Windows cannot replace a PDF that is open, and a new DXF must not lie beside the old one.
        if len(moved) < len(files):
            for each in moved:
                _restore(each, backups[each])
        for spare in (*drafts.values(), *backups.values()):
            with suppress(OSError, ValueError):
                spare.unlink()


def _spare_name(path: Path) -> Path:
    return path.parent / f".cutgen-{os.urandom(6).hex()}.part"


def _write_draft(draft: Path, content: bytes) -> None:
    draft.parent.mkdir(parents=True, exist_ok=True)
    with draft.open("xb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())


def _restore(path: Path, backup: Path) -> None:
    with suppress(OSError):
        if backup.exists():
            backup.replace(path)
        else:
            path.unlink()
