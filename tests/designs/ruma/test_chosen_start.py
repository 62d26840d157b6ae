import re

import pytest

from cutgen.drawing.shapes import Text
from cutgen.paper.formats import A4
from tests.designs.ruma import plain_game
from tests.designs.ruma.products import build


def texts(drawing):
    return [shape.text for shape in drawing if isinstance(shape, Text)]


def tray_card_starts(product):
    tray = [page for page in product.leaflet(A4).play if page.true_scale][1]
    return [text for text in texts(tray.drawing) if re.fullmatch(r"\d( \d){4}", text)]


@pytest.mark.parametrize(("pits", "seeds", "shape"), [(5, 2, "ring"), (4, 3, "row")])
def test_the_suggested_start_is_captioned_and_overrules_the_seeds(pits, seeds, shape):
    lost = build(pits=pits, seeds=seeds, shape=shape)
    suggested = re.search(r"such as ([\d,]+)\.", lost.warnings[0])[1]
    assert f"Set up for challenge 1: {suggested}" in texts(lost.picture())

    won = build(pits=pits, seeds=seeds, shape=shape, start=suggested)
    assert won.facts[0].startswith(f"The start {suggested} can be won")
    assert won.warnings == ("--seeds is ignored, since --start says what each pit holds",)
    assert not any("challenge" in text for text in texts(won.picture()))


@pytest.mark.slow
@pytest.mark.parametrize(("challenges", "shown"), [(None, 8), (1, 1)])
def test_a_chosen_start_leads_the_challenges_of_the_cd(challenges, shown):
    start = max(filter(plain_game.solutions, plain_game.all_starts(5, 10)))
    product = build(edition="cd", pits=5, seeds=2, start=start, challenges=challenges)
    starts = tray_card_starts(product)
    assert starts[0] == " ".join(map(str, start))
    assert len(set(starts)) == len(starts) == shown


@pytest.mark.slow
def test_a_lost_start_stays_off_the_cd_with_a_warning():
    assert not plain_game.solutions((2, 2, 2, 3, 1))
    product = build(edition="cd", start="2,2,2,3,1")
    assert "2,2,2,3,1 cannot be won" in product.warnings[0]
    assert "2 2 2 3 1" not in tray_card_starts(product)
