"""The public library, as docs/library.md describes it. A change here breaks users' programs."""

import json
import re
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import cutgen
from tests.foreign_dxf import dxf, square
from tests.puzzles import SAMPLES, small_case
from tests.readers import page_texts

MANUAL = (Path(__file__).parent.parent / "docs" / "library.md").read_text(encoding="utf-8")


def test_every_public_name_exists_and_is_documented():
    for name in cutgen.__all__:
        assert getattr(cutgen, name).__name__ == name
        assert f"`{name}" in MANUAL
    assert not hasattr(cutgen, "confirm")


def test_the_manual_s_example_runs(monkeypatch, tmp_path, capsys):
    monkeypatch.chdir(tmp_path)
    exec(re.search(r"```python\n(.*?)```", MANUAL, re.DOTALL)[1], {})
    assert capsys.readouterr().out.splitlines()[0] == "unique"
    assert "Tapa" in " ".join(page_texts(Path("today.pdf").read_bytes()))


def test_make_gives_the_command_line_s_bytes(cli):
    cli("make", "city-square", "--size", "4in", "--kerf-y", "0.1", "--kerf", "0.2")
    written = {path.name: path.read_bytes() for path in Path("output").iterdir()}
    assert cutgen.make("city-square", size="4in", kerf=0.2, kerf_y=0.1) == written
    assert cutgen.preflight(written["city-square.dxf"]).passed
    assert cutgen.preflight(written["city-square.dxf"], sheet="50x50").errors


def test_check_and_explain_agree_with_the_command_line(cli):
    puzzle = cutgen.read_puzzle(SAMPLES["pata"])
    checked = json.loads(cli("check", SAMPLES["pata"], "--json").out)
    explained = json.loads(cli("explain", SAMPLES["pata"], "--json").out)
    assert cutgen.check(puzzle) == (checked["verdict"], checked["solution"])
    assert cutgen.explain(puzzle).steps == [step["sentence"] for step in explained["steps"]]


def test_puzzles_go_to_text_and_links_and_back():
    puzzle = cutgen.read_puzzle(SAMPLES["nurikabe"])
    assert cutgen.parse_puzzle(cutgen.to_toml(puzzle)) == puzzle
    assert cutgen.check(cutgen.read_puzzle(cutgen.to_link(puzzle))) == cutgen.check(puzzle)


def test_a_batch_is_the_same_on_any_executor(tmp_path):
    order = {"size": "5x5", "count": 4, "difficulty": "easy"}
    with ThreadPoolExecutor(3) as pool:
        shared = cutgen.generate("nurikabe", folder=str(tmp_path), executor=pool, **order)
    assert shared == cutgen.generate("nurikabe", **order)
    assert len(list(tmp_path.glob("*.toml"))) == 4


def test_errors_and_warnings_are_python_s_own():
    with pytest.raises(cutgen.InputError, match="size"):
        cutgen.make("city-square", size=-5)
    with pytest.raises(cutgen.ProofError):
        cutgen.explain(cutgen.parse_puzzle(small_case("pata", "multiple")["puzzle"]))
    with pytest.warns(UserWarning, match="cannot be won"):
        cutgen.make("ruma", pits=5)


def test_preflight_only_warns_of_a_stray_dot_as_the_command_does():
    result = cutgen.preflight(dxf([square()], [[(30, 30), (30.06, 30)]]))
    assert (result.passed, len(result.warnings)) == (True, 1)
