"""A recipe's own headings and rules."""

import re

import pytest

from cutgen.base.documents import read_text
from cutgen.base.errors import InputError
from cutgen.base.templates import shipped
from cutgen.booklet.make import make_booklet
from cutgen.booklet.phrases import HEADINGS
from cutgen.booklet.recipe.reading import parse_recipe
from cutgen.booklet.recipe.writing import recipe_text
from tests.booklet.stock import page_texts, snake, titled

SECTION = '[[section]]\ntext = "Hello"\n'


def test_every_heading_can_be_replaced():
    usual = [*HEADINGS, "Tapa", "easy"]
    table = "".join(f'"{each}" = "Own{at}"\n' for at, each in enumerate(usual))
    settings = {"title": "T", "subtitle": "S", "hints": True, "name-lines": True, "fold": True}
    made = make_booklet(f"{recipe_text(settings)}[headings]\n{table}", titled(3, 4))
    text = " ".join(page_texts(made.pdf))
    assert not [each for each in usual if each in text]
    assert len(set(re.findall(r"Own\d+", text))) > 12
    assert not [each for each in made.warnings if "heading" in each]


def test_a_wooden_puzzles_heading_is_replaced_and_a_stray_key_is_named():
    recipe = '[[section]]\ndesign = "ruma"\nchallenges = 0\n[headings]\nhow-to-play = "Sow!"\n'
    made = make_booklet(recipe + 'solutons = "Answers"')
    text = " ".join(page_texts(made.pdf))
    assert "Sow!" in text
    assert "How to play" not in text
    (warning,) = made.warnings
    assert re.search("'solutons' is not a heading.* mean 'solutions'", warning)


def test_rules_replace_those_of_their_genre_alone():
    made = make_booklet('[rules]\nTAPA = ["Paint <b>it</b>.", "Stop."]', [*titled(1), snake()])
    tapa, other = page_texts(made.pdf)[1:3]
    assert re.search(r"How to solve • ?Paint <b>it</b>\. • ?Stop\. [^•]*$", tapa)
    assert "one snake" in other


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('[rules]\ntapas = ["A"]', "line 2: tapas: .* mean 'tapa'"),
        ('[headings]\ntapa = "A"\n[rules]\ntapa = [1]', "line 4: tapa: must list the rules"),
        ("[rules]\ntapa = []", "line 2: tapa: must list from 1"),
        ('[headings]\nhints = " "', "line 2: hints: must be some words"),
        ('[headings]\nanswer-key = "A"\nanswer_key = "B"', "line 3: .* given twice"),
        ('rules = "None"', r"line 1: start these with the line \[rules\]"),
    ],
)
def test_a_mistake_is_named_with_its_place(text, message):
    with pytest.raises(InputError, match=message):
        parse_recipe(f"{text}\n{SECTION}")


def test_the_childrens_handout_has_its_own_words_for_every_genre():
    recipe = parse_recipe(read_text(shipped("recipes")["children"]))
    rules = recipe.own_words.rules
    assert set(rules) == {order.genre for order in recipe.orders}
    assert not re.search(r"cell|region|diagonal|clue", str(rules))
