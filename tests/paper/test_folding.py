import pytest

from cutgen.drawing.page import Bookmark, Page
from cutgen.drawing.shapes import Drawing, Text
from cutgen.files.pdf import write_pdf
from cutgen.paper.folding import fold, sides
from tests.booklet.stock import outline
from tests.readers import pdf_pages


def numbered(count):
    return [
        Page(100, 140, Drawing.of(Text(str(at), (30, 20), 8)), bookmarks=(Bookmark(f"Page {at}"),))
        for at in range(1, count + 1)
    ]


def printed(side):
    """Each text, which half of the side it is on, and whether it is head up."""
    found = []

    def note(text, matrix, *_):
        if text.strip():
            found.append((text.strip(), matrix[4] > side.mediabox.width / 2, matrix[3] > 0))

    side.extract_text(visitor_text=note)
    return found


def read_through(content, long_edge):
    """Print on both sides, stack the sheets, fold them, and turn the pages."""
    all_sides = list(map(printed, pdf_pages(content)))
    first_half, second_half = [], []
    for front, back in zip(all_sides[::2], all_sides[1::2], strict=True):
        # A page is turned about the fold. A printer that turned the sheet about its long edge
        # leaves the back rotated by half a turn from that.
        back = [(text, right != long_edge, up != long_edge) for text, right, up in back]
        outside, inside = (
            {right: (text, up) for text, right, up in side} for side in (front, back)
        )
        first_half += [outside[True], inside[False]]
        second_half[:0] = [inside[True], outside[False]]
    return first_half + second_half


@pytest.mark.parametrize("count", [4, 8, 20])
@pytest.mark.parametrize("long_edge", [False, True])
def test_a_folded_stack_reads_from_first_to_last_upright(count, long_edge):
    content = write_pdf(fold(numbered(count), long_edge), "")
    wanted = [(str(number), True) for number in range(1, count + 1)]
    assert read_through(content, long_edge) == wanted
    assert read_through(content, not long_edge) != wanted


def test_eight_pages_pair_as_printers_pair_them():
    assert [(left + 1, right + 1) for left, right in sides(8)] == [(8, 1), (2, 7), (6, 3), (4, 5)]
    with pytest.raises(ValueError, match="whole sheets"):
        sides(6)


def test_bookmarks_keep_the_reading_order_and_find_their_sides():
    found = outline(write_pdf(fold(numbered(8)), ""))
    assert found == [(f"Page {at}", side) for at, side in enumerate([1, 2, 3, 4, 4, 3, 2, 1], 1)]
