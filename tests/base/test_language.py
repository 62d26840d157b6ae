import ast
from pathlib import Path

import polib
import pytest

import cutgen
from cutgen.base.errors import OptionError
from cutgen.base.language import CATALOGUES, LANGUAGE, Language
from cutgen.base.sources import Source

POLISH = """
msgid ""
msgstr "Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 ? 1 : 2);\\n"

msgid "{count} solution"
msgid_plural "{count} solutions"
msgstr[0] "jedno rozwiązanie"
msgstr[1] "{count} rozwiązania"
msgstr[2] "{count} rozwiązań"

#, fuzzy
msgid "May"
msgstr "może"
"""


def own(text, encoding="utf-8"):
    return Language(Source("mine.po", upload=text.encode(encoding)))


def messages_in_the_code():
    for path in Path(cutgen.__file__).parent.rglob("*.py"):
        text = path.read_text("utf-8")
        for node in ast.walk(ast.parse(text if "gettext(" in text else "")):
            name = getattr(getattr(node, "func", None), "attr", "")
            if name.endswith("gettext") and path.name != "language.py":
                words = [each.value for each in node.args if isinstance(each, ast.Constant)]
                yield tuple(words) if name == "pgettext" else (None, words[0])


def test_the_template_lists_the_messages_of_the_code():
    template = polib.pofile(str(CATALOGUES / "cutgen.pot"))
    assert {(each.msgctxt, each.msgid) for each in template} == set(messages_in_the_code())


def test_the_shipped_catalogues_are_complete():
    assert LANGUAGE.choices == ("en", "de", "es", "fr")
    assert [Language(LANGUAGE.read(code)).warnings for code in LANGUAGE.choices] == [()] * 4


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_users_catalogue_has_its_own_plurals_and_falls_back_on_english(encoding):
    language = own(POLISH.replace("\n", "\r\n"), encoding)
    said = [language.ngettext("{count} solution", "{count} solutions", n) for n in (1, 3, 7)]
    assert said == ["jedno rozwiązanie", "3 rozwiązania", "7 rozwiązań"]
    assert language.gettext("May") == "May"
    assert "messages in English" in language.warnings[0]


def test_braces_that_are_no_blank_stay_text():
    language = own('msgid "{day} May"\nmsgstr "{day} {day.real} {"')
    assert language.gettext("{day} May", day=4) == "4 {day.real} {"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Dear Oma", r"mine.po: cannot be read as a .po catalogue.*line 1"),
        ("", "translates nothing"),
        (str(CATALOGUES / "de.po"), "cannot be read"),
        (POLISH + 'msgid "{day} May"\nmsgstr "maja"', "line 14: .* '{day} May' lacks {day}"),
        ('msgid "May"\nmsgstr "{tag} Mai"', "has no use for {tag}"),
        (POLISH.replace("n==1", "m==1"), "its Plural-Forms must read like"),
    ],
)
def test_a_bad_catalogue_is_refused_with_the_place_and_the_cause(text, message):
    with pytest.raises(OptionError, match=message):
        own(text)
