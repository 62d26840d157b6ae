"""An SVG, checked for size and rewritten so that svgelements shows what a browser would."""

import re
from io import BytesIO
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from svgelements import SVG, Length, Viewbox

from cutgen.base.errors import InputError
from cutgen.base.lengths import INCH
from cutgen.files.outlines.traces import MOST_LINES, MOST_POINTS, Sketch

DEEPEST_GROUP = 100

_XLINK = "{http://www.w3.org/1999/xlink}href"
_INKSCAPE = "{http://www.inkscape.org/namespaces/inkscape}"
_DRAWN_BY_REFERENCE = {"style", "symbol", "clipPath", "marker", "mask", "pattern"}
_NUMBER = re.compile(r"\d*\.?\d+(?:[eE][-+]?\d+)?")


def parse_svg(content: bytes, sketch: Sketch) -> tuple[SVG, dict[str, Element]]:
    """The document in millimetres, and its elements by id."""
    try:
        root = ElementTree.fromstring(content.lstrip())
    except (ElementTree.ParseError, LookupError, ValueError) as error:
        raise InputError(f"{sketch.source}: cannot be read as an SVG file ({error})") from None
    for element in root.iter():
        element.tag = element.tag.removeprefix("{http://www.w3.org/2000/svg}")
        element.tag = "text" if element.tag == "flowRoot" else element.tag
        if name := element.get(f"{_INKSCAPE}label") or element.get("data-name"):
            element.set("name", name)
    if root.tag != "svg":
        raise sketch.fault(None, "", "is XML, but no SVG")
    by_id = {name: element for element in root.iter() if (name := element.get("id"))}
    _Measure(by_id, sketch).of(root, 0)
    _set_page(root, _pixels_per_inch(root, content), sketch)
    _set_aside(root)
    for use in root.iter("use"):
        _size_symbol(use, by_id)
    for element in list(root.iter()):
        if element.tag == "symbol":
            element.tag = "g"
            element.attrib.pop("viewBox", None)
        elif element.tag == "text":
            element.text, element[:] = "".join(element.itertext()).strip(), []
    return SVG.parse(BytesIO(ElementTree.tostring(root)), reify=False, on_error="raise"), by_id


def referred_to(element: Element, by_id: dict[str, Element]) -> Element | None:
    return by_id.get((element.get("href") or element.get(_XLINK) or "").removeprefix("#"))


class _Measure:
    """Counts before anything is expanded, since a few nested clones can hold billions."""

    def __init__(self, by_id: dict[str, Element], sketch: Sketch) -> None:
        self._by_id, self._sketch = by_id, sketch
        self._known: dict[Element, tuple[int, int]] = {}

    def of(self, element: Element, depth: int) -> tuple[int, int]:
        """The elements and the coordinates in it."""
        if depth > DEEPEST_GROUP:
            cause = f"has a clone of itself, or groups nested more than {DEEPEST_GROUP} deep"
            raise self._sketch.fault(None, "", cause)
        if element not in self._known:
            inside = list(element)
            if element.tag == "use":
                if (original := referred_to(element, self._by_id)) is None:
                    cause = "is a clone of something that the file does not hold"
                    raise self._sketch.fault(None, element.get("id", "use"), cause)
                inside.append(original)
            elements, numbers = 1, len(_NUMBER.findall(element.get("d", element.get("points", ""))))
            for child in inside:
                more, coordinates = self.of(child, depth + 1)
                elements, numbers = elements + more, numbers + coordinates
                self._sketch.limit(elements, MOST_LINES, "elements")
                self._sketch.limit(numbers // 2, MOST_POINTS, "points")
            self._known[element] = elements, numbers
        return self._known[element]


def _pixels_per_inch(root: Element, content: bytes) -> int:
    if re.match(r"0\.(\d|[1-8]\d|9[01])\b", root.get(f"{_INKSCAPE}version", "")):
        return 90
    is_illustrators = b"Adobe Illustrator" in content[:1000] or "data-name" in root.attrib
    return 72 if is_illustrators else 96


def _set_page(root: Element, per_inch: int, sketch: Sketch) -> None:
    """Gives the page its size in millimetres, which are then the document's pixels."""
    view = [float(each) for each in root.get("viewBox", "").replace(",", " ").split()]
    sides = [Length(root.get(side, "100%").strip()) for side in ("width", "height")]
    units = {"mm": 1, "cm": 10, "in": INCH, "pt": INCH / 72, "pc": INCH / 6}
    pixel = INCH / per_inch
    width, height = (0 if s.units == "%" else s.amount * units.get(s.units, pixel) for s in sides)
    if not any(side.units in units for side in sides):
        sketch.notes.append(f"the file names no unit, so it was read at {per_inch} pixels an inch")
    if len(view) != 4 or min(view[2:]) <= 0:
        width, height = width or 1000, height or 1000
        view = [0, 0, width / pixel, height / pixel]
    scale = width / view[2] or height / view[3] or pixel
    width, height = width or view[2] * scale, height or view[3] * scale
    root.attrib.update(width=str(width), height=str(height), viewBox=" ".join(map(str, view)))
    for ignored in ("x", "y"):
        root.attrib.pop(ignored, None)
    sketch.page_top = height


def _set_aside(root: Element) -> None:
    """svgelements would draw these where they stand, and knows nothing that is defined later."""
    definitions = Element("defs")
    for parent in list(root.iter()):
        definitions.extend(child for child in parent if child.tag in _DRAWN_BY_REFERENCE)
        parent[:] = [child for child in parent if child.tag not in _DRAWN_BY_REFERENCE]
    definitions[:] = sorted(definitions, key=lambda child: child.tag != "style")
    root.insert(0, definitions)


def _size_symbol(use: Element, by_id: dict[str, Element]) -> None:
    symbol = referred_to(use, by_id)
    if symbol is None or symbol.tag != "symbol" or "viewBox" not in symbol.attrib:
        return
    view = Viewbox(symbol.get("viewBox"))
    x, y = (Length(use.attrib.pop(axis, "0")).value(ppi=96) for axis in "xy")
    width, height = (
        Length(use.get(side, symbol.get(side, "100%"))).value(ppi=96, relative_length=whole)
        for side, whole in (("width", view.width), ("height", view.height))
    )
    seen = view.x, view.y, view.width, view.height, symbol.get("preserveAspectRatio")
    fit = Viewbox.viewbox_transform(x, y, width, height, *seen)
    use.set("transform", f"{use.get('transform', '')} {fit}")
