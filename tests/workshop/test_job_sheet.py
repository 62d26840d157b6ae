import math

import pytest

from cutgen.drawing.parts import Kit
from cutgen.drawing.roles import CUT, ENGRAVE
from cutgen.drawing.shapes import Circle, Drawing, line
from tests.readers import page_texts
from tests.toys import PLATE, block, toy_job

TILE = block(
    100,
    50,
    "tile",
    holes=(Circle((50, 25), 10, CUT),),
    decoration=Drawing.of(line((5, 5), (95, 5), ENGRAVE)),
)


def job_sheet_text(job):
    return page_texts(job.files["toy.pdf"])[-1]


def test_the_figures_can_be_worked_out_by_hand():
    job = toy_job(TILE, copies=10, sheet="220x120", cut_speed=2, engrave_speed=5, thickness=4)
    cut = 10 * (300 + 20 * math.pi)
    text = job_sheet_text(job)
    for expected in [
        "4 mm thick",
        f"10 parts on 3 sheets of 220 x 120 mm, {10 * (5000 - 100 * math.pi) / 79200:.0%} used",
        f"{cut / 1000:.2f} m in black, at 2 mm/s",
        "0.90 m in red, at 5 mm/s",
        f"about {math.ceil((cut / 2 + 900 / 5) / 60)} min",
        "toy-sheet-01 to 02: 4 parts each",
        "toy-sheet-03: 2 parts",
        "Tile 10 100 x 50 mm",
        job.command,
    ]:
        assert expected in text


def test_names_are_listed_with_their_puzzles_and_stay_text():
    kits = Kit("Village 7", (PLATE,)), Kit("Village 8", (PLATE,))
    text = job_sheet_text(toy_job(kits=kits, names="<b>Zoë</b>,(Bo) & $HOME"))
    assert "<b>Zoë</b>: Village 7" in text
    assert "(Bo) & $HOME: Village 8" in text
    assert "--names '<b>Zoë</b>,(Bo) & $HOME'" in text


def test_a_path_that_the_font_cannot_spell_does_not_stop_the_job(tmp_path):
    path = tmp_path / "楓.toml"
    path.write_text("kerf = 0.1")
    assert "0.1 mm, from the material" in job_sheet_text(toy_job(PLATE, material=path))


@pytest.mark.parametrize(
    ("profile", "warned"),
    [("default", True), ("r12", True), ("red-cut", False), ("service", False)],
)
def test_red_decoration_comes_with_a_warning_for_the_k40(profile, warned):
    text = job_sheet_text(toy_job(PLATE, profile=profile))
    assert ("make the files with --profile k40" in text) == warned
