import errno
import os
from itertools import count
from pathlib import Path

import pytest

from cutgen.base.errors import InputError
from cutgen.base.storage import write_file, write_files

EARLIER = {"a.dxf": b"old cut", "c.pdf": b"old pages"}
FAILURES = [
    (OSError(errno.ENOSPC, "No space left"), InputError),
    (KeyboardInterrupt(), KeyboardInterrupt),
]


@pytest.fixture
def job(tmp_path):
    for name, content in EARLIER.items():
        (tmp_path / name).write_bytes(content)
    return {tmp_path / name: b"new" for name in ("a.dxf", "b.svg", "c.pdf")}


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}


def test_files_replace_earlier_ones_and_leave_no_drafts(job, tmp_path):
    write_files(job)
    assert contents(tmp_path) == {"a.dxf": b"new", "b.svg": b"new", "c.pdf": b"new"}


def test_missing_folders_are_made(tmp_path):
    write_file(tmp_path / "Größe" / "deep" / "a.dxf", b"line\nline")
    assert contents(tmp_path / "Größe" / "deep") == {"a.dxf": b"line\nline"}


@pytest.mark.parametrize(("failure", "raised"), FAILURES)
@pytest.mark.parametrize("written", range(3))
def test_a_failure_while_writing_changes_nothing(
    job, tmp_path, monkeypatch, failure, raised, written
):
    calls = count()

    def fsync(descriptor):
        if next(calls) == written:
            raise failure

    monkeypatch.setattr(os, "fsync", fsync)
    with pytest.raises(raised):
        write_files(job)
    assert contents(tmp_path) == EARLIER


@pytest.mark.parametrize(("failure", "raised"), FAILURES)
def test_a_file_held_by_a_viewer_leaves_the_earlier_job_whole(
    job, tmp_path, monkeypatch, failure, raised
):
    move = Path.replace

    def replace(draft, target):
        if target.name == "c.pdf":
            raise failure
        return move(draft, target)

    monkeypatch.setattr(Path, "replace", replace)
    with pytest.raises(raised):
        write_files(job)
    assert contents(tmp_path) == EARLIER


def test_a_folder_in_the_way_stops_the_whole_job(job, tmp_path):
    (tmp_path / "b.svg").mkdir()
    with pytest.raises(InputError, match=r"b\.svg: cannot be written: a folder has that name"):
        write_files(job)
    assert contents(tmp_path) == EARLIER


@pytest.mark.parametrize("name", ["a.dxf/x.svg", "a.dxf/deep/x.svg", "x" * 300, "nul\0.svg"])
def test_an_impossible_name_is_bad_input(job, tmp_path, name):
    with pytest.raises(InputError, match="cannot be written"):
        write_file(tmp_path / name, b"new")
    assert contents(tmp_path) == EARLIER
