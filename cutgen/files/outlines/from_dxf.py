"""A DXF's lines as traces."""

from collections import Counter

from cutgen.base.wording import counted
from cutgen.drawing.fitting import fitted
from cutgen.drawing.roles import BLACK, CUT
from cutgen.drawing.shapes import FLATNESS
from cutgen.files.dxf_pens import colour_name
from cutgen.files.dxf_reader import DxfContent, read_dxf
from cutgen.files.outlines.traces import (
    BITMAP,
    LIVE_TEXT,
    MOST_LINES,
    MOST_POINTS,
    Sketch,
    Trace,
    fineness,
)

# The reader has flattened the curves, into some ten chords for each arc that they come back as.
_MOST_CHORDS = 4 * MOST_POINTS
_LETTERING = {"TEXT", "MTEXT", "ATTRIB"}


def sketch_of_dxf(content: bytes, source: str) -> Sketch:
    drawn, sketch = read_dxf(content, source), Sketch(source)
    _refuse_what_has_no_outline(drawn, sketch)
    sketch.limit(len(drawn.strokes), MOST_LINES, "lines")
    sketch.limit(sum(len(each.points) for each in drawn.strokes), _MOST_CHORDS, "points on curves")
    left_out = Counter(f"{stray.kind} object" for stray in drawn.unread + drawn.texts)
    left_out["hidden object"] = len(drawn.hidden)
    all_dashed = all(stroke.pen.dashed for stroke in drawn.strokes)
    for number, stroke in enumerate(drawn.strokes):
        colour = "#ff0000" if colour_name(stroke.pen.colour) == "red" else BLACK
        if not stroke.pen.printed or (stroke.pen.dashed and colour == BLACK and not all_dashed):
            left_out["construction line"] += 1
            continue
        points = [(x, y) for x, y in stroke.points.tolist()]
        path = fitted(points, max(fineness(points), 1.5 * FLATNESS), CUT)
        if len(path.points) > 1:
            sketch.traces.append(Trace(path, number, stroke=colour))
    if listed := [counted(count, what) for what, count in left_out.items() if count]:
        sketch.notes.append(f"left out: {', '.join(listed)}")
    if not drawn.declared_unit:
        sketch.notes.append("the file names no unit, so it was read in millimetres")
    return sketch


def _refuse_what_has_no_outline(drawn: DxfContent, sketch: Sketch) -> None:
    for stray in drawn.texts:
        if stray.kind in _LETTERING:
            raise sketch.fault(stray.at, stray.kind, LIVE_TEXT)
    for stray in drawn.unread:
        if stray.kind == "IMAGE":
            raise sketch.fault(stray.at, stray.kind, BITMAP)
    for stray in drawn.damaged:
        raise sketch.fault(stray.at, stray.kind, "is damaged; export the file again")
    for stray in drawn.external:
        raise sketch.fault(stray.at, stray.kind, "is kept in another file; bind it into this one")
