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


def bare(*entities, **header):
    """With no tables, as small exporters write. Tags are given as "code value code value"."""
    codes = {"ACADVER": 1, "DWGCODEPAGE": 3, "INSUNITS": 70}
    header = {"ACADVER": "AC1015", "INSUNITS": 4} | header
    variables = " ".join(f"9 ${name} {codes[name]} {value}" for name, value in header.items())
    text = (
        f"0 SECTION 2 HEADER {variables} 0 ENDSEC "
        f"0 SECTION 2 ENTITIES {' '.join(entities)} 0 ENDSEC 0 EOF "
    )
    return text.replace(" ", "\n")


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
