import json
from pathlib import Path

import pytest

from cutgen.dissection.classics import CLASSICS
from cutgen.dissection.names import SET_NAMES, TARGET_NAMES


def drawn(name, *paths):
    body = "".join(f'<path fill="none" stroke="black" d="{path}"/>' for path in paths)
    page = 'xmlns="http://www.w3.org/2000/svg" width="300mm" height="200mm" viewBox="0 0 300 200"'
    Path(name).write_text(f"<svg {page}>{body}</svg>")
    return name


def record(run):
    found = json.loads(run.out)
    return run.code, found["solutions"], found["exact"]


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("pentominoes --into 3x20", (0, 2, True)),
        ("pentominoes --into 3x20cm", (0, 2, True)),
        ("pentominoes --into 2x30", (1, 0, True)),
        ("tangram --into square", (0, 1, True)),
        ("t-puzzle", (0, 1, False)),
        ("t-puzzle --into letter-t --one-sided", (0, 1, False)),
        ("stomachion --time-limit 0.05", (3, None, False)),
    ],
)
def test_shipped_sets(cli, words, expected):
    assert record(cli("assemble", *words.split(), "--json")) == expected


@pytest.mark.parametrize("name", TARGET_NAMES)
def test_every_name_is_known(cli, name):
    assert tuple(CLASSICS) == SET_NAMES
    assert cli("assemble", "t-puzzle", "--into", name).code == (name != "letter-t")


def test_a_designer_sees_the_second_solution(cli):
    pieces = drawn("bars.svg", "M0 0h20v60h-20z", "M30 0h13v60h-13z", "M50 0h27v60h-27z")
    run = cli("assemble", pieces, "--into", "square", "-o", "two.svg")
    assert "3 pieces, 3 solutions" in run.out
    assert "Solution 2" in Path("two.svg").read_text()


def test_one_sided_pieces_are_not_turned_over(cli):
    pieces = drawn("halves.svg", "M0 0h50L0 31z", "M120 0h-50L120 31z")
    assert cli("assemble", pieces, "--into", "50x31").code == 0
    assert cli("assemble", pieces, "--into", "50x31", "--one-sided").code == 1


def test_a_file_is_not_scaled_and_the_areas_are_named(cli):
    run = cli("assemble", drawn("one.svg", "M0 0h20v20h-20z"), "--into", "10x10", "-o", "a.png")
    assert run.code == 1
    assert "400.0 mm² and the target 100.0 mm²" in run.out
    assert Path("a.png").read_bytes().startswith(b"\x89PNG")


def test_a_target_with_arcs_and_a_hole_from_a_file(cli):
    half = "M{0} 50a40 40 0 0 1 80 0h-30a10 10 0 0 0 -20 0z"
    pieces = drawn("halves.svg", half.format(0), half.format(100))
    circle = "M{0} 90a{1} {1} 0 0 1 {2} 0a{1} {1} 0 0 1 -{2} 0z"
    target = drawn("ring.svg", circle.format(10, 40, 80), circle.format(40, 10, 20))
    assert record(cli("assemble", pieces, "--into", target, "--json", "-o", "a.pdf")) == (
        0,
        1,
        False,
    )


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("", "name the pieces"),
        ("tangran", "did you mean 'tangram'"),
        ("missing.svg", "missing.svg: there is no such file"),
        ("tangram --into 0x5", "0.01"),
        ("tangram -o picture.jpg", "ends in .svg"),
        ("open.svg", "the outline is open"),
        ("open.svg -o open.svg", "open.svg"),
    ],
)
def test_bad_input(cli, words, message):
    drawn("open.svg", "M0 0h20v20")
    run = cli("assemble", *words.split())
    assert (run.code, run.out) == (2, "")
    assert message in run.err
