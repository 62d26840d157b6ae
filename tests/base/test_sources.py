from dataclasses import dataclass
from pathlib import Path

import pytest

from cutgen.base.errors import InputError, OptionError
from cutgen.base.kinds import Several
from cutgen.base.options import as_arguments, named_files, option, read_options, with_files_located
from cutgen.base.sources import File, Source

KIND = File((".svg",), ("heart", "blue-moon"), spelling=r"\d+x\d+", largest=2**20)
UPLOAD = "data:;name=gr%C3%BCn%3B1.svg;base64,PHN2Zy8+"


@dataclass(frozen=True)
class Options:
    logo: Source | None = option(KIND, None, "")
    into: tuple[Source, ...] = option(Several(KIND, 3), (), "")


def test_a_word_a_path_and_an_upload_are_told_apart(tmp_path):
    (tmp_path / "a.svg").write_bytes(b"<a/>")
    assert [KIND.read("Blue Moon"), KIND.read("6X10")] == [Source("blue-moon"), Source("6X10")]
    stored, sent = KIND.read(str(tmp_path / "a.svg")), KIND.read(UPLOAD)
    assert (stored.stem, stored.content(), KIND.is_path(stored)) == ("a", b"<a/>", True)
    assert (sent.name, sent.content(), KIND.is_path(sent)) == ("grün;1.svg", b"<svg/>", False)
    assert KIND.write(sent) == UPLOAD


def test_an_upload_is_never_read_from_the_place_that_it_names(tmp_path):
    (tmp_path / "a.svg").write_bytes(b"on disk")
    sent = KIND.read(f"data:;name={tmp_path}/a.svg;base64,")
    assert (sent.name, sent.content()) == ("a.svg", b"")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("haert", "did you mean 'heart'"),
        (" ", "is empty"),
        ("missing.svg", "missing.svg: there is no such file"),
        (".", "is a folder"),
        ("data:;name=a.svg;base64,???", "must read data:"),
        pytest.param("data:;name=a.svg;base64," + "A" * 2**21, "limit of 1 MB", id="large"),
    ],
)
def test_refusals(text, cause):
    with pytest.raises(InputError, match=cause):
        KIND.read(text).content()


def test_several_come_as_a_list_or_as_lines_and_go_back_as_repeated_flags():
    options = read_options(Options, {"into": ["heart", Path("a, b.svg"), UPLOAD]})
    assert options == read_options(Options, {"into": f"heart\na, b.svg\n\n{UPLOAD}"})
    assert as_arguments(options)[1::2] == ["heart", "a, b.svg", "grün;1.svg"]
    assert as_arguments(options)[::2] == ["--into"] * 3
    assert named_files(options) == ["a, b.svg"]
    with pytest.raises(OptionError, match="at most 3"):
        read_options(Options, {"into": ["heart"] * 4})


def test_only_paths_are_located():
    options = read_options(Options, {"logo": "l.svg", "into": ["heart", "t.svg", UPLOAD]})
    located = with_files_located(options, lambda name: Path("book") / name)
    assert named_files(located) == [str(Path("book/l.svg")), str(Path("book/t.svg"))]
