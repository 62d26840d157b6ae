"""Writing files so that a failure or Ctrl-C never leaves half of one or harms an earlier one."""

import errno
import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from cutgen.base.errors import InputError


def write_file(path: Path, content: bytes) -> None:
    write_files({path: content})


def write_files(files: Mapping[Path, bytes]) -> None:
    """Write every file beside its place first, and only then move them all in."""
    drafts: dict[Path, Path] = {}
    try:
        for path, content in files.items():
            if path.is_dir():
                raise IsADirectoryError(errno.EISDIR, "a folder has that name")
            _make_folder(path.parent)
            drafts[path] = path.with_name(f".cutgen-{os.urandom(6).hex()}.part")
            with drafts[path].open("xb") as draft:
                draft.write(content)
                draft.flush()
                os.fsync(draft.fileno())
        for path, draft_path in drafts.items():
            draft_path.replace(path)
    except OSError as error:
        raise InputError(f"{path}: cannot be written: {describe_failure(error)}") from None
    finally:
        for draft_path in drafts.values():
            with suppress(OSError):
                draft_path.unlink()


def describe_failure(error: OSError) -> str:
    return (error.strerror or str(error)).lower()


def _make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except FileExistsError:
        raise NotADirectoryError(errno.ENOTDIR, "its folder's name is taken by a file") from None
