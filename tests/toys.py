"""Small designs with round measures, for testing the pass that follows every design."""

from base64 import b64encode
from dataclasses import dataclass

from cutgen.designs.design import Design, Leaflet, Product
from cutgen.designs.make import make
from cutgen.drawing.parts import Kit, Part
from cutgen.drawing.plane import Box
from cutgen.drawing.roles import CUT, ENGRAVE
from cutgen.drawing.shapes import Circle, Drawing, Text, polygon, rectangle
from tests.cut_readers import Dxf


def block(width, height, name="block", **more):
    return Part(name, rectangle(Box(0, 0, width, height), CUT), **more)


def shape(*corners, name="shape", **more):
    return Part(name, polygon(corners, CUT), **more)


def disc(radius, name="disc", **more):
    return Part(name, Circle((0, 0), radius, CUT), **more)


PLATE = block(
    50,
    50,
    "plate",
    holes=(Circle((25, 25), 5, CUT),),
    decoration=Drawing.of(Text("Å8", (5, 38), 8, ENGRAVE)),
    label_box=Box(5, 5, 45, 12),
)


LOGO = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">
  <circle cx="50" cy="50" r="40" fill="navy"/>
  <rect x="30" y="20" width="40" height="20" fill="#fff"/>
  <circle cx="50" cy="50" r="50" fill="none" stroke="black"/>
</svg>"""


def upload(content, name="logo.svg"):
    content = content.encode() if isinstance(content, str) else content
    return f"data:;name={name};base64,{b64encode(content).decode()}"


@dataclass(frozen=True)
class NoOptions:
    pass


def toy_job(*parts, assembly=(), kits=None, **options):
    kits = kits or (Kit("toy", parts, assembly),)
    product = Product("Toy", kits, lambda page_format: Leaflet([]), Drawing)
    design = Design("toy", "Toy", "A toy.", NoOptions, lambda _: product, lambda _: kits)
    return make(design, options)


def toy_dxf(*parts, **options):
    return Dxf(toy_job(*parts, **options).cut_files["toy.dxf"])
