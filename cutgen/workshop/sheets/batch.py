"""A whole order on its sheets: with shared edges where they save, and in one or two materials."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from cutgen.base.errors import OptionError
from cutgen.base.lengths import format_size
from cutgen.base.wording import counted
from cutgen.drawing.parts import Kit
from cutgen.workshop.engraving.labels import Labeller
from cutgen.workshop.sheets.layout import lay_out
from cutgen.workshop.sheets.pieces import Piece, Set, plan_sets
from cutgen.workshop.sheets.sheet import Sheet
from cutgen.workshop.shop import Shop
from cutgen.workshop.tray import HiddenLayer


class Batch(NamedTuple):
    sets: list[Set]
    sheets: list[Sheet]
    base_sheets: list[Sheet]
    """Those of the base material."""
    warnings: list[str]

    def named(self, stem: str) -> dict[str, Sheet]:
        """Every sheet, by the name of its files."""
        return _named(stem, self.sheets) | _named(f"{stem}-base", self.base_sheets)


def plan_batch(kits: Sequence[Kit], shop: Shop, labeller: Labeller) -> Batch:
    options = shop.options
    batch = _laid_out(plan_sets(kits, options, labeller), shop)
    shares = options.layout == "shared" and kits[0].assembly and not shop.gauge
    if shares and options.sheet and len(batch.sheets) > 1:
        try:
            apart = _laid_out(plan_sets(kits, replace(options, layout="separate"), labeller), shop)
        except OptionError:
            return batch
        if len(apart.sheets) < len(batch.sheets):
            apart.warnings.append(
                f"--layout shared is ignored, since whole blanks would take {len(batch.sheets)} "
                f"sheets, and separate parts take {len(apart.sheets)}"
            )
            return apart
    return batch


def _laid_out(sets: list[Set], shop: Shop) -> Batch:
    warnings = []
    if shop.base and any(_is_hidden(piece) for each in sets for piece in each.pieces):
        sheets = lay_out(_only(sets, hidden=False), shop)
        base_sheets = lay_out(_only(sets, hidden=True), shop.base)
    else:
        sheets, base_sheets = lay_out(sets, shop), []
        if shop.base:
            warnings.append("--base-material is ignored, since no part is a hidden layer")
    return Batch(sets, sheets, base_sheets, warnings + _passed_over(sheets, shop))


def _is_hidden(piece: Piece) -> bool:
    return isinstance(piece.members[0][0], HiddenLayer)


def _only(sets: Sequence[Set], hidden: bool) -> list[Set]:
    return [
        each._replace(pieces=pieces)
        for each in sets
        if (pieces := tuple(piece for piece in each.pieces if _is_hidden(piece) == hidden))
    ]


def _passed_over(sheets: Sequence[Sheet], shop: Shop) -> list[str]:
    """Offcuts that stay whole although a later one is cut."""
    used, unused = [(sheet.width, sheet.height) for sheet in sheets], []
    for size in shop.options.sheet[:-1]:
        if used[:1] == [size]:
            del used[0]
        elif used:
            unused.append(format_size(*size))
    what = "whole set" if shop.options.whole_sets else "part that was left"
    warning = f"no {what} fits {counted(len(unused), 'offcut')}, of {', '.join(unused)}"
    return [warning] * bool(unused)


def _named(stem: str, sheets: Sequence[Sheet]) -> dict[str, Sheet]:
    if len(sheets) <= 1:
        return dict(zip([stem], sheets, strict=False))
    kind = "part" if sheets[0].shop.profile.one_part_per_file else "sheet"
    digits = max(2, len(str(len(sheets))))
    return {f"{stem}-{kind}-{number:0{digits}}": sheet for number, sheet in enumerate(sheets, 1)}
