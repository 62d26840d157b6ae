"""Rectangular rooms, with as many cells shaded as will go."""

from cutgen.logic.generate.drafter import Drafter
from cutgen.logic.model.bits import Mask, cells_of, first_cell, mask_of
from cutgen.logic.model.marks import Mark
from cutgen.logic.model.puzzle import Draft, Puzzle
from cutgen.logic.solve.confirm import is_solution

_SIDES = (1, 2, 2, 2, 3, 3, 3, 4, 5)
_LARGEST_ROOM = 12


class RoomDrafter(Drafter):
    def sketch(self) -> Draft | None:
        rooms = self._tiling()
        if sum(room.bit_count() == 1 for room in rooms) > self.grid.size // 40:
            return None
        layout = Puzzle(self.genre, self.grid, regions=self._regions(rooms))
        # Full rooms leave a solver few choices.
        shaded = self.any_answer(layout, share=0.7)
        return self._drafted(shaded, rooms) if shaded and self._lively(shaded, rooms) else None

    def revise(self, draft: Draft, where: Mask) -> Draft | None:
        """Tries a few changes, since most are illegal and that is quickly seen."""
        for _ in range(8):
            rooms = [mask_of(room) for room in draft.puzzle.rooms]
            shaded, cell = draft.answer, self.any_cell(where)
            if self.random.random() < 0.4 and not self.symmetry:
                rooms = self._rebuilt(rooms, cell)
            elif cell & shaded:
                shaded ^= cell
            else:
                shaded = shaded & ~self.bits.grow(cell) | cell
            if rooms and self._lively(shaded, rooms):
                revised = self._drafted(shaded, rooms)
                if is_solution(*revised):
                    return revised
        return None

    def _lively(self, shaded: Mask, rooms: list[Mask]) -> bool:
        """Empty rooms are so easy that revisions would drift towards a blank grid."""
        empty_rooms = sum(not room & shaded for room in rooms)
        return shaded.bit_count() >= 0.22 * self.grid.size and empty_rooms <= len(rooms) / 5

    def _tiling(self) -> list[Mask]:
        rooms, empty = [], self.bits.all
        while empty:
            corner = first_cell(empty)
            sizes = [(self.random.choice(_SIDES), self.random.choice(_SIDES)) for _ in range(12)]
            for width, height in [size for size in sizes if size != (1, 1)] + [(1, 1)]:
                room = self._rectangle(corner, width, height)
                twin = self.symmetry.images(room)
                fits = room and not room & ~empty and room.bit_count() <= _LARGEST_ROOM
                if fits and (twin == room or not twin & room):
                    rooms += sorted({room, twin})
                    empty &= ~(room | twin)
                    break
        return rooms

    def _rebuilt(self, rooms: list[Mask], cell: Mask) -> list[Mask]:
        """With the cell's room cut in two or joined to the next; empty if not rectangles."""
        old = next(room for room in rooms if room & cell)
        if self.random.random() < 0.4:
            old |= self.random.choice([room for room in rooms if room & self.bits.around(old)])
            new = [old]
        else:
            lines = self.random.choice([self.grid.rows, self.grid.columns])
            index = next(index for index, line in enumerate(lines) if first_cell(cell) in line)
            part = old & sum(map(mask_of, lines[:index]))
            new = [part, old ^ part]
        if all(2 <= room.bit_count() <= _LARGEST_ROOM and self._is_rectangle(room) for room in new):
            return [room for room in rooms if not room & old] + new
        return []

    def _rectangle(self, corner: int, width: int, height: int) -> Mask:
        if self.grid.step(corner, height - 1, width - 1) is None:
            return 0
        return sum((1 << width) - 1 << corner + row * self.grid.width for row in range(height))

    def _is_rectangle(self, room: Mask) -> bool:
        rows, columns = zip(*map(self.grid.position, cells_of(room)), strict=True)
        return len(set(rows)) * len(set(columns)) == room.bit_count()

    def _regions(self, rooms: list[Mask]) -> tuple[int, ...]:
        label = {cell: room for room in rooms for cell in cells_of(room)}
        return self.grid.numbered_patches(label[cell] for cell in self.grid.cells)

    def _drafted(self, shaded: Mask, rooms: list[Mask]) -> Draft:
        """A clue stands in its room's first cell, or opposite that of the room's counterpart."""
        clues = []
        for room in rooms:
            twin = self.symmetry.images(room)
            place = first_cell(room) if room <= twin else self.symmetry.image(first_cell(twin))
            if twin != room or self.symmetry.image(place) == place:
                clues.append(Mark("clues", place, str((room & shaded).bit_count())))
        return self.draft(shaded, clues, self._regions(rooms))
