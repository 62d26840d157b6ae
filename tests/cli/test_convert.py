from dataclasses import replace
from io import BytesIO, TextIOWrapper
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PIL import Image

from cutgen.logic.formats import parse_puzzle, to_toml
from tests.puzzles import SAMPLES, sample, save, small_case
from tests.readers import page_texts, unembedded_fonts

LINK = "https://puzz.link/p?nurikabe/3/2/2j1"


def test_a_link_becomes_a_file_and_the_same_link_again(cli):
    text = cli("convert", LINK, "--to", "toml").out
    assert text == 'genre = "nurikabe"\nclues = """\n2 . .\n. . 1\n"""\n'
    assert cli("convert", save(text), "--to", "link") == (0, LINK + "\n", "")


def test_a_file_that_holds_a_link_is_that_puzzle(cli):
    cli("convert", LINK, "--to", "link", "-o", "link.txt")
    assert parse_puzzle(cli("convert", "link.txt", "--to", "toml").out) == parse_puzzle(LINK)


def test_a_picture_is_measured_in_millimetres_and_named_after_its_puzzle(cli):
    assert cli("convert", LINK, "--to", "svg").code == 0
    root = ElementTree.parse("output/nurikabe-3x2.svg").getroot()
    assert (root.get("width"), root.get("height")) == ("34mm", "24mm")
    assert [text.text for text in root.findall("{*}text")] == ["2", "1"]


def test_a_name_that_ends_in_a_slash_is_a_folder(cli):
    assert cli("convert", LINK, "--to", "link", "-o", "new/").code == 0
    assert Path("new/nurikabe-3x2.txt").read_text() == LINK + "\n"


@pytest.mark.parametrize(("flags", "coloured"), [([], True), (["--mono"], False)])
def test_the_form_follows_from_the_name(cli, flags, coloured):
    assert cli("convert", SAMPLES["treasure"], "--solution", "-o", "a.PNG", *flags).code == 0
    with Image.open("a.PNG") as picture:
        assert (picture.convert("HSV").getextrema()[1][1] > 0) == coloured


def test_a_page_has_the_rules_and_the_title_as_typed_and_the_solution_last(cli):
    puzzle = replace(sample("pata"), title="<b>Zoë & co</b>", author="Ж")
    assert cli("convert", save(to_toml(puzzle)), "--solution", "-o", "a.pdf").code == 0
    content = Path("a.pdf").read_bytes()
    first, last = page_texts(content)
    assert all(text in first for text in (puzzle.title, "by Ж", *puzzle.genre.text))
    assert last.startswith("Solution")
    assert not unembedded_fonts(content)


def test_an_unproven_puzzle_is_not_printed_and_is_drawn_only_with_a_warning(cli):
    name = save(small_case("pata", "multiple")["puzzle"])
    refused = cli("convert", name, "--to", "pdf")
    assert (refused.code, Path("output").exists()) == (1, False)
    assert "puzzle.toml: the puzzle has more than one solution" in refused.err
    draft = cli("convert", name, "--to", "svg")
    assert draft.code == 0
    assert "not proven" in draft.err


def test_a_folder_goes_on_past_a_puzzle_without_a_link(cli):
    save(to_toml(sample("pata")), "in/a.toml")
    save(LINK, "in/b.toml")
    run = cli("convert", "in", "--to", "link")
    assert (run.code, run.out) == (2, LINK + "\n")
    assert "a.toml: Pata has no puzz.link form" in run.err


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ([], "--to: say what to make"),
        (["--to", "pgn"], "did you mean 'png'"),
        (["--to", "link", "--solution"], "--solution"),
        (["--to", "pdf", "--paper", "a9"], "--paper"),
    ],
)
def test_bad_usage_gets_one_message(cli, words, message):
    run = cli("convert", LINK, *words)
    assert (run.code, run.err.count("\n")) == (2, 1)
    assert message in run.err


def test_a_printed_puzzle_says_what_its_dot_means(cli):
    dotted = save('genre = "heyawake"\nregions = "a a a"\nclues = "1 . ."\ngivens = ". . o"')
    assert cli("convert", dotted, "--to", "pdf", "-o", "dotted.pdf").code == 0
    assert "Dotted cells stay unshaded." in page_texts(Path("dotted.pdf").read_bytes())[0]


TYPED = 'genre = "nurikabe"\ntitle = "No. #1"\nclues = ["2..", "..1"]\n'


@pytest.mark.parametrize("form", ["png", "svg", "pdf", "link", "toml"])
@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("mine.toml", f"# Mind the corner.\n{TYPED}"),
        ("other.toml", TYPED.replace("2..", "..2")),
        ("other.txt", "https://puzz.link/p?tapa/2/1/1g\n"),
        ("recipe.toml", '[[section]]\ngenre = "tapa"\n'),
    ],
)
def test_nothing_that_was_typed_is_written_over(cli, form, name, text):
    save(TYPED, "mine.toml")
    run = cli("convert", "mine.toml", "--to", form, "-o", save(text, name))
    assert (run.code, Path(name).read_text()) == (2, text)
    assert f"{name}: cannot be written" in run.err


def test_a_file_without_comments_may_be_tidied_in_place(cli):
    assert cli("convert", save(TYPED), "-o", "puzzle.toml").code == 0
    assert Path("puzzle.toml").read_text() == to_toml(parse_puzzle(TYPED))


def test_a_picture_is_replaced_with_a_note_unless_it_is_read_only(cli):
    assert cli("convert", LINK, "-o", "a.svg") == (0, "a.svg\n", "")
    assert "Replaced the earlier a.svg" in cli("convert", SAMPLES["tapa"], "-o", "a.svg").err
    Path("a.svg").chmod(0o444)
    assert "read-only" in cli("convert", LINK, "-o", "a.svg").err


def test_two_results_of_one_run_never_share_a_name(cli):
    save(LINK, "in/a.toml")
    if Path("in/A.TOML").exists():
        pytest.skip("this file system ignores letter case")
    save(TYPED, "in/A.TOML")
    save(to_toml(sample("tapa")), "in/a.TOML")
    assert cli("convert", "in", "--to", "toml", "-o", "out").code == 0
    written = {path.name.lower(): path.read_text() for path in Path("out").iterdir()}
    assert written.keys() == {"a.toml", "a-2.toml", "a-3.toml"}
    assert len(set(written.values())) == 3


@pytest.mark.parametrize("encoding", ["cp1251", "ascii"])
def test_a_file_on_standard_output_is_utf_8(cli, monkeypatch, encoding):
    puzzle = replace(sample("tapa"), title="Жук, Zoë, 山")
    monkeypatch.setattr("sys.stdout", stream := TextIOWrapper(BytesIO(), encoding))
    assert cli("convert", save(to_toml(puzzle)), "--to", "toml").code == 0
    assert parse_puzzle(stream.buffer.getvalue().decode("utf-8")) == puzzle
