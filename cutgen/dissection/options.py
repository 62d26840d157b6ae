"""What `assemble` is asked, on the command line and in the studio. This loads no geometry."""

from dataclasses import dataclass

from cutgen.base.deadline import TIME_LIMIT
from cutgen.base.kinds import Flag, Length, Whole
from cutgen.base.options import option
from cutgen.base.sources import Source
from cutgen.dissection.names import PIECES, TARGET


@dataclass(frozen=True)
class AssembleOptions:
    pieces: Source | None = option(
        PIECES, None, "An SVG or DXF with one closed outline a piece.", positional=True
    )
    into: Source | None = option(
        TARGET,
        None,
        "An SVG or DXF, a rectangle's WxH, or a named shape of the pieces' area."
        " Unless given, a shipped set's own figure, or else the square.",
    )
    one_sided: bool = option(Flag(), False, "Pieces may not be turned over.")
    tolerance: float = option(
        Length(0, 10), 0.0, "Count near misses too: every straight cut may be out by this much."
    )
    show: int = option(Whole(1, 36), 2, "How many solutions the picture shows.")
    time_limit: float = option(TIME_LIMIT, 300.0, "Give up after this long.")
