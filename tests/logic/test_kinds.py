"""Digits through every front, in a toy family that is only a folder of its own."""

import json
from functools import cache
from itertools import permutations
from pathlib import Path
from random import Random

import pytest

from cutgen.base.errors import InputError
from cutgen.designs.grid_board import DESIGN
from cutgen.designs.make import make
from cutgen.logic import genres
from cutgen.logic.explain import explain
from cutgen.logic.explain.deducer import Deducer
from cutgen.logic.formats import from_link, parse_puzzle, to_link, to_toml
from cutgen.logic.generate import generate
from cutgen.logic.genres import find_genre
from cutgen.logic.model.bits import mask_of
from cutgen.logic.model.deduction import Board
from cutgen.logic.model.grid import Grid
from cutgen.logic.model.marks import Mark
from cutgen.logic.model.turns import fingerprint, turned
from cutgen.logic.picture import draw_progress, draw_puzzle
from cutgen.logic.picture.rules_text import printed_rules
from cutgen.logic.solve.confirm import confirm, proven_solution, solutions_of
from cutgen.logic.solve.diagnosis import contradiction, loose_cells, repair
from cutgen.studio import editing
from cutgen.studio.messages import Asked
from tests.logic.families import some_of
from tests.puzzles import save
from tests.readers import page_texts

each_toy = pytest.mark.parametrize("name", ["toy-boxes"])


@pytest.fixture(autouse=True)
def toy_family(monkeypatch):
    monkeypatch.setattr(
        genres, "__path__", [*genres.__path__, str(Path(__file__).parent / "toy_families")]
    )
    monkeypatch.setattr(genres, "_families", lambda: ["toy"])


def blank(name):
    return find_genre(name).blank(Grid(4, 4) if name == "toy-boxes" else Grid(4, 3))


@cache
def made(name):
    return generate(
        find_genre(name), Grid(6, 6) if name == "toy-boxes" else Grid(5, 4), "easy", "1"
    )


def by_brute_force(puzzle):
    if puzzle.genre.name == "toy-boxes":
        rows = list(permutations(range(1, 5)))
        candidates = [()]
        for _ in range(4):
            grown = (each + row for each in candidates for row in rows)
            candidates = [
                each
                for each in grown
                if len({(at % 4, n) for at, n in enumerate(each)}) == len(each)
            ]
    rules = puzzle.rules()
    return sorted(each for each in candidates if all(rule.holds(each) for rule in rules))


@pytest.mark.parametrize(
    ("name", "grid", "count"),
    [
        ("toy-boxes", Grid(4, 4), 288),
    ],
)
def test_an_empty_grid_has_the_known_number_of_solutions(name, grid, count):
    assert len(set(solutions_of(find_genre(name).blank(grid)))) == count


@each_toy
def test_the_solver_the_diagnosis_and_the_deductions_agree_with_brute_force(name):
    random, every = Random(name), by_brute_force(blank(name))
    for _ in range(6):
        puzzle, solution = blank(name), random.choice(every)
        puzzle = puzzle.with_marks(random.sample([*puzzle.genre.true_clues(puzzle, solution)], 3))
        rules = puzzle.rules()
        wanted = [each for each in every if all(rule.holds(each) for rule in rules)]
        assert sorted(solutions_of(puzzle)) == wanted
        differing = {
            cell for cell in puzzle.grid.cells for each in wanted if each[cell] != solution[cell]
        }
        assert loose_cells(puzzle) == differing
        if len(wanted) > 1:
            assert confirm(puzzle.with_marks(repair(puzzle))).verdict == "unique"
        deducer, answer = Deducer(puzzle), puzzle.encode(solution)
        for share in (0.2, 0.5, 0.8):
            shown = some_of(deducer.everything, share, random)
            board = deducer.start.plus(Board(answer & shown, shown & ~answer))
            for _, found in deducer.findings(board, -1):
                assert found.yes | found.no, found
                assert not found.yes & ~answer | found.no & answer, found
                assert not (found.yes | found.no) & board.known, found


@each_toy
def test_a_contradiction_is_traced_to_its_clue(name):
    wrong = Mark("clues", 5, "7")
    assert contradiction(made(name).with_marks([wrong])) == [wrong]


