"""A job's figures in words, for the job sheet and for the summary alike."""

import math
from collections.abc import Sequence

from cutgen.base.lengths import format_number, format_size
from cutgen.base.wording import counted
from cutgen.workshop.sheets import Sheet
from cutgen.workshop.shop import Shop


def job_facts(sheets: Sequence[Sheet]) -> list[tuple[str, str]]:
    """Each fact with its heading."""
    shop = sheets[0].shop
    material, profile = shop.material, shop.profile
    cut = sum(sheet.cut_length * sheet.quantity for sheet in sheets)
    engraved = sum(sheet.engraved_length * sheet.quantity for sheet in sheets)
    seconds = cut / material.cut_speed + engraved / material.engrave_speed
    return [
        ("Material", _material(shop)),
        ("Layout", _layout(sheets)),
        ("Kerf", shop.kerf_note),
        ("Cut", _lines(cut, profile.cut_colour, material.cut_speed)),
        ("Engrave", _lines(engraved, profile.engrave_colour, material.engrave_speed)),
        ("Time", f"about {_duration(seconds)} at those speeds, plus the moves between lines"),
    ]


def _material(shop: Shop) -> str:
    thickness = f"{format_number(shop.material.thickness)} mm"
    if shop.options.material:
        return f"{shop.material.title}, {thickness} thick"
    return f"{thickness} thick" if shop.options.thickness else f"taken to be {thickness} thick"


def _layout(sheets: Sequence[Sheet]) -> str:
    shop = sheets[0].shop
    parts = counted(sum(sheet.part_count * sheet.quantity for sheet in sheets), "part")
    area = sum(sheet.part_area * sheet.quantity for sheet in sheets)
    if shop.profile.one_part_per_file:
        return f"{parts} in {counted(len(sheets), 'file')}, {area / 100:,.0f} cm² in all"
    size = format_size(max(each.width for each in sheets), max(each.height for each in sheets))
    use = f"{area / sum(sheet.width * sheet.height for sheet in sheets):.0%} used"
    if shop.options.sheet:
        return f"{parts} on {counted(len(sheets), 'sheet')} of {size}, {use}"
    if len(sheets) > 1:
        return f"{parts} in {len(sheets)} files of up to {size}, {use}; --sheet fits them to a bed"
    return f"{parts} on {size} with the margin, {use}"


def _lines(length: float, colour: str, speed: float) -> str:
    return f"{length / 1000:,.2f} m in {colour}, at {speed:g} mm/s" if length else "nothing"


def _duration(seconds: float) -> str:
    hours, minutes = divmod(math.ceil(seconds / 60), 60)
    return f"{hours} h {minutes} min" if hours else f"{minutes} min"
