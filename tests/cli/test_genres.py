from pathlib import Path

import pytest

from cutgen.logic.explain import explain
from cutgen.logic.genres import all_genres, genre_names
from tests.puzzles import SAMPLES, sample, save

DOCS = Path(__file__).parents[2] / "docs"
each_genre = pytest.mark.parametrize("genre", all_genres(), ids=genre_names())


def test_the_list_names_every_genre_and_each_has_a_sample(cli):
    assert [line.split()[0] for line in cli("genres").out.splitlines()] == list(genre_names())
    assert set(SAMPLES) == set(genre_names())


@each_genre
def test_the_rules_and_the_sample_can_be_saved_as_a_puzzle_that_is_unique(cli, genre):
    shown = cli("genres", genre.title).out
    assert all(rule in " ".join(shown.replace("\n#", "").split()) for rule in genre.text)
    assert cli("check", save(shown)).code == 0


@each_genre
def test_a_sample_is_small_and_easy(genre):
    puzzle = sample(genre.name)
    assert (puzzle.genre, explain(puzzle).difficulty) == (genre, "easy")
    assert puzzle.grid.size <= 36


@each_genre
def test_the_docs_hold_the_rules_as_they_are_printed(genre):
    rules = "".join(f"- {rule}\n" for rule in genre.text)
    picture = f"pictures/genres/{genre.name}.png"
    page = (DOCS / "genres.md").read_text(encoding="utf-8")
    section = page.partition(f"\n## {genre.title}\n")[2].partition("\n## ")[0]
    assert f"\n\n{rules}\n" in section, "run: python docs/write_genres.py"
    assert picture in section
    assert (DOCS / picture).is_file()


def test_an_unknown_genre_gets_the_nearest(cli):
    run = cli("genres", "heyawaki")
    assert run.code == 2
    assert "did you mean 'heyawake'" in run.err
