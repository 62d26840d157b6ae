"""Writing files so that a failure or Ctrl-C never leaves half of one or harms an earlier one."""

import errno
import os
import shutil
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from cutgen.base.errors import InputError


def write_file(path: Path, content: bytes) -> None:
    write_files({path: content})


def write_files(files: Mapping[Path, bytes]) -> None:
    """Write every file beside its place first, then move them all in, or else none."""
    drafts = {path: _spare_name(path) for path in files}
    backups = {path: _spare_name(path) for path in files}
    moved: list[Path] = []
    try:
        for path, content in files.items():
            _write_draft(path, drafts[path], content)
            if len(files) > 1 and path.is_file():
                shutil.copy2(path, backups[path])
        for path, draft in drafts.items():
            draft.replace(path)
            moved.append(path)
    except OSError as error:
        raise InputError(f"{path}: cannot be written: {describe_failure(error)}") from None
    except ValueError:
        raise InputError(f"{str(path)!r}: cannot be written: no file can have that name") from None
    finally:
        # Windows cannot replace a PDF that is open, and a new DXF must not lie beside the old one.
        if len(moved) < len(files):
            for each in moved:
                _restore(each, backups[each])
        for spare in (*drafts.values(), *backups.values()):
            with suppress(OSError, ValueError):
                spare.unlink()


def describe_failure(error: OSError) -> str:
    return (error.strerror or str(error)).lower()


def _spare_name(path: Path) -> Path:
    return path.parent / f".cutgen-{os.urandom(6).hex()}.part"


def _write_draft(path: Path, draft: Path, content: bytes) -> None:
    if path.is_dir():
        raise IsADirectoryError(errno.EISDIR, "a folder has that name")
    _make_folder(path.parent)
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


def _make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except FileExistsError:
        raise NotADirectoryError(errno.ENOTDIR, "its folder's name is taken by a file") from None
