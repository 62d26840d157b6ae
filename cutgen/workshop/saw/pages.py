"""Scroll-saw patterns at 1:1 for any kit, with what a sawyer needs to know."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from operator import sub

from cutgen.base.lengths import format_length, format_size
from cutgen.drawing.page import Page
from cutgen.drawing.parts import Kit, Part
from cutgen.drawing.plane import Box
from cutgen.drawing.roles import CUT
from cutgen.drawing.shapes import Circle, Drawing
from cutgen.paper.blocks import Block, beside, figure, panel, stack
from cutgen.paper.flow import Flow
from cutgen.paper.formats import PageFormat
from cutgen.paper.text import BODY, STRONG, TITLE, Style, Typesetter
from cutgen.paper.true_scale import true_scale_pages, true_scale_room
from cutgen.workshop.saw.blanks import Blank, blank_size, set_out, with_grain_arrow
from cutgen.workshop.saw.marks import ENTRY_DIAMETER, format_diameter, legend, part_pattern
from cutgen.workshop.saw.tools import bit_for, blade_for, is_drilled
from cutgen.workshop.tray import frames_around

_TITLE = "Scroll-saw pattern"
_SMALL = replace(BODY, scale=0.88, leading=1.35)
_GUIDE_GAP = 6.0


def saw_pages(
    kit: Kit, page_format: PageFormat, thickness: float, named: bool = False
) -> list[Page]:
    """Every part on its own, which gives no solution away. `named` heads them with the kit."""
    if not any(part.sawn for part in kit.parts):
        return []
    title = f"{kit.name}: {_TITLE.lower()}" if named else _TITLE
    setter = Typesetter(page_format)
    longest_note = _note(Drawing.of(Circle((0, 0), 4000, CUT)), thickness, times=8888)
    room = true_scale_room(title, longest_note, page_format)
    guide = _guide(setter, room.width, kit.parts, thickness)
    stacked = _stacked(kit.parts)
    drawn = [
        replace(part, sawn=False) if at in stacked else part for at, part in enumerate(kit.parts)
    ]
    first, *others = set_out(drawn, room, room.height - guide.height - _GUIDE_GAP)
    # A guide on a page of its own is tidier, where it costs no page.
    _, *alone = set_out(drawn, room, 0)
    if len(alone) > len(others):
        note = _note(first.pattern(), thickness)
        (page,) = true_scale_pages(Drawing(), title, note, page_format)
        below = room._replace(top=room.top - guide.height - _GUIDE_GAP)
        pattern = with_grain_arrow(first.pattern()).drawing
        pattern = pattern.moved(*map(sub, below.center, pattern.bounds.center))
        drawing = Drawing.of(page.drawing, guide.at(room.left, room.top), pattern)
        pages = [replace(page, drawing=drawing)]
    else:
        pages, others = _guide_pages(kit, page_format, thickness), alone
    return pages + _blank_pages(others, title, page_format, thickness, pages[0].true_scale)


def one_blank_pages(kit: Kit, page_format: PageFormat, thickness: float) -> list[Page]:
    """For a dissection: a warning, and then the pieces in place. Otherwise nothing."""
    if not kit.assembly:
        return []
    placed = tuple(map(Part.transformed, kit.parts, kit.assembly))
    frames = frames_around(kit)[:1]
    placed += tuple(replace(frame, holes=frame.notches) for frame in frames)
    pattern = Drawing.of(*map(part_pattern, placed))
    drawing, note = with_grain_arrow(pattern).drawing, _note(pattern, thickness)
    return [
        *_warning_pages(placed, pattern, page_format, thickness, bool(frames)),
        *true_scale_pages(drawing, "Pattern for one blank", note, page_format, spoiler=True),
    ]


def _stacked(parts: tuple[Part, ...]) -> dict[int, Part]:
    """Each plain layer, by its place, with the pierced one that has its outline and its pattern."""
    single = {at: part for at, part in enumerate(parts) if part.quantity == 1 and part.sawn}
    pierced = {part.outline: part for part in single.values() if part.holes}
    return {
        at: pierced[part.outline]
        for at, part in single.items()
        if part.outline in pierced and not part.holes and not part.decoration.shapes
    }


def _blank_pages(
    blanks: list[Blank],
    heading: str,
    page_format: PageFormat,
    thickness: float,
    one_went_before: bool,
) -> list[Page]:
    """Blanks that are alike are printed once, with how often they are needed."""
    times = Counter(blank.numbers for blank in blanks)
    distinct = {blank.numbers: blank for blank in blanks}
    pages = []
    for number, (key, blank) in enumerate(distinct.items(), 1 + one_went_before):
        title = f"{heading} {number}" if len(distinct) + one_went_before > 1 else heading
        pattern = blank.pattern()
        note = _note(pattern, thickness, times[key])
        pages += true_scale_pages(with_grain_arrow(pattern).drawing, title, note, page_format)
    return pages


def _note(pattern: Drawing, thickness: float, times: int = 1) -> str:
    again = f" Print and saw this pattern {times} times." if times > 1 else ""
    return f"Blank: {_blank(pattern, thickness)}. Blade: {blade_for(thickness).name}.{again}"


def _blank(pattern: Drawing, thickness: float) -> str:
    return f"{format_size(*blank_size(pattern))}, {format_length(thickness)} thick"


def _guide(setter: Typesetter, width: float, parts: tuple[Part, ...], thickness: float) -> Block:
    inner = width - 8
    steps = setter.items(list(_steps(parts, thickness)), inner, _SMALL, numbered=True)
    heading = setter.paragraph("Cutting order", inner, replace(_SMALL, face=STRONG.face))
    return panel(stack([heading, stack(steps, 0.4), _legend(setter, parts, inner, _SMALL)], 1.5))


def _guide_pages(kit: Kit, page_format: PageFormat, thickness: float) -> list[Page]:
    flow = Flow(page_format)
    flow.heading("With a scroll saw")
    flow.subheading("Cutting order")
    flow.items(list(_steps(kit.parts, thickness)), numbered=True)
    flow.add(panel(_legend(flow.setter, kit.parts, flow.width - 8, BODY)))
    flow.subheading("Parts")
    rows = [
        [str(number), part.name, str(part.quantity), format_size(box.width, box.height)]
        for number, part in enumerate(kit.parts, 1)
        for box in [part.bounds]
    ]
    flow.table(rows, [1, 6, 2, 4], ["No.", "Part", "Quantity", "Size"])
    if flow.room > 30:
        flow.add(
            figure(
                _overview([part for part in kit.parts if part.sawn], flow.width, flow.room),
                flow.width,
                flow.room,
            )
        )
    return flow.pages()


def _overview(parts: list[Part], width: float, height: float) -> Drawing:
    """One of each part, in as many columns as show them largest."""
    blocks = [figure(part_pattern(part)) for part in parts]
    tables = [
        stack([beside(blocks[at : at + n], 8, 0.5) for at in range(0, len(blocks), n)], 8, "center")
        for n in range(1, min(len(blocks), 8) + 1)
    ]
    best = max(tables, key=lambda table: min(width / table.width, height / table.height))
    # Never at 1:1, lest it be taken for the pattern.
    return best.drawing.fitted(Box(0, 0, width, height), 0.7)


def _legend(setter: Typesetter, parts: tuple[Part, ...], width: float, style: Style) -> Block:
    entries = []
    for sample, meaning in legend(parts):
        words = figure(setter.paragraph(meaning, width, style).drawing)
        entries.append(beside([figure(sample), words], 2, 0.5))
    row = figure(beside(entries, 8, 0.5).drawing, width)
    return Block(row.drawing, width, row.height)


def _steps(parts: tuple[Part, ...], thickness: float) -> Iterator[str]:
    holes = [hole for part in parts for hole in part.holes]
    yield "Glue each pattern to its blank, with the arrow along the grain."
    if any(part.decoration.shapes for part in parts):
        yield "Trace, burn or carve the decoration while the blank is still easy to hold."
    drilled = [hole for hole in holes if isinstance(hole, Circle) and is_drilled(hole)]
    if diameters := sorted({round(2 * hole.radius, 1) for hole in drilled}):
        bits = "; ".join(
            f"Ø\u00a0{format_diameter(diameter)} with a {bit_for(diameter)}"
            for diameter in diameters
        )
        yield (
            "The pattern is also the drilling template. Punch each centre, and drill through "
            f"into scrap wood: {bits}."
        )
    if len(drilled) < len(holes):
        yield (
            f"Drill each entry hole ({format_length(ENTRY_DIAMETER)}, or less where it is drawn "
            "smaller), thread the blade through it and saw the inside cut."
        )
    for at, upper in _stacked(parts).items():
        yield (
            f"The {parts[at].name} has no pattern of its own. Tape a second blank under the "
            f"{upper.name}, and saw their outlines as one."
        )
    blade = blade_for(thickness)
    yield (
        f"Saw the outlines in the order of their numbers with a {blade.name} blade (its cut is "
        f"about {format_length(blade.kerf)} wide). Stay on the waste side, so that the line just "
        "goes."
    )
    for part in parts:
        if isinstance(part.outline, Circle) and part.quantity > 2 and not part.holes:
            dowel = (
                f"slice each {part.name} from a {format_length(2 * part.outline.radius, 1)} dowel"
            )
            yield f"To save sawing circles, {dowel}{', or use beads' * (not part.sawn)}."


def _warning_pages(
    placed: tuple[Part, ...],
    pattern: Drawing,
    page_format: PageFormat,
    thickness: float,
    framed: bool,
) -> list[Page]:
    flow = Flow(page_format)
    flow.space(flow.room / 5)
    width = flow.width - 20
    words = [
        flow.setter.fitted("Spoiler ahead", width, 1, TITLE, "center"),
        flow.setter.paragraph("The next page shows the solution.", width, STRONG, "center"),
        flow.setter.paragraph("If you mean to solve the puzzle, stop here.", width, BODY, "center"),
    ]
    flow.add(panel(stack(words, 2), 10), gap=14)
    flow.heading("Sawing from one blank")
    flow.paragraph(
        "Pieces fit best when neighbours share one cut: wherever the blade strays, it strays for "
        "both. The next pattern therefore has the pieces in place, and is for someone who is "
        "making the puzzle for others. It replaces the separate patterns of those pieces"
        f"{' and of their frame' * framed}."
    )
    blade = blade_for(thickness)
    notch = (
        "Drill the entry hole in the finger notch, and saw the notch out. From there, saw around "
        "the puzzle down the middle of the line, and lift it out of its frame."
    )
    steps = [
        f"Glue the pattern to a blank of {_blank(pattern, thickness)}, with the arrow along "
        "the grain, and put on the decoration.",
        f"Saw around the outside with a {blade.name} blade.",
        *[notch] * framed,
        "Start each inner cut from an edge, and saw down the middle of the line: there is no "
        f"waste side. Each cut takes about {format_length(blade.kerf)}, which becomes the play.",
    ]
    flow.items(steps, numbered=True)
    flow.add(panel(_legend(flow.setter, placed, flow.width - 8, BODY)))
    return flow.pages()
