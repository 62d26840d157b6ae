import random
from dataclasses import replace

import pytest
import shapely

from cutgen.drawing.plane import Box
from cutgen.drawing.roles import CUT
from cutgen.drawing.shapes import Drawing, Text, rectangle
from cutgen.files.pdf import write_pdf
from cutgen.paper.blocks import beside, figure, panel, stack
from cutgen.paper.flow import Flow, with_footers
from cutgen.paper.formats import A4, PageFormat
from cutgen.paper.text import BODY, HEADING, Typesetter
from tests.readers import page_texts

SETTER = Typesetter(A4)


def texts(drawing):
    return [shape for shape in drawing if isinstance(shape, Text)]


def box(width, height):
    return figure(Drawing.of(rectangle(Box(5, 7, 5 + width, 7 + height), CUT)))


@pytest.mark.parametrize("width", [8, 40, 186])
def test_wrapping_loses_nothing_and_keeps_within_the_width(width):
    chance = random.Random(width)
    words = ["".join(chance.choices("iWé<&Ж", k=chance.choice([1, 4, 9, 90]))) for _ in range(40)]
    lines = texts(SETTER.paragraph(" ".join(words), width).drawing)
    assert "".join(line.text for line in lines).replace(" ", "") == "".join(words)
    assert max(line.width for line in lines) <= width


def test_lines_break_at_spaces_and_where_typed():
    lines = texts(SETTER.paragraph("one two three 10\N{NO-BREAK SPACE}mm\r\n\r\nend", 33).drawing)
    assert [line.text for line in lines] == ["one two three", "10\N{NO-BREAK SPACE}mm", "", "end"]


def test_a_fitted_title_shrinks_and_keeps_its_words_whole():
    title = "Donaudampfschifffahrt and other very long titles of puzzles"
    block = SETTER.fitted(title, 60, 2, HEADING)
    assert " ".join(line.text for line in texts(block.drawing)) == title
    assert block.height <= 2 * SETTER.paragraph("x", 60, HEADING).height + 1e-9


def test_an_empty_cell_keeps_its_column():
    row = SETTER.table_row(["a", "", "c"], [10, 20, 30], BODY)
    assert {text.text: text.at[0] for text in texts(row.drawing)}["c"] == pytest.approx(30)


def test_blocks_are_put_together_by_their_sizes():
    row = beside([box(10, 4), box(20, 10)], gap=2, drop=1)
    assert [shape.bounds for shape in row.drawing] == [(0, -10, 10, -6), (12, -10, 32, 0)]
    column = panel(stack([row, box(8, 3)], gap=1, align="right"), padding=4)
    assert (column.width, column.height) == (40, 22)
    assert column.drawing.shapes[-1].bounds == (28, -18, 36, -15)


@pytest.mark.parametrize("page_format", [A4, PageFormat(148, 210), replace(A4, type_size=6.5)])
def test_a_long_flow_stays_in_the_body_without_overlaps(page_format):
    flow = Flow(page_format)
    for chapter in range(4):
        flow.heading(f"Chapter {chapter}")
        flow.paragraph("Some words to fill a line. " * 9 * chapter)
        flow.items(["An item that runs on and on. " * 4] * 11, numbered=True)
        flow.gallery([box(20, 30)] * 5, columns=3)
        flow.add(box(400, 100 * chapter + 1))
    for page in flow.pages():
        boxes = [shapely.box(*shape.bounds.grown(-0.01)) for shape in page.drawing]
        assert shapely.box(*page_format.body).contains(shapely.union_all(boxes))
        assert shapely.union_all(boxes).area == pytest.approx(sum(each.area for each in boxes))
        assert not getattr(page.drawing.shapes[-1], "text", "").startswith("Chapter")


def test_a_table_repeats_its_header_and_pages_are_counted():
    flow = Flow(A4)
    flow.table([[f"row{number}", "x"] for number in range(70)], [1, 1], ["Name", "Value"])
    first, second = page_texts(write_pdf(with_footers(flow.pages(), A4, "Booklet"), ""))
    assert first.startswith("Name Value row0")
    assert first.endswith("Booklet 1 / 2")
    assert second.startswith("Name Value")
    assert second.endswith("row69 x Booklet 2 / 2")
    assert f"{first} {second}".count("row") == 70
