import json
from pathlib import Path

import pytest

from tests.puzzles import SAMPLES, save, small_case
from tests.readers import page_texts

NEEDS_A_WHAT_IF = """
genre = "heyawake"
regions = ["aabcc", "ddbcc", "ddbef", "ghhef", "ghhif"]
clues = ["1....", "1....", "...10", "1....", "...0."]
"""


def test_the_facts_in_the_json_add_up_to_the_solution_found_by_brute_force(cli):
    case = small_case("tapa", "unique")
    record = json.loads(cli("explain", save(case["puzzle"]), "--json").out)
    facts = [*record["start"], *(fact for step in record["steps"] for fact in step["facts"])]
    assert {fact["cells"][0]: fact["state"] for fact in facts} == {
        f"R{row}C{column}": "shaded" if cell == "#" else "unshaded"
        for row, line in enumerate(case["solution"], 1)
        for column, cell in enumerate(line.split(), 1)
    }
    assert record["complete"]


def test_terminal_json_and_pdf_tell_the_same_steps(cli):
    record = json.loads(cli("explain", save(NEEDS_A_WHAT_IF), "--json").out)
    sentences = [each["sentence"] for step in record["steps"] for each in (step, *step["chain"])]
    assert len(sentences) > len(record["steps"])
    terminal = cli("explain", "puzzle.toml").out
    assert cli("explain", "puzzle.toml", "-o", "steps.pdf").code == 0
    first, *rest = page_texts(Path("steps.pdf").read_bytes())
    for text in (" ".join(terminal.split()), " ".join(rest)):
        assert all(sentence in text for sentence in sentences)
    assert all(f"Graded {record['difficulty']}" in text for text in (terminal, first))
    assert not any(sentence in first for sentence in sentences)
    assert "Solution" in rest[-1]


def test_a_hint_gives_away_only_the_first_step(cli):
    full = json.loads(cli("explain", save(NEEDS_A_WHAT_IF), "--json").out)
    assert cli("explain", "puzzle.toml", "--hint").out == full["steps"][0]["sentence"] + "\n"
    hint = json.loads(cli("explain", "puzzle.toml", "--hint", "--json").out)
    assert (hint["steps"], hint["difficulty"]) == (full["steps"][:1], full["difficulty"])
    cli("explain", "puzzle.toml", "--hint", "-o", "hint.pdf")
    text = " ".join(page_texts(Path("hint.pdf").read_bytes()))
    assert full["steps"][0]["sentence"] in text
    assert "Solution" not in text


def test_a_dividing_genre_speaks_of_pairs_of_cells(cli):
    record = json.loads(cli("explain", SAMPLES["neighbours"], "--json").out)
    facts = [fact for step in record["steps"] for fact in step["facts"]]
    assert {(len(fact["cells"]), fact["state"]) for fact in facts} == {(2, "joined"), (2, "apart")}


@pytest.mark.parametrize("verdict", ["multiple", "none"])
def test_only_a_unique_puzzle_is_explained(cli, verdict):
    run = cli("explain", save(small_case("pata", verdict)["puzzle"]))
    assert (run.code, run.out) == (1, "")
    assert "puzzle.toml: the puzzle has" in run.err


def test_the_walkthrough_cannot_replace_the_puzzle(cli):
    assert cli("explain", save(NEEDS_A_WHAT_IF), "-o", "puzzle.toml").code == 2
    assert Path("puzzle.toml").read_text() == NEEDS_A_WHAT_IF
