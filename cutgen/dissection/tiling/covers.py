"""Pieces on a lattice as an exact cover, counted up to the target's symmetries."""

from collections import Counter
from collections.abc import Iterator, Sequence

from cutgen.base.deadline import Deadline
from cutgen.dissection.plane.edges import Motion
from cutgen.dissection.plane.figure import Figure
from cutgen.dissection.plane.symmetry import symmetries
from cutgen.dissection.stock import Kind, Placing
from cutgen.dissection.tiling.lattice import Cell, Lattice, Patch
from cutgen.dissection.tiling.sweep import Option, Sweep

Place = frozenset[int]
"""The numbers of the cells that a piece covers."""


class Covers:
    def __init__(
        self, kinds: Sequence[Kind], target: Figure, lattice: Lattice, deadline: Deadline
    ) -> None:
        self.lattice, self.pattern, self.deadline = lattice, lattice.pattern, deadline
        self.stock = [len(kind.members) for kind in kinds]
        self.parts = [min(self._turned(part), key=_widest_row) for part in lattice.parts]
        cells = [(index, cell) for index, part in enumerate(self.parts) for cell in part.cells]
        self.numbers = {cell: number for number, cell in enumerate(cells)}
        self.placings: dict[Place, Placing] = {}
        for number, kind in enumerate(kinds):
            self._add_placings(number, kind)
        images = filter(None, map(self._renumbering, symmetries(target)))
        self.symmetries = [image for image in images if self._keeps_the_stock(image)]

        # Burnside's lemma: the count is the mean number of covers that a symmetry leaves as is.
        self._sweep = self._swept(self._all_but_images())
        others = [image for image in self.symmetries if image != sorted(image)]
        unchanged = sum(self._swept(self._symmetric(image)).count for image in others)
        self.count = (self._sweep.count + unchanged) // (len(others) + 1)

    def assemblies(self) -> Iterator[list[Placing]]:
        seen: set[frozenset[Place]] = set()
        for cover in self._sweep.covers():
            if frozenset(places := [option.cells for option in cover]) not in seen:
                for image in self.symmetries:
                    seen.add(frozenset(_mapped(place, image) for place in places))
                yield [self.placings[place] for place in places]

    def _swept(self, options: list[Option]) -> Sweep:
        return Sweep(len(self.numbers), self.stock, options, self.deadline)

    def _all_but_images(self) -> list[Option]:
        """One lone piece keeps only the first of its places that are images of each other."""
        places: list[list[Place]] = [[] for _ in self.stock]
        for place, placing in self.placings.items():
            places[placing.kind].append(place)
        lone = [
            kind
            for kind, count in enumerate(self.stock)
            if count == 1 and places[kind] and self._images(places[kind][0]) <= {*places[kind]}
        ]
        held = min(lone, key=lambda kind: len(places[kind]), default=None)
        options = []
        for place, (kind, _) in self.placings.items():
            images = self._images(place) if kind == held else {place}
            if place == min(images, key=sorted):
                options.append(Option(place, (kind,), len(images)))
        return options

    def _symmetric(self, image: list[int]) -> list[Option]:
        """Each place together with all that the symmetry makes of it, unless they overlap."""
        options = []
        seen: set[Place] = set()
        for first in self.placings:
            if first in seen:
                continue
            self.deadline.check()
            orbit = [first]
            while (place := _mapped(orbit[-1], image)) != first:
                orbit.append(place)
            seen.update(orbit)
            cells = first.union(*orbit)
            if len(cells) == len(first) * len(orbit):
                kinds = tuple(self.placings[place].kind for place in orbit)
                options.append(Option(cells, kinds))
        return options

    def _images(self, place: Place) -> set[Place]:
        return {_mapped(place, image) for image in self.symmetries}

    def _add_placings(self, number: int, kind: Kind) -> None:
        turned = self._turned(self.lattice.pieces[number])
        for (first, *others), onto in (each for each in turned if each.onto.flip in kind.flips):
            self.deadline.check()
            # The farthest cell comes first, since it is the likeliest to lie outside the target.
            offsets = [(row - first[0], column - first[1]) for row, column in reversed(others)]
            for (index, (row, column)), start in self.numbers.items():
                shift = row - first[0], column - first[1]
                if shift[0] % 6 or shift[1] % 6:
                    continue
                try:
                    cells = [self.numbers[index, (row + a, column + b)] for a, b in offsets]
                except KeyError:
                    continue
                slide = Motion(1, self.pattern.center(shift) * self.lattice.unit)
                motion = onto.then(slide).then(self.parts[index].onto.inverse)
                self.placings.setdefault(frozenset([start, *cells]), Placing(number, motion))

    def _turned(self, patch: Patch) -> Iterator[Patch]:
        centers = list(map(self.pattern.center, patch.cells))
        for motion in self.pattern.symmetries:
            cells = sorted(self.pattern.cell_at(motion(center)) for center in centers)
            yield Patch(cells, patch.onto.then(motion))

    def _renumbering(self, symmetry: Motion) -> list[int] | None:
        """The cell that each cell becomes, unless the target is only nearly symmetric."""
        image = []
        for part in self.parts:
            for index, other in enumerate(self.parts):
                motion = part.onto.inverse.then(symmetry).then(other.onto)
                cells = [(index, self._moved(cell, motion)) for cell in part.cells]
                if all(cell in self.numbers for cell in cells):
                    image += [self.numbers[cell] for cell in cells]
        return image if sorted(image) == list(self.numbers.values()) else None

    def _moved(self, cell: Cell, motion: Motion) -> Cell:
        unit = self.lattice.unit
        return self.pattern.cell_at(motion(self.pattern.center(cell) * unit) / unit)

    def _keeps_the_stock(self, image: list[int]) -> bool:
        """One-sided pieces can be mirrored only if the set holds their mirror images."""
        samples = {placing.kind: place for place, placing in self.placings.items()}
        mates = {kind: self.placings.get(_mapped(place, image)) for kind, place in samples.items()}
        return all(mate and self.stock[mate.kind] == self.stock[at] for at, mate in mates.items())


def _mapped(place: Place, image: list[int]) -> Place:
    return frozenset(map(image.__getitem__, place))


def _widest_row(patch: Patch) -> tuple[int, bool]:
    """A sweep is quickest along the target's length."""
    return max(Counter(row // 6 for row, _ in patch.cells).values()), patch.onto.flip
