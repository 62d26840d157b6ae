import pytest

from tests.designs.test_shape import KITE
from tests.outlines import svg_of
from tests.studio.gestures import download
from tests.studio.test_uploads import choose


@pytest.mark.slow
def test_an_uploaded_outline_is_cut_up_and_previewed(page, expect):
    page.goto("/make/shape?outline=moon&cuts=straight")
    expect(page.get_by_text("exactly one solution on the lattice")).to_be_visible()
    choose(page, "outline", "kite.svg", svg_of(KITE).encode())
    expect(page.locator("code")).to_contain_text("make shape kite.svg")
    expect(page.get_by_text("Preflight passed")).to_be_visible()
    assert download(page, "DXF")[0] == "shape-kite-straight.dxf"
