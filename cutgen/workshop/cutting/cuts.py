"""The lines that are cut right through to free one piece."""

from dataclasses import dataclass

from shapely import Polygon

from cutgen.drawing.geometry import to_polygon
from cutgen.drawing.plane import Move
from cutgen.drawing.shapes import Curve, Path


@dataclass(frozen=True)
class Cuts:
    outline: Curve
    holes: tuple[Curve, ...] = ()
    seams: tuple[Path, ...] = ()
    """Edges that two parts of one blank share."""

    def polygon(self) -> Polygon:
        return to_polygon(self.outline, self.holes)

    def transformed(self, move: Move) -> "Cuts":
        return Cuts(
            self.outline.transformed(move),
            tuple(hole.transformed(move) for hole in self.holes),
            tuple(seam.transformed(move) for seam in self.seams),
        )
