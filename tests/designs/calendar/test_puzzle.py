import csv
import datetime
from dataclasses import replace
from functools import cache

import pytest
import shapely

from cutgen.base.deadline import NO_DEADLINE
from cutgen.base.errors import LimitError, ProofError
from cutgen.designs.calendar import DESIGN
from cutgen.designs.calendar.puzzle.board import DATES, boards
from cutgen.designs.calendar.puzzle.pieces import drawn, is_our_own, polyominoes
from cutgen.designs.calendar.puzzle.proof import confirm
from cutgen.designs.calendar.puzzle.search import find_calendar
from cutgen.designs.make import make
from cutgen.drawing.shapes import Circle, Path, Text
from tests.designs.calendar import plain
from tests.readers import page_texts

YEAR = [datetime.date(2028, 1, 1) + datetime.timedelta(days) for days in range(366)]
REGISTERED_BOARD = "######. ######. ####### ####### ####### ####### ###...."
REGISTERED_PIECES = [
    *("#### ...#", "##.. .###", "## ## #.", "#.# ###"),
    *("#.. #.. ###", "..#. ####", "#.. ### ..#", "## ## ##"),
]


@cache
def job(seed):
    return make(DESIGN, {"seed": seed})


def counts_in(content):
    header, *rows = csv.reader(content.decode().splitlines())
    assert header == ["month", "day", "solutions"]
    return {(int(month), int(day)): int(count) for month, day, count in rows}


def printed_solutions(pages):
    """By their captions: the board's outline, the pieces and the dots."""
    found = {}
    for page in pages:
        for shape in page.drawing if page.spoiler else ():
            if isinstance(shape, Text):
                shapes = found[shape.text] = []
            else:
                shapes.append(shape)
    return found


@pytest.mark.parametrize("seed", [1, *(pytest.param(n, marks=pytest.mark.slow) for n in (2, 3))])
def test_every_printed_solution_can_be_laid_with_the_parts(seed):
    owned = plain.Owned(job(seed).product.kits[0])
    printed = printed_solutions(job(seed).pages)
    columns = 1 + max(column for _, column in owned.board)
    for date in YEAR:
        ground, *shapes = printed[f"{date.day} {date:%B}"]
        grid = ground.bounds.width / columns, ground.bounds.left, ground.bounds.top
        outlines = [shapely.Polygon(each.points) for each in shapes if isinstance(each, Path)]
        laid = [plain.cells_in(each, *grid) for each in outlines]
        assert sorted(map(plain.kind, laid)) == sorted(map(plain.kind, owned.pieces))
        covered = sorted(cell for cells in laid for cell in cells)
        assert covered == sorted(owned.to_cover(date.month, date.day))
        dots = [
            shapely.Point(each.center).buffer(0.1) for each in shapes if isinstance(each, Circle)
        ]
        assert plain.cells_in(shapely.union_all(dots), *grid) == owned.board - set(covered)


@pytest.mark.slow
@pytest.mark.parametrize("seed", [1, 2])
def test_a_plain_search_agrees_with_the_table(seed):
    counts = counts_in(job(seed).files["calendar-dates.csv"])
    owned = plain.Owned(job(seed).product.kits[0])
    assert list(counts) == [(date.month, date.day) for date in YEAR]
    for date in (min(counts, key=counts.get), max(counts, key=counts.get), (2, 29), (12, 31)):
        assert plain.count(owned.to_cover(*date), owned.pieces) == counts[date]


@pytest.mark.slow
def test_the_pdf_names_the_hardest_date_and_the_table_follows_the_file_name():
    files = make(DESIGN, {"file-name": "oma"}).files
    counts = counts_in(files["oma-dates.csv"])
    year = page_texts(files["oma.pdf"])[1]
    for month, day in (min(counts, key=counts.get), max(counts, key=counts.get)):
        name = f"{day} {datetime.date(2028, month, day):%B}"
        assert f"{name} {counts[month, day]} solutions" in year


@pytest.mark.slow
def test_other_seeds_give_other_fair_calendars():
    owned = [plain.Owned(job(seed).product.kits[0]) for seed in (1, 2, 3)]
    assert len({frozenset(map(plain.kind, each.pieces)) for each in owned}) == 3
    for seed in (1, 2, 3):
        counts = [row[2] for row in job(seed).product.tables["dates"][1:]]
        assert 5 <= min(counts) <= max(counts) <= min(750, 60 * min(counts))


def test_no_board_is_the_registered_one():
    assert len(boards()) > 20
    registered = plain.kind(plain.drawn(REGISTERED_BOARD))
    for board in boards():
        assert (len(board.months), len(board.days)) == (12, 31)
        assert plain.kind(board.cells) != registered
        assert plain.kind(board.months + board.days) != registered


def test_the_registered_pieces_are_refused_in_any_pose_and_even_in_part():
    pieces = [drawn(each) for each in REGISTERED_PIECES]
    assert not is_our_own(pieces)
    for first in range(8):
        rolled = pieces[first:] + pieces[:first]
        assert not is_our_own([*rolled[:6], drawn("## ##")])
        assert is_our_own([*rolled[:5], drawn("## ##")])


def test_the_polyominoes_are_as_many_as_published():
    assert [len(polyominoes(size)) for size in range(1, 7)] == [1, 1, 2, 5, 12, 35]


@pytest.mark.slow
def test_a_wrong_or_missing_solution_is_never_issued():
    calendar = find_calendar(1, NO_DEADLINE)
    right = calendar.solutions[DATES[0]]
    for wrong in (calendar.solutions[DATES[1]], right[::-1], ()):
        with pytest.raises(ProofError, match="day 1 of month 1"):
            confirm(replace(calendar, solutions=calendar.solutions | {DATES[0]: wrong}))


def test_past_its_time_limit_it_says_what_to_do():
    with pytest.raises(LimitError, match="raise --time-limit, or try another --seed"):
        make(DESIGN, {"time-limit": 0.001})
