"""Reading and writing recipes, and what may and may not go into a booklet."""

import codecs
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from cutgen.base.documents import read_text
from cutgen.base.errors import InputError, LimitError, OptionError, ProofError
from cutgen.base.templates import shipped
from cutgen.booklet.make import make_booklet
from cutgen.booklet.recipe.reading import parse_recipe
from cutgen.booklet.recipe.writing import recipe_text, with_puzzles
from cutgen.logic.formats import parse_puzzle, to_link, to_toml
from cutgen.logic.genres import genre_names
from cutgen.logic.model.turns import fingerprint
from tests.booklet.stock import AMBIGUOUS, IMPOSSIBLE, given, outline, sample, snake
from tests.readers import page_texts

CLEAN = """title = "Café"
per-page = 4

[[section]]
text = "Hello"

[[section]]
genre = "tapa"
difficulty = "easy"
"""


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.encode("utf-16"),
        CLEAN.encode("cp1252"),
        CLEAN.replace("é", "e\u0301").encode(),
        codecs.BOM_UTF8 + CLEAN.replace("\n", "\r\n").encode(),
        CLEAN.replace(" = ", "\u00a0=\u00a0").encode(),
        CLEAN.replace("per-page = 4", 'Per_Page = "4"').replace("tapa", " TAPA").encode(),
        CLEAN.replace("section", "Sections").replace("difficulty", "grade").encode(),
    ],
    ids=range(7),
)
def test_a_recipe_reads_the_same_however_it_was_saved(saved, tmp_path):
    (tmp_path / "a.toml").write_bytes(saved)
    assert parse_recipe(read_text(tmp_path / "a.toml")) == parse_recipe(CLEAN)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("title", "titel", "r: line 1: 'titel' is not a known key; did you mean 'title'"),
        ("difficulty", "dificulty", "section 2: line 9: 'dificulty' .* did you mean 'difficulty'"),
        ('genre = "tapa"\ndifficulty', "size = 5\ngnere", "line 9: 'gnere' .* mean 'genre'"),
        ("[[section]]", "[[sectoin]]", "'sectoin' .* did you mean 'section'"),
        ("= 4", "= 3", "line 2: per-page: '3' is not known"),
        ('"tapa"', '"tapas"', "section 2: line 8: 'tapas' is not a genre.* mean 'tapa'"),
        ('"easy"', '"easy"\ncount = 0', "line 10: count: must be from 1"),
        ('"easy"', '"easy"\ncount = 9999', "line 10: count: .* at most 5,000"),
        ('"easy"', '"easy"\nhints = true', "line 10: 'hints' is for the whole booklet"),
        ('"easy"', '"easy"\ndesign = "ruma"', "line 10: has both 'genre' and 'design'"),
        ('text = "Hello"', "count = 2", "line 5: 'count' belongs in a section that has a 'genre'"),
        ('text = "Hello"', "", "section 1: is empty"),
        ('text = "Hello"', "puzzles = [1]", "line 5: puzzles must list files"),
        ('text = "Hello"', 'design = "rumba"', "line 5: 'rumba' .* did you mean 'ruma'"),
        ('text = "Hello"', 'design = "ruma"\npit = 3', "line 6: 'pit' .* did you mean 'pits'"),
        ('text = "Hello"', 'design = "ruma"\npits = -1', "line 6: pits: must be from 1"),
        ("per-page = 4", 'paper = "leter"', "line 2: paper: .* did you mean 'letter'"),
        ("per-page = 4", 'paper = "10x10"', "line 2: paper: must be from 100"),
        ("per-page = 4", 'fold = true\npaper = "120x150"', "line 2: fold: .* 75 x 120 mm"),
        ("per-page = 4", "fold = true\nprint-on-demand = true", "line 2: fold: .* single pages"),
        ("per-page = 4", "per-page = 4\nper_page = 2", "'per-page' is given twice"),
        (CLEAN, 'title = "Nothing"', "has no sections"),
    ],
)
def test_a_mistake_is_named_with_its_place(old, new, message):
    with pytest.raises(InputError, match=message):
        parse_recipe(CLEAN.replace(old, new, 1), "r")


def test_a_list_of_grades_orders_that_many_of_each():
    recipe = parse_recipe(CLEAN.replace('"easy"', '["easy", "Hard"]\ncount = 3'))
    assert [(each.difficulty, each.count) for each in recipe.orders] == [("easy", 3), ("hard", 3)]


def test_overrides_win_and_take_the_blame_for_themselves():
    assert parse_recipe(CLEAN, overrides={"per_page": "2"}).settings.per_page == "2"
    with pytest.raises(OptionError) as raised:
        parse_recipe(CLEAN, overrides={"per-page": "5"})
    assert raised.value.option == "per-page"


@pytest.mark.parametrize("text", ["a'''b\nc", 'q"\\\n\x7f\x01', "ends\nwith'", "\n\nΖ 😀\r\n"])
def test_any_text_survives_being_written_into_a_recipe(text):
    puzzle = replace(snake(), title=" ".join(text.split()))
    written = with_puzzles(recipe_text({"author": text, "fold": None}), [puzzle])
    recipe = parse_recipe(written)
    assert recipe.settings.author == text
    assert parse_puzzle(recipe.sections[0].puzzles[0]) == puzzle


def test_objects_texts_and_links_make_the_same_booklet():
    puzzle = replace(snake(), title="", author="")
    forms = puzzle, to_toml(puzzle), to_link(puzzle)
    assert len({make_booklet("", [form]).pdf for form in forms}) == 1


