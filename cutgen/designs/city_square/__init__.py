"""City square: houses that fill a square, or stand around an empty one."""

from dataclasses import replace

from cutgen.designs.city_square.options import CitySquareOptions
from cutgen.designs.design import Design, Product


def _build(options: CitySquareOptions) -> Product:
    from cutgen.designs.city_square.product import build

    return build(options)


DESIGN = Design(
    name="city-square",
    title="City square",
    summary="Houses that make a square in exactly one way; a new village for every number.",
    options=CitySquareOptions,
    build=_build,
    showcase=(("village", "8"), ("difficulty", "hard")),
    singles=lambda options: [replace(options, village=(number,)) for number in options.village],
)
