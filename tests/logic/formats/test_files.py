import tomllib
from dataclasses import replace
from pathlib import Path

import pytest

from cutgen.base.errors import InputError
from cutgen.logic.formats import parse_puzzle, puzzle_sources, read_puzzle, to_toml
from cutgen.logic.model.grid import Grid
from cutgen.logic.model.marks import Mark
from tests.puzzles import SMALL, sample


def file(genre, **values):
    quoted = {
        key: f'"""\n{text}\n"""' if "\n" in text else f'"{text}"' for key, text in values.items()
    }
    return "\n".join([f'genre = "{genre}"', *(f"{key} = {text}" for key, text in quoted.items())])


def retyped(text, retype):
    """The same file with each row of cells typed anew; None where `retype` cannot."""
    values = tomllib.loads(text)
    for key in set(values) - {"genre", "size"}:
        rows = [retype(row.split(), key) for row in values[key].splitlines()]
        if None in rows:
            return None
        values[key] = "\n".join(rows)
    return file(**values)


def blank(cells, key, empty):
    return [empty if cell == "." and key != "regions" else cell for cell in cells]


HABITS = {
    "indented": lambda cells, key: "    " + "   ".join(cells) + "  ",
    "indented by a tab": lambda cells, key: "\t" + " ".join(cells),
    "blank lines": lambda cells, key: " ".join(cells) + "\n",
    "dashes": lambda cells, key: " ".join(blank(cells, key, "-")),
    "underscores": lambda cells, key: " ".join(blank(cells, key, "_")),
    "other case": lambda cells, key: " ".join(cells).swapcase(),
    "tabs and dots": lambda cells, key: "\t".join(cells),
    "spreadsheet": lambda cells, key: "\t".join(blank(cells, key, "")),
    "no spaces": lambda cells, key: "".join(cells) if max(map(len, cells)) == 1 else None,
    "no spaces, indented by a tab": lambda cells, key: (
        "\t" + "".join(cells) if max(map(len, cells)) == 1 else None
    ),
    "spaces only where needed": lambda cells, key: (" " * (max(map(len, cells)) > 1)).join(cells),
    "web page": lambda cells, key: "\u00a0".join(cells).replace("1", "１"),
}


@pytest.mark.parametrize("habit", HABITS)
def test_every_habit_of_typing_gives_the_same_puzzle(habit):
    pairs = [(case["puzzle"], retyped(case["puzzle"], HABITS[habit])) for case in SMALL]
    assert sum(typed is not None for _, typed in pairs) > 100
    for clean, typed in pairs:
        assert typed is None or parse_puzzle(typed) == parse_puzzle(clean), typed


def test_what_is_written_reads_back_the_same():
    for case in SMALL:
        puzzle = parse_puzzle(case["puzzle"])
        assert parse_puzzle(to_toml(puzzle)) == puzzle


def test_labels_stay_text():
    labels = {"title": 'A "b" \\n """ Ж \x7f', "author": "Zoë", "difficulty": "hard", "twin": "x"}
    text = to_toml(puzzle := replace(sample("pata"), **labels))
    assert tomllib.loads(text).items() >= labels.items()
    assert parse_puzzle(text) == puzzle


def test_width_comes_first_and_cells_count_along_rows():
    puzzle = parse_puzzle(file("nurikabe", clues=". . .\n12 . ?", givens="# . .\n. O ."))
    assert puzzle.grid == Grid(3, 2)
    assert puzzle.marks == {
        Mark("clues", 3, "12"),
        Mark("clues", 5, "?"),
        Mark("givens", 0, "#"),
        Mark("givens", 4, "o"),
    }


def test_each_patch_of_a_label_is_a_region_of_its_own():
    assert parse_puzzle(file("lits", regions="a b a\na b a")).regions == (0, 1, 2, 0, 1, 2)


@pytest.mark.parametrize(
    ("genre", "typed", "normal"),
    [
        ("tapa", "31", "1,3"),
        ("tapa", "3, 1", "1,3"),
        ("pata", "?1", "1,?"),
        ("treasure", "lu", "UL"),
        ("treasure", "→↓", "DR"),
        ("treasure", "⬅\ufe0f", "L"),
        ("nurikabe", "007", "7"),
    ],
)
def test_a_clue_has_one_normal_spelling(genre, typed, normal):
    assert parse_puzzle(file(genre, clues=f"{typed} .\n. .")).clues == {0: normal}


@pytest.mark.parametrize(
    "text",
    [
        'GENRE = "Sum Skyscrapers Snake"\nSize = "3 X 2"\nTOP = "1 . 12"\nleft = ".2"',
        'genre = "sum_skyscrapers_snake"\ntop = "1 . 12"\nleft = ". 2"\nright = ""',
        'genre = "sum-skyscrapers-snake"\ntop = [1, "", 12]\nleft = [".", 2]',
        file("sum-skyscrapers-snake", size="3x2", top="1\t\t12", left=".\n2"),
        file("sum-skyscrapers-snake", size="3x2", top="1\t\t12", left="\n2"),
    ],
)
def test_ways_to_give_outside_clues(text):
    puzzle = parse_puzzle(text)
    assert puzzle.grid == Grid(3, 2)
    assert puzzle.marks == {Mark("top", 0, "1"), Mark("top", 2, "12"), Mark("left", 1, "2")}


