from pathlib import Path
from urllib.parse import quote

import pytest

from cutgen.base.errors import InputError
from cutgen.logic.formats import (
    from_link,
    is_link,
    parse_puzzle,
    read_puzzle,
    solution_rows,
    to_link,
    to_toml,
)
from cutgen.logic.model.grid import Grid
from cutgen.logic.model.marks import Mark
from cutgen.logic.solve.confirm import confirm
from tests.puzzles import SMALL, read_cases, sample

WRITTEN_BY_PZPR = Path(__file__).parents[4] / "shared" / "cases" / "links.jsonl"
QUERY = "nurikabe/3/2/-10g.h+100"


def meaning(puzzle):
    """Where in its room a clue stands does not matter."""
    room = puzzle.regions.__getitem__ if puzzle.regions else int
    marks = {mark._replace(place=room(mark.place)) for mark in puzzle.marks}
    return puzzle.genre, puzzle.grid, puzzle.regions, marks


@pytest.mark.skipif(not WRITTEN_BY_PZPR.exists(), reason="the reference links are not here")
def test_links_agree_with_pzpr_in_both_directions():
    for case in read_cases(WRITTEN_BY_PZPR):
        puzzle = parse_puzzle(case["puzzle"])
        assert meaning(from_link(case["link"], pytest.fail)) == meaning(puzzle)
        assert to_link(puzzle) == case["link"]


# Each body is worked out from the format's description, and not by our writer.
@pytest.mark.parametrize(
    ("query", "text"),
    [
        (QUERY, 'genre = "nurikabe"\nclues = ["16 . ?", ". . 256"]'),
        ("fillomino/t/3/1/1g3", 'genre = "trinudo"\nclues = "1 . 3"'),
        ("tapa/6/1/a99.acbrd4", 'genre = "tapa"\nclues = "13 1111 ? 2? 123 11??"'),
        ("lits/3/2/kc", 'genre = "lits"\nregions = ["a b b", "a c c"]'),
        (
            "heyawake/3/2/k0g2",
            'genre = "heyawake"\nregions = ["abb", "abb"]\nclues = [".2.", "..."]',
        ),
        ("heyawake/2/2/g8g1", 'genre = "heyawake"\nregions = ["ab", "aa"]\nclues = [".1", ".."]'),
        (
            "snake/3/2/i5g1h2",
            'genre = "snake"\nclues = ["E..", "..E"]\ngivens = ["...", ".#."]\n'
            'top = ". 1 ."\nleft = ". 2"',
        ),
    ],
)
def test_each_encoding_in_both_directions(query, text):
    assert from_link(query) == parse_puzzle(text)
    assert to_link(parse_puzzle(text)) == f"https://puzz.link/p?{query}"


def test_heyawacky_is_read_as_heyawake():
    assert from_link("heyawacky/2/2/g8g1") == from_link("heyawake/2/2/g8g1")


def test_every_small_puzzle_that_has_a_link_survives_it():
    linked = {"fillomino", "fillomino-123", "heyawake", "lits", "nurikabe", "snake", "tapa"}
    for case in SMALL:
        if case["genre"] in linked:
            puzzle = parse_puzzle(case["puzzle"])
            puzzle = puzzle.without(puzzle.layer("givens"))
            assert meaning(from_link(to_link(puzzle), pytest.fail)) == meaning(puzzle)


@pytest.mark.parametrize(
    "link",
    [
        f"http://pzv.jp/p.html?{QUERY}",
        f"https://pzplus.tck.mn/p?{QUERY}/",
        f"https://puzz.link/p?type=editor&{QUERY}&fbclid=Iw/1/2",
        f"puzz.link/p?{QUERY.replace('/', '_edit/', 1)}",
        f"p?{QUERY.replace('/', '_play/', 1)}",
        f"https://puzz.link/p?{QUERY.replace('+', '%2B').replace('/', '%2F')}=",
        f"https://puzz.link/p?{QUERY.replace('+', ' ')}",
        f" <https://puzz.link/p?{QUERY}>\n",
        f"https://swaroopg92.github.io/penpa-edit/?m=solve&p=https://puzz.link/p?{QUERY}",
        f"swaroopg92.github.io/penpa-edit/#m=solve&p=http://pzv.jp/p.html?type=editor&{QUERY}",
        f"https://swaroopg92.github.io/penpa-edit/#p={quote(f'https://puzz.link/p?{QUERY}', '')}",
        f"?{QUERY}",
        QUERY,
    ],
)
def test_links_as_people_paste_them(link):
    puzzle = read_puzzle(link, pytest.fail)
    assert (puzzle.grid, puzzle.clues) == (Grid(3, 2), {0: "16", 2: "?", 5: "256"})


@pytest.mark.parametrize(
    ("link", "clues", "doubt"),
    [
        ("nurikabe/5/5/g3", {1: "3"}, "ends early"),
        ("nurikabe/3/3/2m", {0: "2"}, "ends early"),
        ("tapa/2/2/3", {0: "3"}, "ends early"),
        ("fillomino/2/2/", {}, "ends early"),
        ("heyawake/2/2/g8g", {}, "ends early"),
        ("snake/3/1/k", {0: "E", 2: "E"}, "ends early"),
        ("nurikabe/2/2/1z", {0: "1"}, "past its grid"),
        ("lits/2/2/10", {}, "past its grid"),
        ("snake/2/1/pi", {0: "E", 1: "E"}, "past its grid"),
    ],
)
def test_a_body_of_the_wrong_length_is_read_with_a_warning(link, clues, doubt):
    warnings = []
    assert from_link(link, warnings.append).clues == clues
    assert [doubt in warning for warning in warnings] == [True]


