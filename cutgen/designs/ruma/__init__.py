"""Tchuka Ruma: a sowing game for one player, its solver, and the boards to play it on."""

from cutgen.designs.design import Design, Product
from cutgen.designs.ruma.options import RumaOptions


def _build(options: RumaOptions) -> Product:
    from cutgen.designs.ruma.product import build

    return build(options)


DESIGN = Design(
    name="ruma",
    title="Tchuka Ruma",
    summary="A sowing game for one player: a board, its counters, challenges and solutions.",
    options=RumaOptions,
    build=_build,
)
