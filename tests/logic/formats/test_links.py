from pathlib import Path

import pytest

from cutgen.base.errors import InputError
from cutgen.logic.formats import from_link, is_link, parse_puzzle, read_puzzle, to_link
from cutgen.logic.grid import Grid
from cutgen.logic.puzzle import Mark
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
        assert meaning(from_link(case["link"])) == meaning(puzzle)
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
            assert meaning(from_link(to_link(puzzle))) == meaning(puzzle)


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
        f"?{QUERY}",
        QUERY,
    ],
)
def test_links_as_people_paste_them(link):
    puzzle = read_puzzle(link)
    assert (puzzle.grid, puzzle.clues) == (Grid(3, 2), {0: "16", 2: "?", 5: "256"})


def test_a_body_may_end_early():
    assert from_link("nurikabe/5/5/g3").clues == {1: "3"}


@pytest.mark.parametrize("text", ["puzzles/2024/12/a.toml", "a.toml", 'genre = "pata"', "p?.toml"])
def test_files_are_not_taken_for_links(text):
    assert not is_link(text)


def test_changed_rules_are_warned_of():
    warnings = []
    assert read_puzzle("nurikabe/v:odd/2/2/1", warnings.append).clues == {0: "1"}
    assert len(warnings) == 1
    assert "v:odd" in warnings[0]


@pytest.mark.parametrize(
    ("link", "message"),
    [
        ("invlitso/3/2/k4", "not TSLI"),
        ("slither/3/3/", "'slither' links cannot be read"),
        ("fillomino/2/2/1i80", "given borders"),
        ("nurikabe/x/2/2/1", "flag 'x'"),
        ("nurikabe/2/2/1111f", "'f' is left over"),
        ("nurikabe/2/2/1!", "'!', character 2"),
        ("nurikabe/2/2/-1", "'-', character 1"),
        ("tapa/2/2/fz", "no Tapa clue"),
        ("lits/5/5/00", "ends too early"),
        ("heyawake/2/2/g0", "between R1C1 and R1C2 lies inside a room"),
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
