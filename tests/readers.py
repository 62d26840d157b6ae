"""Independent readers for what cutgen writes."""

from io import BytesIO

import numpy
import pypdf
import pypdfium2


def pdf_pages(content):
    return pypdf.PdfReader(BytesIO(content)).pages


def page_texts(content):
    """Each page's text on one line."""
    return [" ".join(page.extract_text().split()) for page in pdf_pages(content)]


def unembedded_fonts(content):
    fonts = [
        font.get_object()
        for page in pdf_pages(content)
        for font in page["/Resources"]["/Font"].values()
    ]
    assert fonts
    return [
        font["/BaseFont"] for font in fonts if "/FontFile2" not in font.get("/FontDescriptor", {})
    ]


def raster(content, index=0, pixels_per_mm=10):
    """One page as rows of grey levels, the top row first."""
    with pypdfium2.PdfDocument(content) as document:
        picture = document[index].render(scale=pixels_per_mm * 25.4 / 72).to_pil()
        return numpy.asarray(picture.convert("L"))