@each_toy
def test_the_steps_reach_the_solution_and_draw_it(name):
    puzzle = made(name)
    explanation, solution = explain(puzzle), proven_solution(puzzle)
    facts = [*explanation.start, *(fact for step in explanation.steps for fact in step.facts)]
    assert (explanation.difficulty, explanation.complete) == ("easy", True)
    assert mask_of(bit for bit, holds in facts if holds) == puzzle.encode(solution)
    solved = draw_puzzle(puzzle, solution)
    assert set(draw_progress(puzzle, facts)) > set(solved) > set(draw_puzzle(puzzle))
    assert solved.bounds == draw_puzzle(puzzle).bounds
    assert {confirm(version).verdict for version in turned(puzzle)} == {"unique"}


@pytest.mark.parametrize(
    ("name", "clues", "solution", "sentence", "fact"),
    [
        (
            "toy-boxes",
            '[". 2 3 4", "3 4 1 2", "2 1 4 3", "4 3 2 1"]',
            ["1 2 3 4", "3 4 1 2", "2 1 4 3", "4 3 2 1"],
            "R1C1 is a 1: the box of R1C1 has no other place for it (hidden single).",
            {"cells": ["R1C1"], "state": "placed", "digit": 1},
        ),
    ],
)
def test_solutions_and_steps_as_json(cli, name, clues, solution, sentence, fact):
    path = save(f'genre = "{name}"\nclues = {clues}')
    assert json.loads(cli("check", path, "--json").out)["solution"] == solution
    first = json.loads(cli("explain", path, "--json").out)["steps"][0]
    assert (first["sentence"], first["facts"][0]) == (sentence, fact)
    assert cli("check", path).code == 0


@pytest.mark.slow
@each_toy
def test_a_walkthrough_a_booklet_and_a_wooden_board_are_made(cli, monkeypatch, name):
    path = save(to_toml(made(name)))
    monkeypatch.setattr("cutgen.booklet.rules._sample", lambda genre: turned(made(name))[1])
    monkeypatch.setattr("cutgen.booklet.rules._SUBSTITUTES", 0)
    assert cli("explain", path, "-o", "steps.pdf").code == 0
    assert cli("booklet", path).code == 0
    (booklet,) = Path("output").glob("*.pdf")
    assert made(name).genre.text[0][:14] in " ".join(page_texts(booklet.read_bytes()))
    (report,) = make(DESIGN, {"puzzle": to_toml(made(name))}).reports.values()
    assert report.findings == ()
    assert report.parts > 10


def test_usual_regions_and_default_options_go_without_saying():
    text = 'genre = "toy-boxes"\nclues = """\n1 . . .\n. . . .\n. . . .\n. . . 2\n"""\n'
    puzzle = parse_puzzle(text.replace(".", "0"))
    assert puzzle.rooms[0] == [0, 1, 4, 5]
    assert to_toml(puzzle) == to_toml(parse_puzzle(text + "band = 2")) == text
    assert from_link(to_link(puzzle)) == puzzle
    with pytest.raises(InputError, match="own regions"):
        to_link(parse_puzzle(text + 'regions = ["aaaa", "bbbb", "cccc", "dddd"]'))
    with pytest.raises(InputError, match="even square"):
        parse_puzzle('genre = "toy-boxes"\nsize = "3x3"')


def test_an_option_is_read_written_printed_and_never_dropped():
    plain = blank("toy-boxes")
    puzzle = parse_puzzle(to_toml(plain) + "band = 3")
    assert "band = 3" in to_toml(puzzle)
    assert fingerprint(puzzle) != fingerprint(plain)
    assert printed_rules(puzzle.genre, [puzzle])[-1] == "The band is 3."
    with pytest.raises(InputError, match="cannot carry the band"):
        to_link(puzzle)
    with pytest.raises(InputError, match="line 3: must be from 1 to 9"):
        parse_puzzle(to_toml(plain) + "band = 0")


def test_the_editor_sets_an_option_and_keeps_the_usual_regions():
    request = {"text": to_toml(blank("toy-boxes")), "size": "6x6", "options": {"band": "3"}}
    board = editing.edit(Asked.read(json.dumps(request).encode()), None)
    assert board["options"] == {"band": "3"}
    assert parse_puzzle(board["text"]).has_usual_regions
