import errno
import os
from itertools import count
from pathlib import Path

import pytest

from cutgen.base.errors import InputError
from cutgen.base.storage import Writer, write_file, write_files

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


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("mine.toml", "half a thought"),
        ("MINE.TOML", "# only a note"),
        ("mine.txt", '# Café\ngenre = "lits"\nregions = """\nunfinished'),
        ("maple", "kerf=0.2"),
        ("mine.pdf", '[[section]]\n  genre = "tapa"'),
        ("link.txt", "https://puzz.link/p?nurikabe/3/2/2j1\n"),
        ("link.png", "nurikabe/3/2/2j1"),
    ],
)
def test_what_a_user_typed_is_never_replaced(tmp_path, name, text, encoding):
    path, content = tmp_path / name, text.encode(encoding)
    path.write_bytes(content)
    with pytest.raises(InputError, match="holds a puzzle, a recipe or settings, so it is kept"):
        write_files({tmp_path / "a.svg": b"new", path: b"new"})
    assert write_file(path, content) == []
    assert contents(tmp_path) == {name: content}
    assert Writer().write({path: b"new"}, lossless=[path]) == [path]


def test_a_read_only_file_is_kept(job, tmp_path):
    (tmp_path / "c.pdf").chmod(0o444)
    with pytest.raises(InputError, match=r"c\.pdf: cannot be written: it is read-only"):
        Writer().write(job, lossless=job)
    assert contents(tmp_path) == EARLIER


def test_an_input_is_kept_under_any_of_its_names(job, tmp_path):
    (tmp_path / "other.dxf").hardlink_to(tmp_path / "a.dxf")
    writer = Writer([tmp_path / "other.dxf", "nurikabe/3/2/2j1"])
    with pytest.raises(InputError, match="is an input of this command"):
        writer.check(*job)
    with pytest.raises(InputError, match="is an input of this command"):
        writer.write(job)


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="there are no named pipes")
def test_only_ordinary_files_are_replaced(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(InputError, match="not an ordinary file"):
        write_file(tmp_path / "pipe", b"new")


def test_it_says_what_was_replaced(job, tmp_path):
    assert write_files(job) == [tmp_path / "a.dxf", tmp_path / "c.pdf"]


@pytest.mark.parametrize("twin", ["é.svg", "É.SVG", "e\u0301.svg", "deep/../é.svg"])
def test_two_results_of_a_run_never_share_a_name(tmp_path, twin):
    writer = Writer()
    writer.write({tmp_path / "é.svg": b"first"})
    with pytest.raises(InputError, match="another file of this run has that name"):
        writer.write({tmp_path / twin: b"second"})
    assert writer.unused(tmp_path / twin).stem.endswith("-2")
    assert contents(tmp_path) == {"é.svg": b"first"}
