"""`cutgen booklet` and `cutgen recipe`."""

from pathlib import Path

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen

from cutgen.base.templates import shipped
from cutgen.booklet.make import make_booklet
from cutgen.booklet.recipe.writing import recipe_text, with_puzzles
from cutgen.logic.formats import to_link, to_toml
from tests.booklet.stock import AMBIGUOUS, IMPOSSIBLE, given, snake
from tests.readers import page_texts, pdf_pages, unembedded_fonts

ORDER = {"genre": "treasure", "size": "5x5", "difficulty": "easy", "count": 2}


def save(name, text):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(text, encoding="utf-8")
    return name


def save_font(name, character):
    pen = TTGlyphPen(None)
    pen.moveTo((100, 0))
    pen.lineTo((500, 700))
    pen.lineTo((900, 0))
    pen.closePath()
    glyphs = dict.fromkeys([".notdef", "mark"], pen.glyph())
    font = FontBuilder(1000)
    font.setupGlyphOrder(list(glyphs))
    font.setupCharacterMap({ord(character): "mark"})
    font.setupGlyf(glyphs)
    font.setupHorizontalMetrics(dict.fromkeys(glyphs, (1000, 100)))
    font.setupHorizontalHeader(ascent=800, descent=-200)
    font.setupNameTable({"familyName": "Mark", "styleName": "Regular", "psName": "Mark"})
    font.setupOS2(fsType=0)
    font.setupPost()
    font.save(name)


def test_files_folders_and_links_make_a_booklet(cli):
    save("some/b.toml", to_toml(given(4, 4, title="Second")))
    first = save("a.toml", to_toml(given(5, 5, title="First")))
    run = cli("booklet", first, "some", to_link(snake()), "--paper", "letter")
    assert run.code == 0
    assert "3 proven puzzles" in run.out
    content = Path("output/booklet.pdf").read_bytes()
    assert list(pdf_pages(content)[0].mediabox) == [0, 0, 612, 792]
    text = " ".join(page_texts(content))
    assert text.index("How to solve") < text.index("First") < text.index("Second")
    assert page_texts(content)[-1].startswith("Solutions")


def test_unproven_puzzles_stop_it_and_harm_nothing(cli):
    save("old.pdf", "earlier")
    names = save("loose.toml", AMBIGUOUS), save("none.toml", IMPOSSIBLE)
    run = cli("booklet", *names, "-o", "old.pdf")
    assert run.code == 1
    assert "loose.toml: the puzzle has more than one solution" in run.err
    assert "none.toml: the puzzle has no solution" in run.err
    run = cli("booklet", *names, "gone.toml", "-o", "old.pdf")
    assert run.code == 2
    assert all(name in run.err for name in (*names, "gone.toml"))
    assert Path("old.pdf").read_text() == "earlier"


def test_paths_start_from_the_recipe_and_flags_win(cli):
    save("far/grids/a.toml", to_toml(snake()))
    settings = {"fold": True, "answer-key": True}
    save("far/gift.toml", recipe_text(settings, [{"puzzles": ["grids\\a.toml"]}]))
    assert "flipping on the long edge" in cli("booklet", "far/gift.toml", "--duplex", "long").out
    assert "210 x 297 mm" in cli("booklet", "far/gift.toml", "--no-fold").out
    assert "Answer key" in page_texts(Path("output/gift-answers.pdf").read_bytes())[0]


def test_a_recipe_may_lie_among_its_puzzles(cli):
    save("book/r.toml", recipe_text({}, [{"puzzles": "*.toml"}]))
    assert "there are no puzzles" in cli("booklet", "book/r.toml").err
    save("book/a.toml", to_toml(snake()))
    assert "1 proven puzzle." in cli("booklet", "book/r.toml").out
    assert "1 proven puzzle." in cli("booklet", "book").out


@pytest.mark.slow
def test_the_command_and_the_library_give_the_same_bytes(cli):
    text, puzzles = recipe_text({"hints": True}, [ORDER, {"design": "ruma"}]), [snake()]
    assert cli("booklet", save("r.toml", with_puzzles(text, puzzles)), "--jobs", 1).code == 0
    assert Path("output/r.pdf").read_bytes() == make_booklet(text, puzzles).pdf


