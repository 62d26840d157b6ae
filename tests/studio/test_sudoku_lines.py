import pytest

from tests.puzzles import sample
from tests.studio.gestures import button, open_text, saved_puzzle

pytestmark = pytest.mark.slow
SUDOKU = sample("sudoku")
LINE = "".join(SUDOKU.clues.get(cell, ".") for cell in SUDOKU.grid.cells)


def test_a_line_opens_in_the_editor_and_a_list_goes_into_a_booklet(page, expect):
    page.goto("/set")
    open_text(page, LINE)
    assert saved_puzzle(page) == SUDOKU
    page.goto("/booklet")
    button(page, "+ Your own…").click()
    page.get_by_label("Or paste").fill(f"{LINE}\n{LINE[::-1]}")
    button(page, "Add").click()
    expect(page.locator(".chip")).to_have_count(2)
