from functools import reduce

import pytest
from shapely import Polygon

from cutgen.base.errors import InputError
from cutgen.drawing.lettering import outlines
from cutgen.drawing.page import Page
from cutgen.drawing.roles import ENGRAVE
from cutgen.drawing.shapes import Drawing, Text
from cutgen.drawing.typeface import BOLD, SANS, SERIF
from cutgen.files.pdf import write_pdf
from tests.readers import raster


def ink(text):
    return reduce(Polygon.symmetric_difference, [Polygon(each.points) for each in outlines(text)])


@pytest.mark.parametrize("face", [SANS, BOLD, SERIF])
@pytest.mark.parametrize(("align", "degrees"), [("left", 0), ("center", 30)])
def test_outlines_lie_where_the_pdf_prints_the_text(face, align, degrees):
    text = Text("Zoë Çø 8Ωж◎", (60, 40), 10, align=align, face=face, degrees=degrees)
    dark = raster(write_pdf([Page(150, 80, Drawing.of(text))], "")) < 128
    rows, columns = dark.nonzero()
    printed = columns.min() / 10, 80 - rows.max() / 10, columns.max() / 10, 80 - rows.min() / 10
    assert ink(text).bounds == pytest.approx(printed, abs=0.25)
    assert ink(text).area == pytest.approx(dark.sum() / 100, rel=0.08)


@pytest.mark.parametrize(
    ("letters", "count"), [("B", 3), ("i", 2), ("Ç", 1), ("e\u0301", 3), (" ", 0)]
)
def test_overlapping_contours_are_united(letters, count):
    contours = list(outlines(Text(letters, (0, 0), 5, ENGRAVE)))
    assert len(contours) == count
    assert all(each.closed and each.role is ENGRAVE for each in contours)


@pytest.mark.parametrize(
    ("text", "cause"), [("Li 李", r"'李' \(U\+674E"), ("שרה", "right to left")]
)
def test_what_cannot_be_lettered_is_named(text, cause):
    with pytest.raises(InputError, match=cause):
        outlines(Text(text, (0, 0), 5))
