"""A drawing as a PNG, by way of its PDF so that the two cannot differ."""

from io import BytesIO

import pypdfium2

from cutgen.base.lengths import INCH
from cutgen.drawing.page import Page
from cutgen.drawing.roles import COLOUR, Theme
from cutgen.drawing.shapes import Drawing
from cutgen.files.pdf import write_pdf

_LONGEST_SIDE = 6000  # pixels


def write_png(
    drawing: Drawing, dpi: float = 200, margin: float = 2, theme: Theme = COLOUR
) -> bytes:
    box = drawing.bounds.grown(margin)
    page = Page(box.width, box.height, drawing.moved(-box.left, -box.bottom))
    dpi = min(dpi, _LONGEST_SIDE * INCH / max(box.width, box.height))
    file = BytesIO()
    with pypdfium2.PdfDocument(write_pdf([page], "", theme=theme)) as document:
        document[0].render(scale=dpi / 72).to_pil().save(file, "PNG", dpi=(dpi, dpi))
    return file.getvalue()
