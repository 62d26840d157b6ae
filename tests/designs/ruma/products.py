import shapely

from cutgen.base.options import read_options
from cutgen.designs.ruma import DESIGN
from cutgen.drawing.geometry import to_line


def build(**given):
    return DESIGN.build(read_options(DESIGN.options, given))


def crowded(curves, nearest=0.5):
    """Places where two different lines lie so near that they may burn together."""
    lines = [to_line(curve, 0.01) for curve in curves]
    pairs = shapely.STRtree(lines).query(lines, "dwithin", nearest).T.tolist() if lines else []
    spans = [shapely.shortest_line(lines[one], lines[other]) for one, other in pairs if one < other]
    return sorted(
        {(round(span.length, 2), *(round(x, 1) for x in span.coords[0])) for span in spans}
    )
