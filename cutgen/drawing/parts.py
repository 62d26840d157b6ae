"""Parts: what is cut out, at its finished size. Kerf is the workshop's business."""

from dataclasses import dataclass, field, replace

from cutgen.drawing.plane import Box, Move
from cutgen.drawing.shapes import Curve, Drawing


@dataclass(frozen=True)
class Part:
    """Drawn as it stands in use. Where grain matters, it runs along x."""

    name: str
    outline: Curve
    holes: tuple[Curve, ...] = ()
    decoration: Drawing = field(default_factory=Drawing)
    """In ENGRAVE or the roles of `marks.mark`. Text in it becomes geometry in cut files."""
    quantity: int = 1
    label_box: Box | None = None
    """A place free of decoration, where the number or name of the part's set may be engraved."""
    inscription_box: Box | None = None
    """The best visible place for a dedication or a logo, on one part of a kit. Ornament may keep
    the place until then: see `marks.cleared`."""
    sawn: bool = True
    """False for what a sawyer would rather buy or slice from a dowel: it gets no pattern."""

    @property
    def bounds(self) -> Box:
        return self.outline.bounds

    @property
    def drawing(self) -> Drawing:
        """In cutting order: a part that is free may shift, so its outline comes last."""
        return Drawing.of(self.decoration, self.holes, self.outline)

    def transformed(self, move: Move) -> "Part":
        """The boxes for words follow quarter turns only, so fill them before any other."""

        def moved(box: Box | None) -> Box | None:
            return Box.around(move.points(box.corners)) if box and move.degrees % 90 == 0 else None

        return replace(
            self,
            outline=self.outline.transformed(move),
            holes=tuple(hole.transformed(move) for hole in self.holes),
            decoration=self.decoration.transformed(move),
            label_box=moved(self.label_box),
            inscription_box=moved(self.inscription_box),
        )


@dataclass(frozen=True)
class Kit:
    """The parts of one puzzle."""

    name: str
    parts: tuple[Part, ...]
    assembly: tuple[Move, ...] = ()
    """For a dissection: the moves that lay its first parts edge to edge in one blank."""
    number: int | None = None
    """What the answer key of a class set calls it, if not its place in the set."""
