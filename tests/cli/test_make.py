import shlex
import sys
from dataclasses import replace

import pytest

from cutgen.base.errors import InputError, ProofError
from cutgen.designs.make import make
from cutgen.designs.registry import find_design
from cutgen.drawing.plane import Box
from cutgen.drawing.roles import CUT
from cutgen.drawing.shapes import rectangle
from tests.toys import PLATE, toy_job

ERASE_LINE = "\x1b[2K"


def test_it_writes_three_files_and_says_which_kerf(cli, tmp_path):
    run = cli("make", "ruma", "--challenges", "0", "--material", "birch-ply-3mm")
    assert (run.code, run.err) == (0, "")
    assert "0.2 mm, from the material" in run.out
    written = sorted(path.name for path in (tmp_path / "output").iterdir())
    assert written == ["ruma.dxf", "ruma.pdf", "ruma.svg"]
    assert all(name in run.out for name in written)


def test_a_terminal_is_told_of_the_work_and_an_error_starts_on_a_clean_line(cli, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    monkeypatch.setenv("TERM", "xterm")
    shown, _, error = cli("make", "kerf-test", "--sheet", "50x50").err.rpartition(ERASE_LINE)
    assert "Proving" in shown
    assert error.startswith("error: --sheet")


@pytest.mark.slow
def test_the_printed_command_makes_the_same_files(cli, tmp_path):
    given = {
        "shape": "row",
        "challenges": 0,
        "kerf": "1/128in",
        "names": "Zoë O'Neil",
        "grain": True,
    }
    job = make(find_design("ruma"), given | {"sheet": "12x8in", "paper": "letter"})
    assert cli(*shlex.split(job.command)[1:], "-o", "again").code == 0
    assert {path.name: path.read_bytes() for path in (tmp_path / "again").iterdir()} == job.files


def test_sheets_of_an_earlier_job_are_named_and_left_alone(cli, tmp_path):
    earlier = [tmp_path / "kerf-test-sheet-07.dxf", tmp_path / "kerf-test-notes.svg"]
    for path in earlier:
        path.write_text("mine")
    run = cli("make", "kerf-test", "-o", ".")
    assert run.code == 0
    assert run.err.endswith("not to be cut for this one: kerf-test-sheet-07.dxf\n")
    assert [path.read_text() for path in earlier] == ["mine", "mine"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("city-square --size -100", "--size: must be from"),
        ("ruma --kerf -0.2", "--kerf: must be from 0"),
        ("ruma --kerf 2furlongs", "unknown unit"),
        ("ruma --sheet -300x200", "--sheet: must be from"),
        ("ruma --sheet 100x100", "would work"),
        ("ruma --copies 1001", "--copies: must be from 1 to 1,000"),
        ("ruma --material none.toml", "none.toml: there is no such file"),
        ("ruma --profile redcut", "did you mean 'red-cut'"),
    ],
)
def test_bad_input_gets_one_message_and_no_files(cli, tmp_path, arguments, cause):
    run = cli("make", *arguments.split())
    assert (run.code, run.out, run.err.count("\n")) == (2, "", 1)
    assert cause in run.err
    assert not list(tmp_path.iterdir())


def test_help_comes_from_the_declarations(cli):
    text = " ".join(cli("make", "ruma", "--help").out.split())
    for expected in ("--pits N", "--layout separate|shared", "[default: 5 mm]", "red-cut"):
        assert expected in text


def test_a_job_that_fails_preflight_gives_no_files():
    job = toy_job(replace(PLATE, holes=(rectangle(Box(0.4, 20, 30, 30), CUT),)))
    assert not job.reports["toy.dxf"].passed
    with pytest.raises(ProofError, match=r"toy\.dxf fails preflight"):
        list(job.files)


def test_a_preview_makes_no_pdf():
    job = toy_job(PLATE)
    job = replace(job, product=replace(job.product, leaflet=pytest.fail))
    assert job.picture().bounds == (0, 0, 60, 60)
    assert job.reports["toy.dxf"].passed
    assert dict(job.facts)["Layout"].startswith("1 part on 60 x 60 mm")


def test_the_summary_says_what_was_replaced_and_a_file_name_keeps_jobs_apart(cli, tmp_path):
    assert "Replaced" not in cli("make", "kerf-test").out
    assert "Replaced the earlier kerf-test.dxf, kerf-test.svg, k" in cli("make", "kerf-test").out
    stem = "楓 [a+ (1.5"
    (tmp_path / "output" / f"{stem}-sheet-02.dxf").write_text("0\nEOF")
    run = cli("make", "kerf-test", "--file-name", stem)
    assert "Replaced" not in run.out
    assert run.err.endswith(f"for this one: {stem}-sheet-02.dxf\n")
    assert all((tmp_path / "output" / f"{stem}.{end}").exists() for end in ("dxf", "svg", "pdf"))


@pytest.mark.parametrize("stem", ["../up", "a\\b", "c:x", "", "..", "NUL", "a\nb", "é" * 101])
def test_a_file_name_is_only_a_name(cli, tmp_path, stem):
    run = cli("make", "kerf-test", "--file-name", stem)
    assert (run.code, list(tmp_path.iterdir())) == (2, [])
    assert run.err.startswith("error: --file-name: ")


def test_a_job_does_not_replace_what_it_was_made_from(cli, tmp_path):
    (tmp_path / "grid.svg").write_text("nurikabe/3/2/2j1")
    run = cli("make", "grid", "grid.svg", "-o", ".")
    assert (run.code, [path.name for path in tmp_path.iterdir()]) == (2, ["grid.svg"])
    assert "is an input of this command" in run.err


@pytest.mark.parametrize(
    ("given", "cause", "villages_built"),
    [
        ({"copies": 6}, "1,200 sets.*up to 5 would work", []),
        ({"names": "Ann,Bo"}, "2 names for 200 sets", []),
        ({"names": "Ann," * 199 + "楓"}, "names: .*楓", []),
        ({"material": "none.toml"}, "no such file", []),
        ({"profile": "none.toml"}, "no such file", []),
        ({"kerf-y": 0.1}, "kerf: is needed too", []),
        ({"sheet": "40x40"}, "sheet: .*the others were not tried", [1]),
    ],
)
def test_a_class_set_is_refused_before_it_is_built(given, cause, villages_built):
    design, built = find_design("city-square"), []

    def build(options):
        built.append(len(options.village))
        return design.build(options)

    with pytest.raises(InputError, match=cause):
        make(replace(design, build=build), {"village": "1-200"} | given)
    assert built == villages_built


def test_a_folder_that_cannot_be_written_is_refused_before_the_job(cli, tmp_path, monkeypatch):
    monkeypatch.setattr("cutgen.designs.make.make", pytest.fail)
    (tmp_path / "taken").write_text("mine")
    assert cli("make", "ruma", "-o", "taken").code == 2
