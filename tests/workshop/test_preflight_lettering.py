import pytest

from cutgen.drawing.lettering import outlines
from cutgen.drawing.roles import CUT
from cutgen.drawing.shapes import Text
from cutgen.drawing.typeface import SANS, SERIF
from cutgen.workshop.preflight import preflight
from tests.foreign_dxf import dxf, square


def letters(words, at=(30, 60), size=6, **style):
    return [each.flattened() for each in outlines(Text(words, at, size, CUT, **style))]


def findings(content):
    return {(each.severity, each.check) for each in preflight(content, "a", lenient=True).findings}


@pytest.mark.parametrize("on_a_plate", [True, False])
@pytest.mark.parametrize(
    ("words", "style"),
    [
        ("Happy birthday", {"face": SANS}),
        ("Made in 2024", {"face": SERIF}),
        ("Thank you!", {"size": 4}),
        ("POWER", {"degrees": 90}),
    ],
)
def test_lettering_warns_once_but_fails_our_own_files(words, style, on_a_plate):
    content = dxf(letters(words, **style) + [square(0, 0, 120)] * on_a_plate)
    assert findings(content) == {("warning", "lettering")}
    assert {each.check for each in preflight(content, "a").errors} == {"thin-neck"}


def test_lettering_that_nearly_severs_the_edge_fails():
    content = dxf([square(0, 0, 120), *letters("POWER", (30, 0.6))])
    assert ("error", "thin-neck") in findings(content)


def test_a_thin_web_elsewhere_still_fails():
    content = dxf(
        [square(0, 0, 120), *letters("POWER")], circles=[((x, 20), 3) for x in (20, 26.5)]
    )
    assert [each.at for each in preflight(content, "a", lenient=True).errors] == [(23.25, 20)]


def hook(x):
    return [(x, 20), (x + 6, 20), (x + 6, 22), (x + 2, 22), (x + 2, 30), (x, 30)]


@pytest.mark.parametrize(
    "holes",
    [
        [hook(20 + 6.5 * n) for n in range(5)],
        [square(20, 20, 8), square(28.5, 20, 9), square(38, 20, 8)],
    ],
    ids=["copies", "plain holes"],
)
def test_a_row_of_holes_is_not_lettering(holes):
    assert findings(dxf([square(0, 0, 120), *holes])) == {("error", "thin-neck")}
