"""The job sheet: what to cut, from what, how long it takes, and how to repeat it."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace

from cutgen.base.lengths import format_number, format_size
from cutgen.drawing.page import Page
from cutgen.drawing.shapes import Curve
from cutgen.paper.blocks import figure, stack
from cutgen.paper.flow import Flow
from cutgen.paper.formats import PageFormat
from cutgen.paper.text import BODY, CAPTION
from cutgen.workshop.pieces import Set
from cutgen.workshop.sheet_picture import sheet_picture
from cutgen.workshop.sheets import Sheet

_MOST_PART_ROWS = 14
_MOST_DETAILED_PICTURES = 4


def job_sheet(
    sheets: Mapping[str, Sheet],
    sets: Sequence[Set],
    assembly_steps: Sequence[str],
    command: str,
    page_format: PageFormat,
) -> list[Page]:
    """`sheets` are by the name of their file."""
    flow = Flow(page_format)
    flow.heading("Job sheet for the laser")
    flow.table(job_facts(list(sheets.values())), (1, 4.4))
    _add_pictures(flow, sheets)
    flow.subheading("Parts")
    flow.table(_part_rows(sets), (3, 1, 2), ("Part", "Number", "Finished size"))
    if next(iter(sheets.values())).shop.options.names and sets[0].kit is not sets[-1].kit:
        _add_names(flow, sets)
    flow.subheading("Cutting and assembly")
    flow.items([*_cutting_steps(sheets), *assembly_steps], numbered=True)
    flow.subheading("To make the same files again")
    flow.paragraph(_in_font(command), replace(BODY, scale=0.85))
    return flow.pages()


def job_facts(sheets: Sequence[Sheet]) -> list[tuple[str, str]]:
    shop = sheets[0].shop
    material = shop.material
    cut = sum(_length(sheet.cutting) * sheet.quantity for sheet in sheets)
    engraved = sum(_length(sheet.engraving) * sheet.quantity for sheet in sheets)
    seconds = cut / material.cut_speed + engraved / material.engrave_speed
    return [
        (
            "Material",
            _in_font(f"{format_number(material.thickness)} mm {material.title or 'thick'}"),
        ),
        ("Layout", describe_layout(sheets)),
        ("Kerf", shop.kerf_note),
        ("Cut", f"{_metres(cut)} in {shop.profile.cut_colour}, at {material.cut_speed:g} mm/s"),
        (
            "Engrave",
            f"{_metres(engraved)} in {shop.profile.engrave_colour}, "
            f"at {material.engrave_speed:g} mm/s"
            if engraved
            else "nothing",
        ),
        ("Time", f"about {_duration(seconds)} at those speeds, plus the moves between lines"),
    ]


def describe_layout(sheets: Sequence[Sheet]) -> str:
    first = sheets[0]
    parts = _counted(sum(sheet.part_count * sheet.quantity for sheet in sheets), "part")
    if first.shop.profile.one_part_per_file:
        area = sum(sheet.part_area * sheet.quantity for sheet in sheets)
        return f"{parts} in {_counted(len(sheets), 'file')}, {area / 100:,.0f} cm² in all"
    use = sum(sheet.part_area for sheet in sheets) / (len(sheets) * first.width * first.height)
    size = format_size(first.width, first.height)
    if first.shop.options.sheet:
        return f"{parts} on {_counted(len(sheets), 'sheet')} of {size}, {use:.0%} used"
    return f"{parts} on {size} with the margin, {use:.0%} used"


def _add_pictures(flow: Flow, sheets: Mapping[str, Sheet]) -> None:
    """Sheets that are laid out alike share a picture."""
    alike: dict[object, list[str]] = {}
    for name, sheet in sheets.items():
        alike.setdefault(tuple(each.cuts for each in sheet.placements), []).append(name)
    columns = min(len(alike), 3 if len(alike) > _MOST_DETAILED_PICTURES else 2)
    width, blocks = flow.column_width(columns), []
    for names in alike.values():
        sheet = sheets[names[0]]
        scale = min(1.0, width / sheet.width, 62 / sheet.height)
        picture = sheet_picture(sheet, scale, len(alike) <= _MOST_DETAILED_PICTURES)
        caption = flow.setter.paragraph(_caption(names, sheet), width, CAPTION, "center")
        blocks.append(stack([figure(picture), caption], 1.5, "center"))
    flow.gallery(blocks, columns, gap=4)


def _caption(names: list[str], sheet: Sheet) -> str:
    files = names[0] if len(names) == 1 else f"{names[0]} to {names[-1].rpartition('-')[2]}"
    if sheet.shop.profile.one_part_per_file:
        return f"{files}: cut {sheet.quantity}"
    hidden = any(each.cuts.seams for each in sheet.placements)
    note = ". The shared cuts are not shown, since they are the solution" * hidden
    return f"{files}: {_counted(sheet.part_count, 'part')}{' each' * (len(names) > 1)}{note}"


def _part_rows(sets: Sequence[Set]) -> list[tuple[str, str, str]]:
    """Every part of every set where that is a short list, and else the largest of each name."""
    counts: Counter[str] = Counter()
    sizes: dict[str, set[tuple[float, float]]] = {}
    for part in (part for each in sets for part in each.kit.parts):
        counts[part.name] += part.quantity
        box = part.bounds
        sizes.setdefault(part.name, set()).add((round(box.width, 1), round(box.height, 1)))
    names = list(counts)
    shown = names if len(names) <= _MOST_PART_ROWS else names[: _MOST_PART_ROWS - 1]
    groups = [(name, [name]) for name in shown]
    groups += [("All others", names[len(shown) :])] if len(shown) < len(names) else []
    return [
        (
            title[:1].upper() + title[1:],
            f"{sum(counts[name] for name in group):,}",
            _largest({size for name in group for size in sizes[name]}),
        )
        for title, group in groups
    ]


def _largest(sizes: set[tuple[float, float]]) -> str:
    width, height = map(max, zip(*sizes, strict=True))
    return f"{'up to ' * (len(sizes) > 1)}{format_size(width, height)}"


def _add_names(flow: Flow, sets: Sequence[Set]) -> None:
    """A name stands where the puzzle's number would, so the answer key needs this list."""
    flow.subheading("Who has which puzzle")
    width = flow.column_width(3, 1)
    lines = [f"{each.label}: {each.kit.name}" for each in sets]
    flow.gallery([flow.setter.paragraph(line, width) for line in lines], 3, gap=1)
    flow.space(flow.gap)


