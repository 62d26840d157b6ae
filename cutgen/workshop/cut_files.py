"""A sheet as the files that a machine reads, in the colours and the dialect of its profile."""

from dataclasses import replace

from cutgen.drawing.roles import CUT, ENGRAVE, Role
from cutgen.drawing.shapes import Curve
from cutgen.files.dxf import Layer, write_dxf
from cutgen.files.svg import write_cut_svg
from cutgen.workshop.presets import COLOURS, Colour, Profile
from cutgen.workshop.sheets import Sheet

_LAYERS = {CUT: "CUT", ENGRAVE: "ENGRAVE"}


def sheet_dxf(sheet: Sheet) -> bytes:
    profile = sheet.shop.profile
    layers = {
        role: Layer(_LAYERS[role], colour.dxf_index) for role, colour in _colours(profile).items()
    }
    return write_dxf(_curves(sheet), layers, profile.dxf.upper())


def sheet_svg(sheet: Sheet) -> bytes:
    colours = {role: colour.svg for role, colour in _colours(sheet.shop.profile).items()}
    return write_cut_svg(_curves(sheet), sheet.box, colours)


def _curves(sheet: Sheet) -> list[Curve]:
    """Where a curve stands in its part decides the operation, whatever role it was drawn in."""
    return [
        curve if curve.role is role else replace(curve, role=role)
        for role, curves in ((ENGRAVE, sheet.engraving), (CUT, sheet.cutting))
        for curve in curves
    ]


def _colours(profile: Profile) -> dict[Role, Colour]:
    engraved = {ENGRAVE: COLOURS[profile.engrave_colour]} if profile.engrave else {}
    return {CUT: COLOURS[profile.cut_colour]} | engraved
