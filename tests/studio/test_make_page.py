import csv
from io import BytesIO
from zipfile import ZipFile

import pytest

from cutgen.workshop.engraving.wood import FILLED
from tests.puzzles import small_case
from tests.studio.gestures import button, download, problem_beside

pytestmark = pytest.mark.slow


def test_a_service_is_told_how_many_of_each(page, expect):
    page.goto("/make/ruma?profile=service&copies=3")
    expect(page.locator(".quantities td:last-child")).to_have_text(["3"] * 4 + ["24"])
    for name in ("DXF", "All as a zip"):
        with ZipFile(BytesIO(download(page, name)[1])) as archive:
            rows = csv.DictReader(archive.read("ruma-quantities.csv").decode().splitlines())
            listed = {f"{row['File']}.dxf": row["Quantity"] for row in rows}
            assert list(listed) == [name for name in archive.namelist() if name.endswith("dxf")]
            assert list(listed.values()) == ["3"] * 4 + ["24"]


def test_names_pasted_one_to_a_line_stay_apart(page, expect):
    page.goto("/make/ruma")
    page.get_by_text("Gift options").click()
    page.evaluate("navigator.clipboard.writeText('Ann Lee\\r\\nBo\\r\\nCy\\r\\n')")
    page.get_by_label("Names").press("Control+v")
    expect(page.locator("code")).to_contain_text("Ann Lee,Bo,Cy")
    page.reload()
    expect(page.locator("code")).to_contain_text("Ann Lee,Bo,Cy")


def test_the_start_that_ruma_suggests_is_taken_also_for_the_cd(page, expect):
    page.goto("/make/ruma?pits=5&seeds=2")
    button(page, "Picture").click()
    caption = page.locator(".frame text", has_text="Set up for challenge 1")
    start = caption.text_content().split()[-1]
    expect(page.locator(".warning")).to_contain_text(f"such as {start}")
    page.get_by_label("Start").fill(start)
    expect(page.get_by_text(f"The start {start} can be won")).to_be_visible()
    expect(page.locator(".warning")).to_contain_text("“Seeds” is ignored")
    page.get_by_text("More design options").click()
    page.get_by_label("Edition").select_option("cd")
    expect(page.get_by_text("It is the first challenge")).to_be_visible()


def test_nothing_of_the_last_job_stays_while_the_next_computes(page, expect):
    page.goto("/make/ruma")
    expect(page.get_by_text("Preflight passed")).to_be_visible()
    held = []
    page.route("**/api/preview", lambda route: held.append(route))
    with page.expect_request("**/api/preview"):
        page.get_by_label("Shape").select_option("row")
    expect(page.locator(".results .chip")).to_have_text(["Working…"])
    expect(page.locator(".proven")).to_have_count(0)
    expect(button(page, "Copy")).to_be_hidden()
    held[0].continue_()
    button(page, "Copy").click()
    assert "--shape row" in page.evaluate("navigator.clipboard.readText()")


def test_the_address_and_the_form_stay_together_on_the_way_back(page, expect):
    page.goto("/make/ruma?pits=3")
    expect(page.get_by_label("Pits")).to_have_value("3")
    steps = page.evaluate("history.length")
    page.get_by_role("link", name="Skip to the page").press("Enter")
    expect(page.locator("main")).to_be_focused()
    assert page.evaluate("history.length") == steps
    page.evaluate("location.hash = 'page'")
    page.get_by_label("Pits").fill("4")
    page.evaluate("history.back()")
    expect(page.get_by_label("Pits")).to_have_value("3")
    assert page.url.endswith("?pits=3")


def test_every_village_of_a_set_can_be_seen_and_has_its_own_file_name(page, expect):
    def shown():
        expect(page.get_by_text("Preflight passed")).to_be_visible()
        return page.locator(".frame").inner_html()

    page.goto("/make/city-square?village=3")
    button(page, "Picture").click()
    expect(page.locator(".frame [fill='#f2fbff']").first).to_be_attached()
    alone = shown()
    assert download(page, "DXF")[0] == "city-square-3.dxf"
    page.get_by_label("Village").fill("2-3")
    button(page, "Next").click(click_count=2)
    expect(page.locator(".pager")).to_contain_text("(2 of 2)")
    assert shown() == alone
    assert download(page, "DXF")[0] == "city-square-2-3.dxf"
    expect(page.locator(".proven").first).to_contain_text("A search found")


@pytest.mark.parametrize("width", [320, 1280])
def test_the_solution_of_ruma_can_be_read_and_enlarged(page, width):
    smallest = """all => Math.min(...all.filter(text => text.textContent.includes("Choose"))
        .map(text => text.getAttribute("font-size") * text.getScreenCTM().a))"""
    page.set_viewport_size({"width": width, "height": 720})
    page.goto("/make/ruma")
    button(page, "Solution").click()
    page.get_by_text("All home!").wait_for()
    assert page.locator(".frame text").evaluate_all(smallest) >= 10
    button(page, "Enlarge").click()
    before = page.locator("dialog text").evaluate_all(smallest)
    button(page, "Zoom in").click()
    assert page.locator("dialog text").evaluate_all(smallest) > before >= 10


def test_the_wood_shows_the_fills_and_the_downloads_follow_the_profile(page, expect):
    fills = page.locator(f".frame [fill='{FILLED.colour.fill}']")
    page.goto("/make/city-square?tray=true&inscription=Oma")
    expect(page.get_by_text("Preflight passed")).to_be_visible()
    expect(fills).to_have_count(0)
    expect(button(page, "LightBurn")).to_have_count(0)
    page.get_by_label("Profile").select_option("lightburn")
    expect(fills).to_have_count(len("Oma"))
    assert download(page, "LightBurn")[0].endswith(".lbrn2")


def test_a_bare_blank_and_the_margin_are_explained(page, expect):
    page.goto("/make/city-square?layout=shared&margin=7")
    button(page, "Cut sheet").click()
    expect(page.locator(".caption")).to_contain_text("would give the solution away")
    expect(page.locator(".chip").last).to_have_text("114 x 114 mm with the margin")


def test_every_wrong_field_is_marked_and_no_message_names_a_flag(page, expect):
    page.goto("/make/ruma?pits=x&counter=99&kerf=-1&tabs=1")
    expect(page.locator("[aria-invalid=true]")).to_have_count(4)
    page.goto("/make/ruma?sheet=50x50")
    expect(problem_beside(page, "sheet")).to_contain_text("“Sheet: 139x138” would work")
    assert "--" not in page.locator("main").text_content()


def test_the_errors_of_a_grid_stand_beside_its_field(page, expect):
    page.goto("/make/grid")
    for text, cause in (
        (small_case("tapa", "multiple")["puzzle"], "more than one solution"),
        ('genre = "chess"\n', "chess"),
        ("https://puzz.link/p?nurikabe/0/0/", "0"),
    ):
        page.locator("[name=puzzle]").fill(text)
        expect(problem_beside(page, "puzzle")).to_contain_text(cause)
