"""Any set of pieces, a classic one or the user's own, with a tray and challenge cards."""

from cutgen.designs.design import Design, Product
from cutgen.designs.pieces.options import PiecesOptions


def _build(options: PiecesOptions) -> Product:
    from cutgen.designs.pieces.product import build

    return build(options)


DESIGN = Design(
    name="pieces",
    title="Pieces",
    summary="A tangram, another classic or your own pieces, with a tray and challenge cards.",
    options=PiecesOptions,
    build=_build,
)
