"""Any outline, a word or a shipped picture, cut up into a puzzle with one solution."""

from dataclasses import replace

from cutgen.base.sources import Source
from cutgen.designs.design import Design, Product
from cutgen.designs.shape.options import ShapeOptions


def _build(options: ShapeOptions) -> Product:
    from cutgen.designs.shape.product import build

    return build(options)


def _lettered(options: ShapeOptions, font: Source) -> ShapeOptions:
    return replace(options, font=font) if options.text else options


DESIGN = Design(
    name="shape",
    title="Shape",
    summary="An animal, a name or your own outline, cut up into a puzzle with one solution.",
    options=ShapeOptions,
    build=_build,
    with_font=_lettered,
)
