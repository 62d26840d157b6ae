import numpy
import pytest
import shapely

from cutgen.drawing.plane import Box
from cutgen.drawing.roles import CUT, LINE
from cutgen.drawing.shapes import Circle, Drawing, Text, rectangle
from cutgen.files.pdf import write_pdf
from cutgen.paper.formats import A4, LETTER, PageFormat
from cutgen.paper.true_scale import true_scale_pages, true_scale_room
from tests.readers import raster

A5 = PageFormat(148, 210)


def plate(width, height):
    return Drawing.of(rectangle(Box(0, 0, width, height), CUT))


def cuts(drawing):
    return [shape for shape in drawing if shape.role == CUT]


def longest_strokes(dark):
    """The two longest unbroken runs of ink, in mm, in the row that has the most ink."""
    row = dark[dark.sum(axis=1).argmax()]
    starts, ends = numpy.flatnonzero(numpy.diff(row, prepend=False, append=False)).reshape(-1, 2).T
    return sorted((ends - starts) / 10 - LINE.colour.width)[-2:]


@pytest.mark.parametrize(
    ("page_format", "across", "up"),
    [
        (A4, [50.8, 100], [50.8, 100]),
        (LETTER, [50.8, 100], [50.8, 100]),
        (A5, [25.4, 70], [25.4, 100]),
    ],
)
def test_rulers_measure_true_on_both_axes(page_format, across, up):
    dark = raster(write_pdf(true_scale_pages(plate(20, 20), "Title", "", page_format), "")) < 140
    assert longest_strokes(dark) == pytest.approx(across, abs=0.25)
    assert longest_strokes(dark.T) == pytest.approx(up, abs=0.25)


@pytest.mark.parametrize("page_format", [A4, LETTER])
def test_a_full_page_stays_within_what_both_papers_print(page_format):
    room = true_scale_room("Title " * 30, "A note. " * 40, page_format)
    (page,) = true_scale_pages(
        plate(room.width, room.height), "Title " * 30, "A note. " * 40, page_format
    )
    assert page.true_scale
    assert cuts(page.drawing)[0].bounds == pytest.approx(room)
    rows, columns = numpy.nonzero(raster(write_pdf([page], ""), pixels_per_mm=4) < 250)
    assert numpy.ptp(columns) / 4 <= 190
    assert numpy.ptp(rows) / 4 <= 259


def test_a_wide_drawing_is_turned_rather_than_tiled():
    (page,) = true_scale_pages(plate(220, 100), "Title", "", A4)
    bounds = cuts(page.drawing)[0].bounds
    assert (bounds.width, bounds.height) == pytest.approx((100, 220))


@pytest.mark.parametrize("page_format", [A4, LETTER, A5])
@pytest.mark.parametrize("size", [(180, 180), (600, 60), (300, 410), (700, 700)])
def test_tiles_cover_the_drawing_unscaled_and_can_be_aligned(page_format, size):
    overview, *tiles = true_scale_pages(plate(*size), "Board " * 9, "", page_format, spoiler=True)
    assert not overview.true_scale
    assert all(page.true_scale and page.spoiler for page in tiles)
    seen, crosshairs = [], []
    for page in tiles:
        ((box, drawing),) = page.windows
        outline = cuts(drawing)[0].bounds
        assert sorted([outline.width, outline.height]) == pytest.approx(sorted(size))
        window = shapely.box(*box)
        assert shapely.box(*page_format.body).buffer(1e-6).contains(window)
        assert not any(
            window.intersects(shapely.box(*each.bounds))
            for each in page.drawing
            if isinstance(each, Text)
        )
        seen.append(shapely.box(*numpy.subtract(box, outline[:2] * 2)))
        marks = [each for each in drawing if isinstance(each, Circle)]
        crosshairs.append(
            {tuple(numpy.subtract(each.center, outline[:2]).round(3)) for each in marks}
        )
    assert shapely.union_all(seen).contains(shapely.box(0, 0, outline.width, outline.height))
    for index, tile in enumerate(seen):
        neighbours = [
            at for at, other in enumerate(seen) if at != index and (tile & other).length > 60
        ]
        assert neighbours
        for other in neighbours:
            common = Box(*(tile & seen[other]).bounds)
            assert 10 <= min(common.width, common.height) <= 15
            assert len(crosshairs[index] & crosshairs[other]) == 2
