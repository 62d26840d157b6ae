"""The job sheet: what to cut, from what, how long it takes, and how to repeat it."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby, zip_longest

from cutgen.base.lengths import format_size, measuring_in
from cutgen.base.wording import counted
from cutgen.drawing.page import Page
from cutgen.paper.blocks import Block, beside, figure, stack
from cutgen.paper.flow import Flow
from cutgen.paper.formats import PageFormat
from cutgen.paper.text import BODY, CAPTION
from cutgen.workshop.boxes.pages import layers_picture
from cutgen.workshop.engraving.steps import engraving_steps
from cutgen.workshop.job.facts import job_facts
from cutgen.workshop.sheets.picture import sheet_picture
from cutgen.workshop.sheets.pieces import Set
from cutgen.workshop.sheets.sheet import Sheet

_MOST_PART_ROWS = 14
_LOWEST_PICTURE, _CAPTION_ROOM = 28.0, 14.0
_LAYERS_WIDTH = 30.0
_SMALLEST_SCALE_FOR_ENGRAVING = 0.3


def job_sheet(
    sheets: Mapping[str, Sheet],
    sets: Sequence[Set],
    assembly_steps: Sequence[str],
    command: str,
    page_format: PageFormat,
) -> list[Page]:
    """`sheets` are by the name of their file. The pictures take what room the words leave."""
    figures = job_facts(list(sheets.values()), len(sets))
    facts = [(heading, _in_font(fact)) for heading, fact in figures]
    parts, steps = _part_rows(sets), [*_cutting_steps(sheets), *assembly_steps]
    layers = layers_picture(sets[0].kit, next(iter(sheets.values())).shop.material.thickness)

    def written(room_for_pictures: float | None) -> Flow:
        flow = Flow(page_format)
        flow.heading("Job sheet for the laser")
        flow.table(facts, (1, 5.5))
        if room_for_pictures is not None:
            _add_pictures(flow, sheets, room_for_pictures)
        _add_parts(flow, parts)
        if next(iter(sheets.values())).shop.options.names and sets[0].kit is not sets[-1].kit:
            _add_names(flow, sets)
        flow.subheading("Cutting and assembly")
        if layers:
            width = flow.width - _LAYERS_WIDTH - 4
            words = flow.setter.items(steps, width, replace(BODY, scale=0.9), numbered=True)
            flow.add(beside([stack(words, flow.gap / 3), figure(layers, _LAYERS_WIDTH)], 4, 1))
        else:
            flow.items(steps, numbered=True)
        flow.subheading("To make the same files again")
        flow.paragraph(_in_font(command), replace(BODY, scale=0.85))
        return flow

    return written(written(None).room - 4 * page_format.type_size).pages()


def _add_parts(flow: Flow, parts: list[tuple[str, str, str]]) -> None:
    """A long list stands in two columns, which leaves the pictures their room."""
    header, half = ("Part", "Number", "Finished size"), math.ceil(len(parts) / 2)
    if len(parts) <= 3:
        flow.table(parts, (3, 1, 2), header)
    else:
        pairs = zip_longest(parts[:half], parts[half:], fillvalue=("", "", ""))
        flow.table([(*left, *right) for left, right in pairs], (3, 1.9, 4.6) * 2, header * 2)


def _add_pictures(flow: Flow, sheets: Mapping[str, Sheet], room: float) -> None:
    """A run of sheets that are laid out alike shares one picture."""
    layouts = {
        name: (sheet.box, [each.cuts for each in sheet.placements])
        for name, sheet in sheets.items()
    }
    runs = [list(names) for _, names in groupby(sheets, layouts.get)]
    columns, height = _gallery(flow, [sheets[names[0]] for names in runs], room)
    width = flow.column_width(columns)
    blocks = [_picture(flow, names, sheets[names[0]], width, height) for names in runs]
    flow.gallery(blocks, columns)


def _gallery(flow: Flow, sheets: list[Sheet], room: float) -> tuple[int, float]:
    """The columns and the height that give the largest pictures on this page, or on one more."""
    widest, tallest = max(each.width for each in sheets), max(each.height for each in sheets)

    def height(columns: int, room: float) -> float:
        row = room / math.ceil(len(sheets) / columns) - _CAPTION_ROOM
        return min(row, flow.column_width(columns) * tallest / widest)

    for space in (room, room + flow.format.body.height * 0.7):
        columns = max(range(1, min(len(sheets), 4) + 1), key=partial(height, room=space))
        if height(columns, space) >= min(_LOWEST_PICTURE, height(min(len(sheets), 3), math.inf)):
            return columns, min(height(columns, space), flow.room - _CAPTION_ROOM)
    return 3, flow.column_width(3)


def _picture(flow: Flow, names: list[str], sheet: Sheet, width: float, height: float) -> Block:
    scale = min(1.0, width / sheet.width, height / sheet.height)
    picture = sheet_picture(sheet, scale, scale >= _SMALLEST_SCALE_FOR_ENGRAVING)
    caption = flow.setter.paragraph(_in_font(_caption(names, sheet)), width, CAPTION, "center")
    return stack([figure(picture), caption], 1.5, "center")


def _caption(names: list[str], sheet: Sheet) -> str:
    files = names[0] if len(names) == 1 else f"{names[0]} to {names[-1].rpartition('-')[2]}"
    if sheet.shop.profile.one_part_per_file:
        return f"{files}: cut {sheet.quantity:,}"
    hidden = any(each.cuts.seams for each in sheet.placements)
    note = ", shown without the cuts that give the solution away" * hidden
    if len(sheet.shop.options.sheet) > 1:
        files += f", {format_size(sheet.width, sheet.height)}"
    return f"{files}: {counted(sheet.part_count, 'part')}{' each' * (len(names) > 1)}{note}"


def _part_rows(sets: Sequence[Set]) -> list[tuple[str, str, str]]:
    """One row for each name, and one for all the rest where the list is long."""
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
    with measuring_in("mm"):
        span = format_size(box.width, box.height)
    steps = [f"Import {which} in millimetres, and check that its lines span {span}."]
    if shop.base and any(sheet.shop is shop.base for sheet in sheets.values()):
        base = _in_font(shop.base.material.title)
        steps.append(f'Cut the files with "base" in their names from the {base}.')
    if shop.options.grain and shop.options.sheet:
        steps.append("Lay the sheet with its grain running left to right.")
    steps += map(_in_font, engraving_steps(sheets.values()))
    if any(each.cuts.seams for sheet in sheets.values() for each in sheet.placements):
        steps.append(
            "A shared cut takes half its kerf from the piece on each side, so the pieces will "
            "have one kerf of play. Shuffle them before the player sees them."
        )
    if shop.options.tabs:
        steps.append("Cut through the tabs with a knife, and sand what is left of them.")
    return steps


def _in_font(text: str) -> str:
    """A path may hold any character, and is no reason to refuse a job."""
    return "".join(each if BODY.face.has(each) or each in "\t\r\n" else "\ufffd" for each in text)
