"""The player's language, from a gettext catalogue: one that is shipped, or the user's own.

Catalogues are read as `.po` text, so nobody needs a compiler. The methods have gettext's names, by
which xgettext finds the messages.
"""

import re
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from typing import TYPE_CHECKING

from cutgen.base.documents import decode
from cutgen.base.errors import InputError, OptionError
from cutgen.base.sources import File, Source
from cutgen.base.templates import TEMPLATES
from cutgen.base.wording import counted

if TYPE_CHECKING:
    from polib import POEntry, POFile

CATALOGUES = TEMPLATES / "languages"
ENGLISH = Source("en")
LANGUAGE = File(
    (".po",),
    (ENGLISH.name, *sorted(path.stem for path in CATALOGUES.glob("*.po"))),
    largest=2**20,
)
"""The kind of every `language` option."""

_BLANK = re.compile(r"\{(\w+)\}")


class Language:
    """Each method fills the blanks of its message, such as `{day}`, from its keywords."""

    def __init__(self, source: Source = ENGLISH) -> None:
        self._translations = NullTranslations()
        self.warnings: tuple[str, ...] = ()
        if source == ENGLISH:
            return
        file = source if source.is_file else Source(source.name, CATALOGUES / f"{source}.po")
        try:
            catalogue = _read(file)
            self._translations = _compiled(catalogue, source.name)
        except InputError as error:
            raise OptionError("language", str(error)) from None
        done = {(each.msgctxt, each.msgid) for each in catalogue.translated_entries()}
        wanted = _read(Source("cutgen.pot", CATALOGUES / "cutgen.pot"))
        if lacking := [each.msgid for each in wanted if (each.msgctxt, each.msgid) not in done]:
            self.warnings = (
                f"{source} leaves {counted(len(lacking), 'message')} in English, as missing, "
                f"empty or fuzzy; the first is '{lacking[0]}'",
            )

    def gettext(self, message: str, **values: object) -> str:
        return _filled(self._translations.gettext(message), values)

    def pgettext(self, context: str, message: str, **values: object) -> str:
        return _filled(self._translations.pgettext(context, message), values)

    def ngettext(self, one: str, several: str, count: int, **values: object) -> str:
        """The number is also the blank `{count}`."""
        try:
            message = self._translations.ngettext(one, several, count)
        except ZeroDivisionError:
            raise OptionError("language", "its Plural-Forms divides by zero") from None
        return _filled(message, values | {"count": count})


def _filled(message: str, values: dict[str, object]) -> str:
    """Not by `format`, which would let a catalogue reach into the values."""
    return _BLANK.sub(lambda blank: str(values[blank[1]]), message)


def _read(file: Source) -> "POFile":
    from polib import pofile

    content = file.content()
    try:
        # With a line break, polib cannot take the text for the name of a file.
        return pofile(decode(content) + "\n", encoding="utf-8")
    except (InputError, OSError, ValueError, IndexError) as error:
        raise InputError(f"{file}: cannot be read as a .po catalogue: {error}") from None


def _compiled(catalogue: "POFile", name: str) -> GNUTranslations:
    if not catalogue.translated_entries():
        raise InputError(f"{name}: translates nothing; fill in its msgstr lines")
    for entry in catalogue.translated_entries():
        _check_blanks(entry, name)
    # The text is decoded already, whatever the header says.
    catalogue.metadata["Content-Type"] = "text/plain; charset=UTF-8"
    try:
        return GNUTranslations(BytesIO(catalogue.to_binary()))
    except (ValueError, IndexError):
        raise InputError(
            f"{name}: its Plural-Forms must read like 'nplurals=2; plural=(n != 1);'"
        ) from None


def _check_blanks(entry: "POEntry", name: str) -> None:
    """A plural form may do without its number, as in "one solution"."""
    known = set(_BLANK.findall(entry.msgid + entry.msgid_plural))
    spared = {"count"} if entry.msgid_plural else set()
    for text in entry.msgstr_plural.values() or [entry.msgstr]:
        if wrong := sorted((known | spared) ^ (set(_BLANK.findall(text)) | spared)):
            fault = "lacks" if wrong[0] in known else "has no use for"
            raise InputError(
                f"{name}, line {entry.linenum or 1}: the translation of '{entry.msgid}' "
                f"{fault} {{{wrong[0]}}}"
            )
