"""The pieces sorted into kinds, and assemblies told apart."""

from cmath import phase, rect
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from cutgen.dissection.plane.edges import Motion
from cutgen.dissection.plane.figure import Figure
from cutgen.dissection.plane.symmetry import congruences, corners_of, is_round, lies_on, symmetries


@dataclass
class Kind:
    """Equal pieces. Each member is a piece's index, with the motion that lays it on `figure`."""

    figure: Figure
    symmetries: list[Motion]
    flips: tuple[bool, ...]
    """The faces that it can show, less one that looks like the other."""
    members: list[tuple[int, Motion]] = field(default_factory=list)

    @property
    def can_be_mirrored(self) -> bool:
        return len(self.flips) > 1 or any(each.flip for each in self.symmetries)


class Placing(NamedTuple):
    kind: int
    motion: Motion

    def then(self, motion: Motion) -> "Placing":
        return Placing(self.kind, self.motion.then(motion))


def sort_into_kinds(pieces: Sequence[Figure], one_sided: bool, precision: float) -> list[Kind]:
    kinds: list[Kind] = []
    for index, piece in enumerate(pieces):
        for kind in kinds:
            motions = congruences(piece, kind.figure, precision)
            if motions and not (one_sided and motions[0].flip):
                kind.members.append((index, motions[0]))
                break
        else:
            own = congruences(piece, piece, precision)
            one_face = one_sided or any(motion.flip for motion in own)
            kinds.append(Kind(piece, own, (False,) if one_face else (False, True)))
            kinds[-1].members.append((index, Motion()))
    return kinds


def piece_by_piece(kinds: Sequence[Kind], placings: Iterable[Placing]) -> list[Motion]:
    """Where each piece goes, in the order in which the pieces were given."""
    waiting = [iter(kind.members) for kind in kinds]
    motions = {}
    for kind, motion in placings:
        index, onto_kind = next(waiting[kind])
        motions[index] = onto_kind.then(motion)
    return [motions[index] for index in sorted(motions)]


class Tally:
    """Keeps one of all the assemblies that turning or flipping the target makes of each other."""

    def __init__(self, kinds: Sequence[Kind], target: Figure) -> None:
        self.kinds, self.target = kinds, target
        self.symmetries, self.is_round = symmetries(target), is_round(target)
        self._reach = 3 * target.precision
        self._places: defaultdict[tuple[int, int], list[tuple[Placing, int]]] = defaultdict(list)
        self._numbers: dict[Placing, int] = {}
        self._seen: set[frozenset[int]] = set()

    def is_new(self, assembly: Sequence[Placing]) -> bool:
        if frozenset(map(self.number, assembly)) in self._seen:
            return False
        for symmetry in self._turns_to_a_corner(assembly) if self.is_round else self.symmetries:
            self._seen.add(frozenset(self.number(each.then(symmetry)) for each in assembly))
        return True

    def images(self, placing: Placing) -> set[int]:
        """The places that it has in those images of an assembly that are assemblies too."""
        can_flip = all(kind.can_be_mirrored for kind in self.kinds)
        motions = (each for each in self.symmetries if can_flip or not each.flip)
        return {self.number(placing.then(motion)) for motion in motions}

    def number(self, placing: Placing) -> int:
        """The same for all placings that cover the same place."""
        if placing not in self._numbers:
            self._numbers[placing] = self._find(placing)
        return self._numbers[placing]

    def _find(self, placing: Placing) -> int:
        figure = self.kinds[placing.kind].figure
        cell = placing.motion(figure.centroid) / (2 * self._reach)
        x, y = int(cell.real // 1), int(cell.imag // 1)
        for near in ((x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)):
            for (kind, motion), number in self._places.get(near, ()):
                onto = placing.motion.then(motion.inverse)
                if lies_on(figure, onto, self.kinds[kind].figure, self._reach):
                    return number
        self._places[round(cell.real), round(cell.imag)].append((placing, len(self._numbers)))
        return len(self._numbers)

    def _turns_to_a_corner(self, assembly: Sequence[Placing]) -> list[Motion]:
        """In a round target, a search starts with some piece's corner at one point of the rim."""
        center = self.target.centroid
        start = rim_start(self.target) - center
        turns = [Motion()]
        for kind, motion in assembly:
            for corner in corners_of(self.kinds[kind].figure, self.target.precision):
                spoke = motion(corner) - center
                if abs(abs(spoke) - abs(start)) < self._reach:
                    for flip in (False, True):
                        turn = rect(1, phase(start) + phase(spoke) * (1 if flip else -1))
                        turns.append(Motion(turn, center - Motion(turn, 0, flip)(center), flip))
        return turns


def rim_start(target: Figure) -> complex:
    return target.rings[0][0].start
