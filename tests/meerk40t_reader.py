"""MeerK40t's own import of DXF, SVG and LightBurn files, run without its window or a machine."""

from itertools import count
from typing import NamedTuple

import shapely
from meerk40t.core import core, svg_io
from meerk40t.core.units import UNITS_PER_MM
from meerk40t.device import basedevice, dummydevice
from meerk40t.dxf import plugin as dxf
from meerk40t.extra import lbrn
from meerk40t.kernel import Kernel


class Imported(NamedTuple):
    line: shapely.LineString
    """In millimetres, with y up."""
    operations: set
    layers: set


class Meerk40t:
    def __init__(self, folder):
        self._folder, self._numbers = folder, count()
        # Its settings go to the folder of its name, and so stay out of the user's home.
        self._kernel = Kernel(str(folder), "0", "test", ansi=False, ignore_settings=True)
        for module in (basedevice, dummydevice, core, svg_io, dxf, lbrn):
            self._kernel.add_plugin(module.plugin)
        self._kernel(partial=True)
        self._kernel.console("service device start dummy 0\n")
        self._kernel.elements.dxf_center = False

    def close(self):
        self._kernel()

    def read(self, content, suffix, sheet_height):
        path = self._folder / f"{next(self._numbers)}.{suffix}"
        path.write_bytes(content)
        elements = self._kernel.elements
        elements.clear_elements()
        elements.load_default(performclassify=False)
        assert elements.load(str(path))
        # Its y points down. It stands a DXF on the foot of the bed, and hangs an SVG from the top.
        bed_height = self._kernel.device.view.unit_height / UNITS_PER_MM
        foot = bed_height if suffix == "dxf" else sheet_height
        # A LightBurn project's numbers are taken as they stand, for the bed to turn over.
        flip = (lambda y: y) if suffix == "lbrn2" else (lambda y: foot - y)
        return [
            Imported(
                _line(node, flip),
                {each.parent.type for each in node.references},
                {each.parent.label for each in node.references},
            )
            for node in elements.elems()
        ]

    @property
    def layers(self):
        return [(each.label, each.type) for each in self._kernel.elements.ops()]


def _line(node, flip):
    points = [
        at / UNITS_PER_MM for at in node.as_geometry().as_interpolated_points(40) if at is not None
    ]
    return shapely.LineString([(at.real, flip(at.imag)) for at in points])
