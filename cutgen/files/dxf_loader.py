"""The bytes of a DXF, however they were saved, as an ezdxf document."""

import logging
from io import BytesIO, StringIO

from ezdxf.document import Drawing as Document
from ezdxf.lldxf.const import DXFStructureError
from ezdxf.lldxf.tagger import binary_tags_loader
from ezdxf.recover import Recover

from cutgen.base.documents import decode
from cutgen.base.errors import InputError

MOST_BYTES = 50_000_000

_NUMBER_CODES = {str(code) for code in (*range(10, 60), 210, 220, 230)}

# ezdxf logs each flaw that it repairs; without a handler Python would print them all.
logging.getLogger("ezdxf").addHandler(logging.NullHandler())


def load_document(content: bytes) -> Document:
    if len(content) > MOST_BYTES:
        raise InputError(f"is larger than the limit of {MOST_BYTES // 10**6} MB")
    if content.startswith(b"AutoCAD Binary DXF"):
        return Document.load(binary_tags_loader(content))
    if content.startswith(b"AC10"):
        raise InputError("is a DWG file; export it as DXF")
    text = _tidy_text(content)
    try:
        document = Document.read(StringIO(text))
    except DXFStructureError:
        document = _recovered(text)
    if "$INSUNITS" not in text:
        document.header["$INSUNITS"] = 0  # A file without a header is given one in metres.
    return document


def _tidy_text(content: bytes) -> str:
    content = content.replace(b"\r\r\n", b"\n")
    try:
        text = decode(content)
    except InputError:
        text = content.decode("latin-1")  # Only names depend on the code page.
    lines = [line.strip() for line in text.lstrip().split("\n")]
    if "SECTION" not in lines:
        raise InputError("is not a DXF file" if text.strip() else "is empty")
    if "EOF" not in lines:
        raise InputError("is cut short: its EOF mark is missing; export it again")
    return "\n".join(lines) + "\n"


def _recovered(text: str) -> Document:
    """Mends the structure, but never guesses at a number or drops an entity as an audit would."""
    lines = text.split("\n")
    for place, (code, value) in enumerate(zip(lines[::2], lines[1::2], strict=False), 1):
        if code in _NUMBER_CODES and not _is_number(value):
            raise InputError(f"line {2 * place}: {value[:40]!r} is not a number as DXF writes them")
    document = Document()
    document._load_section_dict(Recover.run(BytesIO(text.encode())).section_dict)
    return document


def _is_number(text: str) -> bool:
    try:
        float(text)
    except ValueError:
        return False
    return True
