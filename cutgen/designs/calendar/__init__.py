"""A puzzle for every day: the pieces cover all but today's month and day."""

from cutgen.designs.calendar.options import CalendarOptions
from cutgen.designs.design import Design, Product


def _build(options: CalendarOptions) -> Product:
    from cutgen.designs.calendar.product import build

    return build(options)


DESIGN = Design(
    name="calendar",
    title="Calendar",
    summary="A puzzle for every day: cover all but today's date. All 366 dates are proven.",
    options=CalendarOptions,
    build=_build,
)
