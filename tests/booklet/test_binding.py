"""Folded booklets and 1:1 pages."""

import re

import numpy
import pytest

from cutgen.base.errors import InputError
from cutgen.booklet.make import make_booklet
from cutgen.booklet.recipe.writing import recipe_text
from tests.booklet.stock import titled
from tests.readers import page_texts, raster


@pytest.mark.parametrize("count", [1, 8, 30])
def test_no_solution_shares_a_side_with_a_puzzle(count):
    booklet = make_booklet(recipe_text({"fold": True}), titled(count, 4))
    sides = page_texts(booklet.pdf)
    puzzles = [len(re.findall(r"Grid\d+x", text)) for text in sides]
    solutions = [len(re.findall(r"Tapa ?p\. \d", text)) for text in sides]
    assert sum(puzzles) == sum(solutions) == count
    assert not any(map(min, puzzles, solutions))
    assert len(sides) % 2 == 0
    assert not solutions[0]  # The outside.


@pytest.mark.slow
@pytest.mark.parametrize("lead", [1, 7])
@pytest.mark.parametrize("settings", [{}, {"fold": True}, {"print-on-demand": True}])
def test_a_true_scale_page_has_a_blank_back(settings, lead):
    sections = [{"puzzles": titled(lead, 4)}, {"design": "ruma", "challenges": 0}]
    pages = make_booklet(recipe_text(settings, sections)).pages
    patterns = [index for index, page in enumerate(pages) if page.true_scale]
    assert patterns
    for index in patterns:
        assert not pages[index ^ 1].drawing.shapes


def test_a_page_too_small_for_rulers_is_refused():
    with pytest.raises(InputError, match="section 1: needs pages of at least 105 x 148 mm"):
        make_booklet(recipe_text({"paper": "300x100"}, [{"design": "ruma"}]))


@pytest.mark.slow
@pytest.mark.parametrize("duplex", ["short", "long"])
def test_a_ruler_keeps_its_length_when_folded(duplex):
    settings = {"fold": True, "duplex": duplex, "mono": True}
    booklet = make_booklet(recipe_text(settings, [{"design": "ruma", "challenges": 0}]))
    texts = page_texts(booklet.pdf)
    side = next(index for index, text in enumerate(texts) if "both pairs of rulers" in text)
    stated = [int(each) for each in re.findall(r"(100|\d0) mm ?0", texts[side])]
    dark = raster(booklet.pdf, side, 10) < 160
    assert dark.shape == pytest.approx((2100, 2970), abs=1)
    assert len(stated) == 2
    for lines, length in zip((dark, dark.T), stated, strict=True):
        edges = numpy.flatnonzero(numpy.diff(lines.ravel()))
        strokes = (edges[1::2] - edges[::2]) / 10
        assert (abs(strokes - length - 0.2) < 0.21).any()
        assert (abs(strokes - 25.6) < 0.21).any()
