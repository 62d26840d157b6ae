from dataclasses import replace

import pytest
import shapely

from cutgen.base.errors import CutgenError, InputError
from cutgen.base.templates import shipped
from cutgen.designs.grid_board import DESIGN, product
from cutgen.designs.grid_board.options import GridOptions, PuzzleSource
from cutgen.designs.make import make
from cutgen.drawing.geometry import to_line, to_polygon
from cutgen.drawing.lettering import as_curves
from cutgen.drawing.marks import Mark
from cutgen.drawing.roles import ENGRAVE
from cutgen.drawing.shapes import Text
from cutgen.logic.formats import read_puzzle, to_link, to_toml
from cutgen.logic.genres import genre_names
from cutgen.logic.genres.treasure.kinds import CHESTS
from cutgen.logic.kinds.regions import Regions
from cutgen.logic.solve.confirm import proven_solution
from cutgen.paper.formats import PageFormat
from tests.readers import page_texts


def parts_of(puzzle, **options):
    return DESIGN.build(GridOptions((puzzle,), **options)).kits[0].parts


def sample(genre):
    return read_puzzle(shipped("puzzles")[genre])


@pytest.mark.parametrize("genre", genre_names())
def test_every_genre_makes_a_sound_board_with_enough_pieces(genre):
    job = make(DESIGN, {"puzzle": genre, "cell": 10, "kerf": 0.2})
    board, *pieces = job.product.kits[0].parts
    (report,) = job.reports.values()
    assert (report.findings, report.parts) == ((), 1 + sum(part.quantity for part in pieces))
    for part in (board, *pieces):
        wood = to_polygon(part.outline, part.holes)
        assert all(wood.contains(to_line(curve)) for curve in as_curves(part.decoration))
        assert all(
            shape.role is ENGRAVE or isinstance(shape.role, Mark) for shape in part.decoration
        )

    puzzle = sample(genre)
    solution, have = proven_solution(puzzle), {part.name: part.quantity for part in pieces}
    if isinstance(puzzle.genre.answer, Regions):
        assert have["fence"] > sum(solution[a] != solution[b] for a, b in puzzle.grid.pairs())
    elif puzzle.genre.answer is CHESTS:
        assert have == {"chest": sum(solution)}
    elif "tile" in have:
        assert have.get("window tile", 0) >= sum(solution[cell] for cell in puzzle.clues)
        written = {mark.place for mark in puzzle.marks if not mark.outside}
        assert have["tile"] > sum(solution[cell] for cell in set(puzzle.grid.cells) - written)


@pytest.mark.parametrize("genre", ["heyawake", "fillomino", "finnish-snake", "treasure"])
def test_no_part_depends_on_the_solution(genre, monkeypatch):
    parts = parts_of(genre)
    monkeypatch.setattr(product, "_solution", lambda puzzle, *_: (0,) * puzzle.grid.size)
    assert parts_of(genre) == parts


def test_each_clue_is_engraved_in_its_cell():
    puzzle, board = sample("nurikabe"), parts_of("nurikabe", cell=20)[0]
    *clues, _title = [shape for shape in board.decoration if isinstance(shape, Text)]
    found = {
        puzzle.grid.cell(
            puzzle.grid.height - 1 - int(text.at[1] // 20), int(text.at[0] // 20)
        ): text.text
        for text in clues
    }
    assert found == puzzle.clues


def test_a_file_a_link_text_and_a_name_give_one_board_and_only_the_file_is_a_path():
    puzzle, source = sample("nurikabe"), PuzzleSource()
    ways = [str(shipped("puzzles")["nurikabe"]), to_link(puzzle), to_toml(puzzle), "Nurikabe"]
    values = [source.read(way) for way in ways]
    assert [source.is_path(value) for value in values] == [True, False, False, False]
    assert len({parts_of(value) for value in values}) == 1


@pytest.mark.parametrize("name", ["nurikabe/5/5/x", "a='b'.toml"])
def test_what_is_no_path_never_reads_a_file(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
    (tmp_path / name).write_text('genre = "secret"')
    with pytest.raises(CutgenError, match=r"^(?!.*secret)"):
        parts_of(name)


@pytest.mark.parametrize(
    ("text", "code", "cause"),
    [
        ('genre = "nurikabe"\nclues = """\n2 . .\n. . .\n. . 2\n"""', 1, "p.toml: the puzzle has"),
        ('genre = "nurikabe"\nclues = "9 ."', 1, "no solution"),
        ('genre = "pata"\nsize = "31x30"', 2, "at most 900 cells"),
    ],
)
def test_nothing_is_written_for_a_puzzle_that_is_not_confirmed(cli, tmp_path, text, code, cause):
    (tmp_path / "p.toml").write_text(text)
    run = cli("make", "grid", "p.toml")
    assert run.code == code
    assert cause in run.err
    assert not (tmp_path / "output").exists()


def test_a_misspelt_sample_gets_a_hint():
    with pytest.raises(InputError, match="no such file or sample; did you mean 'heyawake'"):
        parts_of("heyawak")


def test_the_pdf_has_rules_in_front_and_the_solution_last():
    puzzle = replace(sample("pata"), title="Zoë <b>& co", author="Ada")
    job = make(DESIGN, {"puzzle": to_toml(puzzle)})
    texts = page_texts(job.files["grid.pdf"])
    assert all(words in texts[0] for words in (puzzle.title, "by Ada", *puzzle.genre.text))
    assert [page.spoiler for page in job.pages] == [False] * (len(texts) - 1) + [True]


def test_the_leaflet_fits_a_small_page_in_large_print():
    paper = PageFormat(148, 210, type_size=5.6)
    for page in DESIGN.build(GridOptions(("treasure",))).leaflet(paper).front:
        assert shapely.box(*paper.body.grown(0.01)).contains(shapely.box(*page.drawing.bounds))


def titled(title):
    return to_toml(replace(read_puzzle(shipped("puzzles")["heyawake"]), title=title))


@pytest.mark.parametrize("cell", [10, 15, 50])
@pytest.mark.parametrize(
    "title", ["For Grandmother on her ninetieth, " * 2 + "with our love", "W" * 40]
)
def test_a_long_title_is_wrapped_in_readable_type(title, cell):
    board = parts_of(titled(title), cell=cell)[0]
    texts = [each for each in board.decoration if isinstance(each, Text)]
    lines = [each for each in texts if each.bounds.top < board.label_box.top + cell / 10]
    assert "".join(each.text for each in lines).replace(" ", "") == title.replace(" ", "")
    assert all(each.size > 2.99 for each in lines)
    assert all(each.bounds.right < board.label_box.left for each in lines)
    assert lines[-1].bounds.bottom > board.bounds.bottom + 1


def test_an_endless_title_is_cut_short_with_a_warning():
    (warning,) = DESIGN.build(GridOptions((titled("la " * 200),))).warnings
    assert "the title is too long" in warning
