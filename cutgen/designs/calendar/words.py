"""The names of months and dates, in the player's language."""

from cutgen.base.language import Language
from cutgen.designs.calendar.puzzle.board import Date


def title(language: Language) -> str:
    return language.pgettext("the calendar's name", "Daybreak")


def short_months(language: Language) -> list[str]:
    return [
        language.pgettext("engraved month", "JAN"),
        language.pgettext("engraved month", "FEB"),
        language.pgettext("engraved month", "MAR"),
        language.pgettext("engraved month", "APR"),
        language.pgettext("engraved month", "MAY"),
        language.pgettext("engraved month", "JUN"),
        language.pgettext("engraved month", "JUL"),
        language.pgettext("engraved month", "AUG"),
        language.pgettext("engraved month", "SEP"),
        language.pgettext("engraved month", "OCT"),
        language.pgettext("engraved month", "NOV"),
        language.pgettext("engraved month", "DEC"),
    ]


def months(language: Language) -> list[str]:
    """As headings."""
    return [
        language.gettext("January"),
        language.gettext("February"),
        language.gettext("March"),
        language.gettext("April"),
        language.gettext("May"),
        language.gettext("June"),
        language.gettext("July"),
        language.gettext("August"),
        language.gettext("September"),
        language.gettext("October"),
        language.gettext("November"),
        language.gettext("December"),
    ]


def date_name(language: Language, date: Date) -> str:
    """Each month has its own message, since many languages bend its name in a date."""
    day = language.pgettext("the first day of a month", "1") if date.day == 1 else date.day
    return [
        language.gettext("{day} January", day=day),
        language.gettext("{day} February", day=day),
        language.gettext("{day} March", day=day),
        language.gettext("{day} April", day=day),
        language.gettext("{day} May", day=day),
        language.gettext("{day} June", day=day),
        language.gettext("{day} July", day=day),
        language.gettext("{day} August", day=day),
        language.gettext("{day} September", day=day),
        language.gettext("{day} October", day=day),
        language.gettext("{day} November", day=day),
        language.gettext("{day} December", day=day),
    ][date.month - 1]


def solutions(language: Language, count: int) -> str:
    return language.ngettext("{count} solution", "{count} solutions", count)


def rules(language: Language, has_stars: bool) -> list[str]:
    """The goal comes first."""
    return [
        language.gettext(
            "Lay all the pieces on the board so that only today's month and day show."
        ),
        language.gettext("Pieces may be turned, and turned over."),
        *[language.gettext("Cells with a star are always covered.")] * has_stars,
        language.gettext("Tomorrow, lift the pieces out and begin again."),
    ]