def test_a_link_never_ends_in_a_dot():
    puzzle = parse_puzzle('genre = "nurikabe"\nclues = ["2..", "...", "..?"]')
    assert to_link(puzzle) == "https://puzz.link/p?nurikabe/3/3/2m./"
    assert from_link(to_link(puzzle), pytest.fail) == puzzle


@pytest.mark.parametrize(
    ("link", "verdict", "rows"),
    [
        ("snake/3/2/0011231", "unique", ["# # #", ". . #"]),
        ("snake/3/2/i011231", "unique", ["# # #", ". . #"]),
        ("snake/3/2/6011231", "none", None),
        # A white circle is on the snake, and is not an end.
        ("snake/3/2/3011231", "unique", ["# # #", ". . #"]),
        ("snake/3/2/9011231", "none", None),
        ("snake/3/1/3j", "unique", ["# # #"]),
        ("snake/3/1/ij", "multiple", None),
    ],
)
def test_a_snake_may_mark_one_end_or_none(link, verdict, rows):
    puzzle = from_link(link, pytest.fail)
    outcome = confirm(puzzle)
    assert outcome.verdict == verdict
    assert not rows or solution_rows(puzzle, outcome.solutions[0]) == rows
    assert to_link(parse_puzzle(to_toml(puzzle))) == f"https://puzz.link/p?{link}"


def test_a_dark_given_that_may_be_an_end_has_no_link():
    with pytest.raises(InputError, match="cannot carry givens"):
        to_link(parse_puzzle('genre = "snake"\nclues = "E . ."\ngivens = ". . #"'))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("pzprv3\nnurikabe\n1\n2\n1 . \n", "pzprv3, the format"),
        ("pzprv3.1\nlits\n1\n4\n0 0 0 \n", "pzprv3, the format"),
        (f"https://puzz.link/p?{QUERY}\nhttps://puzz.link/p?tapa/2/1/1g\n", "just that one link"),
    ],
)
def test_a_file_of_another_kind_is_named(text, message):
    with pytest.raises(InputError, match=message):
        parse_puzzle(text)


@pytest.mark.parametrize("text", ["puzzles/2024/12/a.toml", "a.toml", 'genre = "pata"', "p?.toml"])
def test_files_are_not_taken_for_links(text):
    assert not is_link(text)


def test_changed_rules_are_warned_of():
    warnings = []
    assert read_puzzle("nurikabe/v:odd/2/2/1i", warnings.append).clues == {0: "1"}
    assert len(warnings) == 1
    assert "v:odd" in warnings[0]


@pytest.mark.parametrize(
    ("link", "message"),
    [
        ("invlitso/3/2/k4", "not TSLI"),
        ("yajilin/3/3/", "'yajilin' links cannot be read"),
        ("nurikabe/x/2/2/1", "flag 'x'"),
        ("nurikabe/2/2/1111f", "'f' is left over"),
        ("nurikabe/2/2/1!", "'!', character 2"),
        ("nurikabe/2/2/-1", "'-', character 1"),
        ("tapa/2/2/fz", "no Tapa clue"),
        ("lits/5/5/00", "ends too early"),
        ("lits/d/2/2/0011", "flag 'd'"),
        ("fillomino/2/2/1i123", "'123' is left over"),
        ("nurikabe/2/2/1i/2/2/1i", "'/2/2/1i' is left over"),
        ("p?nurikabe/2/2/1i&tapa/2/2/1i", "more than one puzzle"),
        ("snake/3/1/qj", "two ends, but the clues mark 3"),
        ("https://puzz.link/p?type=editor&pzprv3/nurikabe/1/2/1%20.%20/", "pzprv3, the format"),
        ("https://puzz.link/p?v:/pzprv3.1/lits/1/4/0%200%200/", "pzprv3, the format"),
        ("https://swaroopg92.github.io/penpa-edit/#m=solve&p=7VRb/8/5/Qx", r"a Penpa\+ link"),
        ("nurikabe/101/2/", "past the limit"),
        ("https://example.org/", "is not a puzzle link"),
    ],
)
def test_a_link_that_cannot_be_read_says_why(link, message):
    with pytest.raises(InputError, match=message):
        read_puzzle(link)


@pytest.mark.parametrize(
    ("genre", "marks", "message"),
    [
        ("tsli", [], "TSLI has no puzz.link form"),
        ("lits", [Mark("givens", 0, "o")], "cannot carry givens, such as the dot at R1C1"),
        ("nurikabe", [Mark("clues", 0, "5000")], "cannot carry the clue 5000"),
        ("tapa", [Mark("clues", 0, "9")], "cannot carry the clue 9"),
        ("snake", [Mark("top", 0, "1"), Mark("bottom", 0, "2")], "cannot carry both"),
    ],
)
def test_what_a_link_cannot_carry_is_refused(genre, marks, message):
    with pytest.raises(InputError, match=message):
        to_link(sample(genre).with_marks(marks))


def test_a_count_below_a_snake_moves_to_the_top():
    puzzle = parse_puzzle('genre = "snake"\nclues = "E E"\nbottom = ". 1"')
    assert from_link(to_link(puzzle)).outside_clues == [Mark("top", 1, "1")]