def test_a_reprint_uses_the_saved_puzzles_and_proves_them_again(cli, monkeypatch):
    command = "booklet", save("r.toml", recipe_text({}, [ORDER])), "--jobs", 1
    assert cli(*command).code == 0
    first = Path("output/r.pdf").read_bytes()
    monkeypatch.setattr("cutgen.logic.batch.run.make_item", None)
    assert cli(*command).code == 0
    assert Path("output/r.pdf").read_bytes() == first
    one, other = sorted(Path("output/r-puzzles").iterdir())
    save(one, "genre = ")
    save(other, AMBIGUOUS)
    run = cli(*command)
    assert run.code == 2
    assert f"{one}: line 1" in run.err
    assert f"{other}: the puzzle has more than one solution" in run.err


def test_a_missing_glyph_is_named_and_a_font_supplies_it(cli):
    command = "booklet", save("a.toml", to_toml(given(4, 4, title="山"))), "--title", "Big 山"
    run = cli(*command)
    assert run.code == 2
    assert "'山' (U+5C71" in run.err
    save_font("mark.ttf", "山")
    assert cli(*command, "--font", "mark.ttf").code == 0
    content = Path("output/booklet.pdf").read_bytes()
    assert all("山" in text for text in page_texts(content)[:2])
    assert unembedded_fonts(content) == []


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["samplr"], "did you mean 'sampler'"),
        (["a.toml", "-o", "a.toml"], "--output: 'a.toml' must end in .pdf"),
        (["a.toml", "--paper", "a9"], "--paper: 'a9' is not known"),
        (["a.toml", "--font", "a.toml"], "cannot be read as a TrueType font"),
        (["a.toml", "--jobs", "0"], "--jobs: must be at least 1"),
        (["sampler", "a.toml"], "sampler: is a recipe"),
        (["a.toml", "-o", "a.toml/b.pdf"], "cannot be written"),
    ],
)
def test_bad_usage_gets_one_message(cli, arguments, message):
    save("a.toml", to_toml(snake()))
    run = cli("booklet", *arguments)
    assert (run.code, run.out, run.err.count("\n")) == (2, "", 1)
    assert message in run.err


def test_recipes_are_listed_and_copied_but_never_over_a_file(cli):
    assert all(name in cli("recipe").out for name in ("book", "children", "sampler"))
    assert cli("recipe", "children").code == 0
    assert Path("children.toml").read_bytes() == shipped("recipes")["children"].read_bytes()
    save("children.toml", "mine")
    assert cli("recipe", "children").code == 2
    assert Path("children.toml").read_text() == "mine"
    assert "did you mean 'book'" in cli("recipe", "boook").err


def test_a_recipe_that_is_not_unicode_is_read_with_a_warning(cli):
    Path("r.toml").write_bytes(with_puzzles('title = "Zoë"', [snake()]).encode("cp1252"))
    assert "r.toml: is not UTF-8" in cli("booklet", "r.toml").err
    assert "Zoë" in page_texts(Path("output/r.pdf").read_bytes())[0]


def test_a_second_booklet_says_what_it_replaced_and_what_is_stale(cli):
    command = "booklet", to_link(snake())
    assert "Replaced" not in cli(*command, "--answer-key").out
    run = cli(*command)
    assert "Replaced the earlier booklet.pdf" in run.out
    assert "booklet-answers.pdf: is left from an earlier booklet" in run.err


@pytest.mark.parametrize("name", ["r.pdf", "r-answers.pdf"])
@pytest.mark.parametrize(("text", "mode"), [(AMBIGUOUS, 0o644), ("%PDF", 0o444)])
def test_a_file_that_must_be_kept_stops_it_before_any_generating(cli, name, text, mode):
    Path(save(name, text)).chmod(mode)
    run = cli("booklet", save("r.toml", recipe_text({"answer-key": True}, [ORDER])), "-o", ".")
    assert (run.code, Path(name).read_text(), Path("r-puzzles").exists()) == (2, text, False)
