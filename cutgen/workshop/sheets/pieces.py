"""From kits to the pieces that a job needs: every copy of every part, with its set's label."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import count
from typing import NamedTuple

from cutgen.base.errors import OptionError
from cutgen.base.lengths import format_length
from cutgen.drawing.geometry import to_polygon
from cutgen.drawing.marks import Burns, burns
from cutgen.drawing.parts import Kit, Part
from cutgen.drawing.plane import Move, Point
from cutgen.drawing.shapes import Drawing
from cutgen.workshop.cutting.cuts import Cuts
from cutgen.workshop.cutting.seams import framed, joined
from cutgen.workshop.engraving.labels import SMALLEST_NUMBER, Labeller
from cutgen.workshop.options import MOST_SETS, ShopOptions
from cutgen.workshop.tray import frames_around

MOST_PARTS = 50_000
_CLEAR_OF_EDGE = 0.05
_POINTS_A_LINE, _POINTS_A_CUT, _POINTS_A_LETTER = 3, 20, 30


@dataclass(frozen=True, eq=False)
class Piece:
    """What moves on the sheet as one: a part, or the blank of a whole dissection."""

    name: str
    cuts: Cuts
    """At the finished size."""
    members: tuple[tuple[Part, Move], ...]
    labeller: Labeller

    def burns(self, label: str, can_fill: bool) -> Burns:
        faces = [
            self.labeller.decoration(label, part).transformed(move) for part, move in self.members
        ]
        return burns(Drawing.of(*faces), can_fill)

    @cached_property
    def parts_at(self) -> list[Point]:
        """A point in each member, clear of its edges."""
        woods = [(to_polygon(part.outline, part.holes), move) for part, move in self.members]
        return [
            move.point((inner.x, inner.y))
            for wood, move in woods
            for inner in [(wood.buffer(-_CLEAR_OF_EDGE) or wood).representative_point()]
        ]

    def bulk(self, label: str) -> int:
        """Roughly what it adds to the work of reading a file, counted in points."""
        return self._bare_bulk + _POINTS_A_LETTER * len(label) * len(self.members)

    @cached_property
    def _bare_bulk(self) -> int:
        engraving = self.burns("", can_fill=False).scored
        cuts = [self.cuts.outline, *self.cuts.holes, *self.cuts.seams]
        points = sum(len(curve.flattened(0.005)) for curve in engraving + cuts)
        return points + _POINTS_A_LINE * len(engraving) + _POINTS_A_CUT * len(cuts)


class Set(NamedTuple):
    """One copy of one kit."""

    kit: Kit
    label: str
    pieces: tuple[Piece, ...]


def check_order(kits: int, options: ShopOptions) -> None:
    """Refuse what can be told before any kit is built."""
    _copies(kits, kits, options)


def plan_sets(kits: Sequence[Kit], options: ShopOptions, labeller: Labeller) -> list[Set]:
    parts = sum(part.quantity for kit in kits for part in kit.parts)
    copies = _copies(len(kits), parts, options)
    numbers = [_number(kits, index, 0, 1, "auto") for index in range(len(kits))]
    pieces = [
        _pieces(kit, options.layout == "shared", replace(labeller, stand_in=number))
        for kit, number in zip(kits, numbers, strict=True)
    ]
    order = [(index, copy) for index in range(len(kits)) for copy in range(copies)]
    labels = _told_apart(options.names, copies) or [
        _number(kits, *each, copies, options.labels) for each in order
    ]
    return [
        Set(kits[index], label, pieces[index])
        for (index, _), label in zip(order, labels, strict=True)
    ]


def label_warnings(sets: Sequence[Set], options: ShopOptions) -> list[str]:
    """Of labels that will not show, and of names that are not engraved as they were given."""
    warnings = []
    changed = {each.label: name for each, name in zip(sets, options.names, strict=False)}
    if marks := [f"'{label}'" for label, name in changed.items() if label != name]:
        warnings.append(f"unlike puzzles have the same name, so they are marked {', '.join(marks)}")
    shortened = []
    for each in (each for each in sets if each.label):
        label, labeller = each.label, each.pieces[0].labeller
        parts = [part for part in each.kit.parts if part.label_box]
        if not parts:
            return ["this design has no place for a name or a number, so none is engraved"]
        if not labeller.names:
            if (size := min(labeller.size(label, part) for part in parts)) < SMALLEST_NUMBER:
                small = format_length(size, 1)
                warnings.append(f"'{label}' fits only in {small} type, which may be unreadable")
        elif not any(fits := [labeller.fits(label, part) for part in parts]):
            warnings.append(f"'{label}' is left off, since no part has room for it to be read")
        elif not all(fits):
            shortened.append(f"'{label}'")
    if shortened:
        instead = ", and get the puzzle's number" * (sets[0].kit is not sets[-1].kit)
        others = f" and {len(shortened) - 3} more" * (len(shortened) > 3)
        warnings.append(
            f"some parts are too small for {', '.join(shortened[:3])}{others} to be read{instead}"
        )
    return warnings


def _copies(kits: int, parts: int, options: ShopOptions) -> int:
    """Names alone are enough to ask for one copy each. `parts` are those of all the kits."""
    copies, names = options.copies, len(options.names)
    if names and copies == 1 and kits == 1:
        copies = names
    if names and names != copies * kits:
        raise OptionError("names", f"there are {names} names for {copies * kits} sets")
    for each, limit, noun in ((kits, MOST_SETS, "sets"), (parts, MOST_PARTS, "parts")):
        if copies * each > limit:
            raise OptionError(
                "copies",
                f"that makes {copies * each:,} {noun}, and one job takes at most {limit:,}; "
                f"up to {limit // each:,} would work",
            )
    return copies


def _told_apart(names: Sequence[str], copies: int) -> list[str]:
    """A name that two kits share is numbered, since their parts are sorted by their marks."""
    kits_of: dict[str, dict[int, str]] = {}
    for at, name in enumerate(names):
        kits_of.setdefault(_look(name), {}).setdefault(at // copies, "")
    for look, kits in kits_of.items():
        free = (f" {number}" for number in count(1) if f"{look} {number}" not in kits_of)
        if len(kits) > 1:
            kits.update(zip(list(kits), free, strict=False))
    return [name + kits_of[_look(name)][at // copies] for at, name in enumerate(names)]


def _look(name: str) -> str:
    return unicodedata.normalize("NFKC", name).casefold()


def _pieces(kit: Kit, shared: bool, labeller: Labeller) -> tuple[Piece, ...]:
    members = tuple(zip(kit.parts, kit.assembly if shared else (), strict=False))
    frames = frames_around(kit) if members else []
    pieces = []
    if members:
        placed = [part.transformed(move) for part, move in members]
        cuts = framed(placed, frames[0]) if frames else joined(placed)
        whole = (*members, *((frame, Move()) for frame in frames))
        pieces.append(Piece(f"the blank of {kit.name}", cuts, whole, labeller))
    for index, part in enumerate(kit.parts):
        alone = Piece(part.name, Cuts(part.outline, part.holes), ((part, Move()),), labeller)
        pieces += [alone] * (part.quantity - (index < len(members) or part in frames))
    return tuple(pieces)


def _number(kits: Sequence[Kit], index: int, copy: int, copies: int, labels: str) -> str:
    if labels == "none" or (labels == "auto" and len(kits) == 1):
        return ""
    if len(kits) == 1:
        return str(copy + 1)
    own = kits[index].number
    number = str(index + 1 if own is None else own)
    return f"{number}-{copy + 1}" if labels == "numbers" and copies > 1 else number