def test_a_pasted_block_keeps_its_empty_rows_but_not_the_indent_of_its_quotes():
    puzzle = parse_puzzle('genre = "nurikabe"\nclues = """\n\t\t\n\t\t12\n\t\t\n\t"""')
    assert (puzzle.grid, puzzle.clues) == (Grid(3, 3), {5: "12"})


def test_a_single_column_keeps_its_long_clues():
    puzzle = parse_puzzle(file("fillomino", size="1x2", clues="12\n12"))
    assert puzzle.clues == {0: "12", 1: "12"}
    assert parse_puzzle(to_toml(puzzle)) == puzzle


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (file("pata", clues=". . .\n. .\n. . ."), "line 4: row 2 of clues has 2 cells, not 3"),
        (file("pata", clues=". .\n. . .\n. . ."), "line 3: row 1 of clues has 2 cells, not 3"),
        (file("tapa", clues="...\n.13.\n..."), "line 4: row 2 .* one character to a cell"),
        (file("tapa", clues=". .\n\n. 10"), "line 5: '10' at R2C2 of clues is unclear"),
        (file("nurikabe", clues=". x\n. ."), "line 3: 'x' at R1C2 of clues is not a clue"),
        (file("nurikabe", clues=". -1\n. ."), "'-1' at R1C2"),
        (file("nurikabe", givens=". .\nx ."), "'x' at R2C1 of givens"),
        (file("treasure", clues="UU .\n. ."), "R1C1 .* same arrow twice"),
        (file("pata", cleus=". ."), "line 2: 'cleus' .* did you mean 'clues'"),
        (file("patta", clues=". ."), "line 1: .* did you mean 'pata'"),
        (file("pata", regions="a a"), "line 2: Pata does not use 'regions'"),
        (file("fillomino", givens="# ."), "does not use 'givens'"),
        (file("lits", size="4x4"), "LITS needs 'regions'"),
        (file("heyawake", regions="a a", clues="1 1"), "R1C1.*R1C2"),
        (file("pata", size="2x3", clues=". . .\n. . ."), "clues is 3x2, but size is 2x3"),
        (file("heyawake", regions="a a", clues=". . ."), "clues is 3x1, but regions is 2x1"),
        (file("haido-snake", size="3x2", left="1 2 3"), "left has 3 cells, but the grid has 2"),
        (file("haido-snake", size="3x2", top="1 x 3"), "'x' at place 2 of top"),
        (file("haido-snake", top="1 2"), "no grid gives the size"),
        (file("haido-snake", top="12", left="1 2"), "leave the size unclear"),
        (file("pata", size="101x2"), "past the limit of 100x100"),
        (file("pata", clues="." * 101), "past the limit of 100x100"),
        (file("pata", size="0x2"), "has no cells"),
        (file("pata", size="-3x2"), "is not a size"),
        ('genre = "pata"\n[clues]\na = 1', "clues must be text"),
        ("", "names no genre"),
    ],
    ids=lambda value: value[-24:],
)
def test_a_fault_is_named_with_its_place(text, message):
    with pytest.raises(InputError, match=rf"^a\.toml: .*{message}"):
        parse_puzzle(text, "a.toml")


def test_folders_and_wildcards_list_their_puzzle_files_as_a_person_would(tmp_path):
    for name in ["10.toml", "9.TOML", "._9.toml", "~$9.toml", "notes.txt"]:
        (tmp_path / name).touch()
    sources = puzzle_sources([tmp_path, tmp_path / "1*.toml", "gone.toml"])
    assert [Path(source).name for source in sources] == [
        "9.TOML",
        "10.toml",
        "10.toml",
        "gone.toml",
    ]


def test_an_empty_folder_is_an_error_when_it_is_read(tmp_path):
    (source,) = puzzle_sources([tmp_path])
    with pytest.raises(InputError, match=r"holds no \.toml puzzle files"):
        read_puzzle(source)


def test_a_file_is_written_as_it_would_be_typed():
    text = 'genre = "nurikabe"\ntitle = "\\"Ü\\" \\\\"\nclues = """\n12 .\n.  ?\n"""\n'
    assert to_toml(parse_puzzle(text)) == text


def test_a_file_in_windows_1252_is_read_with_a_warning(tmp_path):
    path, warnings = tmp_path / "a.toml", []
    path.write_bytes('genre = "tapa"\ntitle = "Rätsel für Jürgen"\nsize = "2x2"'.encode("cp1252"))
    assert read_puzzle(path, warnings.append).title == "Rätsel für Jürgen"
    assert ["1252" in warning for warning in warnings] == [True]
