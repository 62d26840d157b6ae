"""How things go together, in pictures: the box, and a kit's glued layers."""

from collections.abc import Mapping
from dataclasses import replace

from cutgen.base.lengths import format_length, format_size
from cutgen.drawing.page import Page
from cutgen.drawing.parts import Kit
from cutgen.drawing.shapes import Drawing
from cutgen.paper.blocks import beside, figure, widened
from cutgen.paper.flow import Flow
from cutgen.paper.formats import PageFormat
from cutgen.workshop.boxes.box import LiddedBox
from cutgen.workshop.boxes.solids import Solid, Vector, Z, picture

_STEPS = (
    "Try the joints dry. Then glue the two ends and the two sides around the floor. The sides' "
    "windows go next to the high end.",
    "Glue a ledge inside each side, standing on the floor. Glue a rail above it, flush with the "
    "top of the side. Wipe all glue out of the groove between them.",
    "When the glue is dry, wax the lid's edges and slide it in, springs first, until its teeth "
    "click into the windows. If it is too stiff, sand a little off the teeth.",
)


def box_fact(box: LiddedBox) -> str:
    (length, width, height), room = box.size, box.room
    return (
        f"{format_size(length, width)} and {format_length(height, 1)} high; "
        f"{format_size(room.length, room.width)} and {format_length(room.depth, 1)} deep inside"
    )


def box_pages(box: LiddedBox, page_format: PageFormat) -> list[Page]:
    flow = Flow(page_format)
    flow.heading("Making the box")
    flow.paragraph(
        f"The box is {box_fact(box)}. Its joints and its groove are drawn for material "
        f"{format_length(box.thickness)} thick. Measure yours before you cut, and if it differs, "
        "make the files again with --thickness. In solid wood the grain must run along the "
        "lid's springs, which --grain sees to."
    )
    height, width = flow.room / len(_STEPS) - 2 * flow.gap, flow.width * 0.62
    for number, (step, drawing) in enumerate(zip(_STEPS, _stages(box), strict=True), 1):
        words = flow.setter.item(f"{number}.", step, flow.width - width - 6)
        flow.add(beside([words, widened(figure(drawing, width, height), width)], 6, 0.5))
    return flow.pages()


def layers_picture(kit: Kit, thickness: float) -> Drawing | None:
    """Parts of one outline, of which the first is pierced, lifted apart in their order."""
    others = [part for part in kit.parts[len(kit.assembly) :] if part.quantity == 1]
    top = max(others, key=lambda part: part.bounds.width * bool(part.holes), default=None)
    layers = [part for part in others if top and top.holes and part.outline == top.outline]
    if len(layers) < 2:
        return None
    lift = thickness + layers[0].bounds.height / 3
    bare = [replace(part, decoration=Drawing()) for part in reversed(layers)]
    return picture([Solid(part, Z, (0, 0, n * lift), thickness) for n, part in enumerate(bare)])


def _stages(box: LiddedBox) -> list[Drawing]:
    apart, still = box.size.width / 4, (0, 0, 0)
    walls = {
        "floor": still,
        "high end": (-apart, 0, 0),
        "far side": (0, apart, 0),
        "low end": (apart, 0, 0),
        "near side": (0, -apart, 0),
    }
    inside = {"far ledge": (0, -apart / 2, 0), "far rail": (0, -apart / 2, 0)}
    shut = dict.fromkeys(box.solids, still)

    def stage(shifts: Mapping[str, Vector]) -> Drawing:
        solids = box.solids.items()
        return picture([solid.moved(*shifts[name]) for name, solid in solids if name in shifts])

    return [
        stage(walls),
        stage({name: still for name in shut if name != "lid"} | inside),
        stage(shut | {"lid": (box.size.length, 0, 0)}),
    ]
