"""A sheet as the files that a machine reads, in the colours and the dialect of its profile."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import NamedTuple

from cutgen.drawing.roles import CUT, ENGRAVE, FILL, Role
from cutgen.drawing.shapes import Curve
from cutgen.files.dxf import Layer, write_dxf
from cutgen.files.lightburn import CutSetting, write_lightburn
from cutgen.files.svg import write_cut_svg
from cutgen.workshop.presets import COLOURS, Colour, Profile
from cutgen.workshop.sheets.sheet import Sheet

_LAYERS = {FILL: "ENGRAVE-FILL", ENGRAVE: "ENGRAVE", CUT: "CUT"}
"""In the order of work. K40 Whisperer cuts through any layer without ENGRAVE in its name."""
_NO_POWER = "This file sets no speed or power. Set both on each layer, for your machine and wood."


def sheet_dxf(sheet: Sheet) -> bytes:
    profile = sheet.shop.profile
    layers = {
        role: Layer(_LAYERS[role], colour.dxf_index) for role, colour in _colours(profile).items()
    }
    curves = _in_order(sheet.filling, sheet.engraving, sheet.cutting)
    return write_dxf(curves, layers, profile.dxf.upper())


def _sheet_svg(sheet: Sheet) -> bytes:
    colours = {role: colour.svg for role, colour in _colours(sheet.shop.profile).items()}
    return write_cut_svg(_groups(sheet), sheet.box, colours)


def _sheet_lightburn(sheet: Sheet) -> bytes:
    colours = _colours(sheet.shop.profile)
    settings = {
        role: CutSetting(name, colours[role].lightburn_index)
        for role, name in _LAYERS.items()
        if role in colours
    }
    return write_lightburn(_groups(sheet), settings, _NO_POWER)


class Format(NamedTuple):
    title: str
    write: Callable[[Sheet], bytes]
    is_wanted: Callable[[Profile], bool] = lambda profile: True


FORMATS = {
    "dxf": Format("DXF", sheet_dxf),
    "svg": Format("SVG", _sheet_svg),
    "lbrn2": Format("LightBurn", _sheet_lightburn, lambda profile: profile.lightburn),
}
"""Every kind of cut file, by its ending."""


def formats_for(profile: Profile) -> dict[str, Format]:
    return {ending: each for ending, each in FORMATS.items() if each.is_wanted(profile)}


def _groups(sheet: Sheet) -> list[list[Curve]]:
    """Each piece is finished before the next, and before the hole that it lies in is cut."""
    return [
        _in_order(burned.filled, burned.scored, [*placement.cuts.holes, *sheet.freeing(placement)])
        for placement, burned in sorted(sheet.burns, key=lambda each: -each[0].depth)
    ]


def _in_order(
    filled: Iterable[Curve], scored: Iterable[Curve], cut: Iterable[Curve]
) -> list[Curve]:
    """Where a curve stands in its part decides the operation, whatever role it was drawn in."""
    return [
        curve if curve.role is role else replace(curve, role=role)
        for role, curves in zip(_LAYERS, (filled, scored, cut), strict=True)
        for curve in curves
    ]


def _colours(profile: Profile) -> dict[Role, Colour]:
    names = {CUT: profile.cut_colour}
    if profile.engrave:
        names[ENGRAVE] = profile.engrave_colour
    if profile.engrave and profile.fill_colour:
        names[FILL] = profile.fill_colour
    return {role: COLOURS[name] for role, name in names.items()}
