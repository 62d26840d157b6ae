"""How a DXF entity is drawn: its layer, colour and line type, each of which may be inherited."""

import math
import re
import unicodedata
from contextlib import suppress
from functools import lru_cache
from typing import Any, NamedTuple

from ezdxf.colors import aci2rgb, int2rgb
from ezdxf.document import Drawing as Document
from ezdxf.lldxf.encoding import decode_mif_to_unicode

_BY_BLOCK, _BY_LAYER, _WHITE = 0, 256, 7
_COLOURS = {1: "red", 2: "yellow", 3: "green", 4: "cyan", 5: "blue", 6: "magenta", 7: "white"}
# In RGB. The red and the black of a CMYK palette lie within this of the pure ones.
_SAME_COLOUR = 60
_DASH_LENGTH = 49
_SOLID_NAMES = re.compile("continuous|solid|bylayer|byblock|^$")


class Pen(NamedTuple):
    layer: str
    colour: int
    """A DXF colour index; for a true colour, the nearest."""
    dashed: bool = False
    printed: bool = True
    """False on Defpoints, and on any layer that is set not to print."""


OUTERMOST = Pen("0", _WHITE)


def folded(name: str) -> str:
    """For comparing names, which DXF does without regard to case."""
    return unicodedata.normalize("NFC", name).casefold()


@lru_cache(1024)
def colour_name(index: int) -> str:
    if 0 < index < _BY_LAYER and (plain := _plain_colour(aci2rgb(index))):
        return _COLOURS[plain]
    return str(index)


class Pens:
    def __init__(self, document: Document) -> None:
        self._encoding = document.encoding
        self._names: dict[str, str] = {}
        self._layers = {folded(self.name(each.dxf.name)): each for each in document.layers}
        self._dashed = {
            each.dxf.name.lower(): any(
                tag.code == _DASH_LENGTH and tag.value < 0 for tag in each.pattern_tags.tags
            )
            for each in document.linetypes
        }

    def name(self, stored: str) -> str:
        """A name as its author saw it."""
        if stored not in self._names:
            name = stored
            # Whatever its version asks for, a file may be in its code page or in UTF-8.
            for encoding in (self._encoding, "utf-8"):
                with suppress(UnicodeError):
                    name = stored.encode(self._encoding, "surrogateescape").decode(encoding)
            name = re.sub(r"\\U\+([0-9A-Fa-f]{4})", lambda code: chr(int(code[1], 16)), name)
            name = decode_mif_to_unicode(name)
            self._names[stored] = name.encode(errors="replace").decode()
        return self._names[stored]

    def of(self, entity: Any, outer: Pen) -> Pen:
        """In a block, layer 0 and whatever is "by block" stand for those of the reference."""
        own = entity.dxf
        name = outer.layer if own.layer == "0" else self.name(own.layer)
        layer = self._layers.get(folded(name))
        if own.hasattr("true_color") or own.color not in (_BY_BLOCK, _BY_LAYER):
            colour = _index(own.color, own.get("true_color"))
        elif own.color == _BY_BLOCK:
            colour = outer.colour
        else:
            colour = _WHITE if layer is None else _index(layer.color, layer.dxf.get("true_color"))
        style = own.linetype.lower()
        if style == "bylayer" and layer is not None:
            style = layer.dxf.linetype.lower()
        # A line type that the file does not define is known by its name alone.
        dashed = self._dashed.get(style, not _SOLID_NAMES.search(style))
        printed = folded(name) != "defpoints" and (layer is None or bool(layer.dxf.plot))
        return Pen(name, colour, outer.dashed if style == "byblock" else dashed, printed)

    def hides(self, entity: Any, pen: Pen) -> bool:
        """A frozen layer hides a whole block; one that is off hides only what takes its name."""
        layer = self._layers.get(folded(pen.layer))
        if entity.dxf.invisible or layer is None:
            return bool(entity.dxf.invisible)
        return layer.is_frozen() or (layer.is_off() and entity.dxftype() != "INSERT")


@lru_cache(1024)
def _index(index: int, true_colour: int | None) -> int:
    """A true colour overrules the index beside it, unless that stands for much the same."""
    if true_colour is None:
        return index
    rgb = int2rgb(true_colour)
    plain = _plain_colour(rgb)
    alike = [each for each in range(1, _BY_LAYER) if _plain_colour(aci2rgb(each)) == plain]
    if index in alike and math.dist(rgb, aci2rgb(index)) <= _SAME_COLOUR:
        return index
    return plain or min(alike, key=lambda each: math.dist(rgb, aci2rgb(each)))


@lru_cache(1024)
def _plain_colour(rgb: tuple[int, int, int]) -> int | None:
    """Index 7 is the foreground, and so stands for black as well as white."""
    if math.hypot(*rgb) <= _SAME_COLOUR:
        return _WHITE
    return next((each for each in _COLOURS if math.dist(rgb, aci2rgb(each)) <= _SAME_COLOUR), None)
