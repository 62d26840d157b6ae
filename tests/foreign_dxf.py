"""DXF files as other programs write them."""

from io import StringIO

import ezdxf


def square(left=10, bottom=10, side=50):
    right, top = left + side, bottom + side
    return [(left, bottom), (right, bottom), (right, top), (left, top)]


def sides(corners):
    return list(zip(corners, corners[1:] + corners[:1], strict=True))


def document(version="R2000", units=4):
    made = ezdxf.new(version)
    made.header["$INSUNITS"] = units
    return made


def saved(made):
    file = StringIO()
    made.write(file)
    return made.encode(file.getvalue())


def dxf(closed=(), opened=(), circles=(), units=4):
    made = document(units=units)
    space = made.modelspace()
    for corners in closed:
        space.add_lwpolyline(corners, format="xyb", close=True)
    for corners in opened:
        space.add_lwpolyline(corners, format="xyb")
    for center, radius in circles:
        space.add_circle(center, radius)
    return saved(made)
