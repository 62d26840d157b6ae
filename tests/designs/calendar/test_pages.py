import re

import polib
import pytest

from cutgen.base.language import CATALOGUES, LANGUAGE
from cutgen.booklet.make import make_booklet
from cutgen.designs.calendar import DESIGN
from cutgen.designs.calendar.options import CalendarOptions
from cutgen.drawing.shapes import Text
from cutgen.paper.formats import A4
from tests.readers import page_texts

GREEK = str.maketrans("abcdefghijklmnopqrstuvwxyz", "αβψδεφγηιξκλμνοπϑρστθωςχυζ")


def in_greek(message):
    parts = re.split(r"(\{\w+\})", message)
    return "".join(each if "{" in each else each.lower().translate(GREEK) for each in parts)


@pytest.mark.slow
def test_a_pseudo_language_leaves_english_only_in_the_advice_on_printing(tmp_path):
    catalogue = polib.pofile(str(CATALOGUES / "cutgen.pot"))
    for entry in catalogue:
        entry.msgstr = in_greek(entry.msgid)
        entry.msgstr_plural = dict.fromkeys(entry.msgstr_plural, entry.msgstr)
    catalogue.save(str(tmp_path / "pseudo.po"))
    product = DESIGN.build(CalendarOptions(language=LANGUAGE.read(str(tmp_path / "pseudo.po"))))
    leaflet, (card,) = product.leaflet(A4), product.cards(product.kits[0])
    pages = [*leaflet.front, *leaflet.play, *leaflet.solutions]
    drawings = [each.drawing for each in (*pages, *product.kits[0].parts)]
    texts = [each.text for drawing in drawings for each in drawing if isinstance(each, Text)]
    text = " ".join([product.title, card.title, card.goal, *texts])
    text = re.sub(r"Print at 100%.*?rulers\.|\d (mm|in)\b", "", text)
    assert re.findall("[A-Za-z]+", text) == []


@pytest.mark.slow
@pytest.mark.parametrize("code", LANGUAGE.choices)
def test_it_takes_sixteen_pages_within_the_margins(code):
    leaflet = DESIGN.build(CalendarOptions(language=LANGUAGE.read(code))).leaflet(A4)
    assert [len(each) for each in (leaflet.front, leaflet.play, leaflet.solutions)] == [2, 2, 12]
    for page in (*leaflet.front, *leaflet.solutions):
        ink, body = page.drawing.bounds, A4.body.grown(0.1)
        assert body.left <= ink.left < ink.right <= body.right
        assert body.bottom <= ink.bottom


@pytest.mark.slow
def test_a_recipe_takes_a_calendar_in_its_language():
    booklet = make_booklet('[[section]]\ndesign = "calendar"\nlanguage = "fr"')
    text = " ".join(page_texts(booklet.pdf))
    assert "1er janvier" in text
    assert "31 décembre" in text
