"""The bytes of a DXF as an ezdxf document, read in the code page that its header names."""

import logging
import re
from codecs import BOM_UTF8
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from ezdxf import filemanagement, recover
from ezdxf.document import Drawing as Document
from ezdxf.entities import factory
from ezdxf.entities.dxfgfx import DXFGraphic
from ezdxf.lldxf.const import DXFStructureError

from cutgen.base.documents import decode
from cutgen.base.errors import InputError

MOST_BYTES = 50_000_000

_NUMBER_CODES = {
    b"%d" % code
    for first, last in ((10, 59), (110, 149), (210, 239), (460, 469), (1010, 1059))
    for code in range(first, last + 1)
}
_DECIMAL_COMMA = re.compile(rb"[+-]?\d*,\d+([eE][+-]?\d+)?")
_LOST_ENTITY = re.compile(r"(?:Removed|Deleted)(?: invalid| DXF| entity)* ([A-Z0-9]+)\b")

# ezdxf logs each flaw that it repairs; without a handler Python would print them all.
logging.getLogger("ezdxf").addHandler(logging.NullHandler())


class Loaded(NamedTuple):
    document: Document
    has_decimal_commas: bool
    lost: list[str]
    """The kind of each entity that was too damaged to keep."""


def load_document(content: bytes) -> Loaded:
    if len(content) > MOST_BYTES:
        raise InputError(f"is larger than the limit of {MOST_BYTES // 10**6} MB")
    if content.startswith(b"AC10"):
        raise InputError("is a DWG file; export it as DXF")
    is_text = not content.startswith(b"AutoCAD Binary DXF")
    has_commas, lost = False, []
    if is_text:
        lines = _lines(content)
        has_commas = _mend_decimal_commas(lines)
        content = b"\n".join([*lines, b""])
    with TemporaryDirectory() as folder:  # Only the reader of files knows binary DXF.
        path = Path(folder, "drawing.dxf")
        path.write_bytes(content)
        try:
            document = filemanagement.readfile(path)
        except (DXFStructureError, OSError, ValueError):
            if not is_text:
                raise
            _check_numbers(lines)
            document, audit = recover.readfile(path)
            kinds = [kind for fix in audit.fixes for kind in _LOST_ENTITY.findall(fix.message)]
            lost = [kind for kind in kinds if _is_drawn(kind)]
    if b"$INSUNITS" not in content:
        document.header["$INSUNITS"] = 0  # A file without a header is given one in metres.
    return Loaded(document, has_commas, lost)


def _is_drawn(kind: str) -> bool:
    return issubclass(factory.ENTITY_CLASSES.get(kind, DXFGraphic), DXFGraphic)


def _lines(content: bytes) -> list[bytes]:
    """Without what a text editor may have added, which ezdxf does not expect."""
    if b"\0" in content[:4]:
        content = decode(content).encode()
    content = content.removeprefix(BOM_UTF8).replace(b"\r\r\n", b"\n")
    content = content.replace("\N{NO-BREAK SPACE}".encode(), b" ")
    lines = [line.strip() for line in content.rstrip(b"\x1a").strip().splitlines()]
    if b"SECTION" not in lines:
        raise InputError("is not a DXF file" if lines else "is empty")
    if b"EOF" not in lines:
        raise InputError("is cut short: its EOF mark is missing; export it again")
    return lines


def _mend_decimal_commas(lines: list[bytes]) -> bool:
    """Some exporters follow the locale, and ezdxf would read 10,5 as 10."""
    places = [
        place
        for place in range(1, len(lines), 2)
        if lines[place - 1] in _NUMBER_CODES and _DECIMAL_COMMA.fullmatch(lines[place])
    ]
    for place in places:
        lines[place] = lines[place].replace(b",", b".")
    return bool(places)


def _check_numbers(lines: list[bytes]) -> None:
    """ezdxf's recovery would guess at a damaged coordinate, length or angle."""
    for place, (code, value) in enumerate(zip(lines[::2], lines[1::2], strict=False), 1):
        if code in _NUMBER_CODES:
            try:
                float(value)
            except ValueError:
                shown = value[:40].decode(errors="replace")
                raise InputError(
                    f"line {2 * place}: {shown!r} is not a number as DXF writes them"
                ) from None