def test_without_a_folder_no_path_is_followed(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "a.toml").write_text(to_toml(snake()))
    for name in ("a.toml", str(tmp_path / "a.toml"), ".", "*.toml"):
        with pytest.raises(InputError, match="names a file, and none is read here"):
            make_booklet("", [name])
    with pytest.raises(InputError, match="font: names a file"):
        make_booklet('font = "a.ttf"', [snake()])


def test_every_failure_is_listed_in_one_run():
    with pytest.raises(ProofError) as raised:
        make_booklet("", [AMBIGUOUS + 'title = "Loose"', snake(), IMPOSSIBLE])
    _, first, second = str(raised.value).splitlines()
    assert first.endswith("puzzle 1 (Loose): the puzzle has more than one solution")
    assert second.endswith("puzzle 3: the puzzle has no solution")
    with pytest.raises(InputError, match=r"(?s)for these 2 reasons.*not a genre.*more than one"):
        make_booklet("", [AMBIGUOUS, 'genre = "chess"'])


HARD = {"genre": "tapa", "difficulty": "hard", "count": 12}


@pytest.mark.parametrize(
    ("section", "message"),
    [
        ({"puzzles": [AMBIGUOUS]}, "more than one solution"),
        ({"puzzles": ['genre = "chess"']}, "not a genre"),
        ({"puzzles": [given(100, 100)]}, "100x100 grid is too large"),
        ({"puzzles": [given(4, 4, title="山")]}, "the font has no"),
        ({"text": "山"}, "the font has no"),
        ({"genre": "tapa", "size": "25x25"}, "25x25 grid is too large"),
        ({"design": "kerf-test"}, "is a tool"),
        ({"design": "ruma"}, "needs pages of at least"),
    ],
)
def test_a_fault_in_the_last_section_is_found_before_anything_is_made(
    monkeypatch, section, message
):
    monkeypatch.setattr("cutgen.booklet.gathering.generate_batch", None)
    monkeypatch.setattr("cutgen.booklet.gathering.graded", None)
    with pytest.raises((InputError, ProofError), match=message):
        make_booklet(recipe_text({"paper": "100x100"}, [HARD, {"puzzles": [snake()]}, section]))


def test_a_kept_puzzle_is_proven_before_more_are_generated(monkeypatch, tmp_path):
    monkeypatch.setattr("cutgen.booklet.gathering.generate_batch", None)
    (tmp_path / "tapa-10x10-hard-seed1-012.toml").write_text(AMBIGUOUS)
    with pytest.raises(ProofError, match=r"012\.toml: the puzzle has more than one"):
        make_booklet(recipe_text({}, [HARD]), saved=tmp_path)


def test_a_grid_that_is_too_large_is_not_solved_and_others_get_only_a_moment(monkeypatch):
    clock = iter(range(0, 10**9, 2))
    monkeypatch.setattr("cutgen.base.deadline.monotonic", lambda: next(clock))
    with pytest.raises(InputError, match=r"too large.*\n  That leaves 2 puzzles to be checked"):
        make_booklet("", [sample("nurikabe"), snake(), given(100, 100)])


def test_a_puzzle_that_is_not_proven_in_time_is_not_printed(monkeypatch):
    clock = iter(range(0, 10**9, 100))
    monkeypatch.setattr("cutgen.base.deadline.monotonic", lambda: next(clock))
    with pytest.raises(LimitError, match="puzzle 1: the time limit"):
        make_booklet("", [sample("nurikabe")])


def test_a_missing_grade_is_worked_out_and_a_repeat_is_pointed_out():
    booklet = make_booklet("", [snake(), replace(snake(), title="Again", difficulty="tricky")])
    assert "Adder easy" in page_texts(booklet.pdf)[1]
    assert "Again tricky" in page_texts(booklet.pdf)[1]
    assert "puzzle 2: is the same puzzle as" in booklet.warnings[0]


def test_genres_make_chapters_unless_they_take_turns():
    def chapters(*puzzles):
        return [title for title, _ in outline(make_booklet("", puzzles).pdf)]

    assert chapters(snake(), given(4, 4), given(5, 5)) == ["Snake", "Tapa", "Solutions"]
    assert chapters(given(4, 4), snake(), given(5, 5)) == ["Tapa and Snake", "Solutions"]


def test_like_orders_share_no_puzzle_and_an_executor_changes_nothing():
    order = {"genre": "treasure", "size": "5x5", "difficulty": "easy", "count": 2}
    text, told = recipe_text({}, [order, order | {"title": "More"}]), []
    booklet = make_booklet(text, progress=lambda done, total, what: told.append((done, total)))
    assert len(set(map(fingerprint, booklet.puzzles))) == 4
    assert told == sorted(told)
    assert told[-1] == (9, 9)
    with ThreadPoolExecutor(2) as pool:
        assert make_booklet(text, executor=pool).pdf == booklet.pdf
    assert make_booklet("seed = 2\n" + text).puzzles != booklet.puzzles


def test_the_shipped_recipes_are_what_they_say():
    recipes = {name: parse_recipe(read_text(path)) for name, path in shipped("recipes").items()}
    sampler = recipes["sampler"].sections
    assert {each.genre for each in recipes["sampler"].orders} >= set(genre_names())
    assert {each.design.name for each in sampler if each.design} == {"city-square", "ruma"}
    assert recipes["children"].settings.name_lines
    assert recipes["book"].settings.print_on_demand


def test_added_puzzles_read_as_their_files_and_leave_comments_alone():
    typed = '# For the club.\nTitle = "Spring"  # Or summer.\n'
    written = with_puzzles(typed, [snake()])
    assert written.startswith(typed)
    assert f"'''\n{to_toml(snake())}'''" in written