def _cutting_steps(sheets: Mapping[str, Sheet]) -> list[str]:
    first = next(iter(sheets.values()))
    shop, box = first.shop, first.extents
    which = "the file" if len(sheets) == 1 else "the first file"
    steps = [
        f"Import {which} in millimetres, and check that its lines span "
        f"{format_size(box.width, box.height)}."
    ]
    if shop.options.grain and shop.options.sheet:
        steps.append("Lay the sheet with its grain running left to right.")
    if shop.profile.engrave and any(sheet.engraving for sheet in sheets.values()):
        steps.append(
            f"Engrave the {shop.profile.engrave_colour} lines first. Then cut the "
            f"{shop.profile.cut_colour} ones, inner lines before outer."
        )
    if any(each.cuts.seams for each in first.placements):
        steps.append(
            "A shared cut takes half its kerf from the piece on each side, so the pieces will "
            "have one kerf of play. Shuffle them before the player sees them."
        )
    if shop.options.tabs:
        steps.append("Cut through the tabs with a knife, and sand what is left of them.")
    return steps


def _in_font(text: str) -> str:
    """A path may hold any character, and is no reason to refuse a job."""
    return "".join(each if BODY.face.has(each) else "\ufffd" for each in text)


def _length(curves: list[Curve]) -> float:
    return sum(curve.length for curve in curves)


def _metres(length: float) -> str:
    return f"{length / 1000:,.2f} m"


def _duration(seconds: float) -> str:
    hours, minutes = divmod(math.ceil(seconds / 60), 60)
    return f"{hours} h {minutes} min" if hours else f"{minutes} min"


def _counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"
