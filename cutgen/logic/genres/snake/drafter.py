"""A snake that wanders over the whole grid."""

from collections.abc import Iterable

from cutgen.logic.generate.drafter import Drafter
from cutgen.logic.genres.snake.kinds import END
from cutgen.logic.model.bits import Mask, at_least, cells_of, first_cell, singles
from cutgen.logic.model.marks import SHADED, UNSHADED, Mark
from cutgen.logic.model.puzzle import Draft

SnakeBody = list[Mask]
"""The snake's cells in order."""


class SnakeDrafter(Drafter):
    """With hidden ends, and touching itself at corners."""

    shuns_corners = False
    shortest = 0.5
    """As a share of the grid."""

    @property
    def keeps_ends(self) -> bool:
        return False

    def sketch(self) -> Draft | None:
        body = self.wandering_body()
        return self.drafted(body) if body else None

    def revise(self, draft: Draft, where: Mask) -> Draft | None:
        body = self.body_of(draft)
        for _ in range(8):
            changed = self.rerouted(body, self.any_cell(where))
            if changed and sum(changed) != sum(body) and self.wanders(changed):
                return self.drafted(changed)
        return None

    def drafted(self, body: SnakeBody) -> Draft:
        return self.draft(sum(body), self._marks(body))

    def wandering_body(self, ends: tuple[Mask, Mask] | None = None) -> SnakeBody:
        """Start short, and keep every rerouting that covers more ground. Empty if too little."""
        head = self.any_cell(self.bits.all)
        if self.keeps_ends:
            ends = ends or (head, self.symmetry.images(head))
            body = [] if ends[0] == ends[1] else self._link([ends[0]], [ends[1]], self.grid.size)
        else:
            body = self._link([head], [], self.grid.size)
        for _ in range(8 * self.grid.size if body else 0):
            self.deadline.check()
            if self.wanders(body):
                return body
            bare = self.bits.all ^ self.bits.halo(sum(body))
            changed = self.rerouted(body, self.any_cell(bare or self.bits.all))
            if changed and self._ground(changed) >= self._ground(body):
                body = changed
        return []

    def wanders(self, body: SnakeBody) -> bool:
        bare = self.bits.all ^ self.bits.halo(sum(body))
        return (
            len(body) >= self.shortest * self.grid.size and bare.bit_count() <= self.grid.size // 30
        )

    def rerouted(self, body: SnakeBody, cell: Mask) -> SnakeBody:
        """With a stretch near the cell laid anew; empty if that fails."""
        if self.random.random() < 0.5:
            body = body[::-1]
        near = self.bits.halo(self.bits.halo(cell))
        middle = self.random.choice(
            [at for at, each in enumerate(body) if each & near] or range(len(body))
        )
        start = max(1, middle - self.random.randint(0, 5))
        stop = middle + self.random.randint(1, 6)
        if self.keeps_ends:
            start, stop = min(start, len(body) - 1), min(stop, len(body) - 1)
        return self._link(body[:start], body[stop:], stop - start + self.random.randint(0, 8))

    def body_of(self, draft: Draft) -> SnakeBody:
        cells = draft.answer
        ends = cells & ~at_least(*self.bits.sides(cells))[1]
        body = [ends & -ends]
        while cells := cells ^ body[-1]:
            body.append(self.bits.around(body[-1]) & cells)
        return body

    def _marks(self, body: SnakeBody) -> Iterable[Mark]:
        return ()

    def _ground(self, body: SnakeBody) -> int:
        return len(body) + self.bits.halo(sum(body)).bit_count()

    def _link(self, front: SnakeBody, back: SnakeBody, most: int) -> SnakeBody:
        """A random walk from the front to the back in at most so many cells, or on to nowhere."""
        bits, target = self.bits, back[0] if back else 0
        body = list(front)
        cells = sum(front) | sum(back)
        for left in reversed(range(most)):
            if bits.around(body[-1]) & target:
                break
            free = bits.all & ~cells & ~bits.grow(cells ^ body[-1] ^ target)
            steps = bits.around(body[-1]) & free
            if target:
                steps &= bits.flood(target, free, left + 1)
            legal = [step for step in singles(steps) if not self._corners(body, step, back)]
            if not legal:
                break
            body.append(self.random.choice(legal))
            cells |= body[-1]
        whole = body + back
        joined = not back or bits.around(body[-1]) & target
        return whole if joined and len(whole) > 1 and not self._touches(sum(whole)) else []

    def _corners(self, body: SnakeBody, step: Mask, back: SnakeBody) -> bool:
        """Whether a step would touch at a corner, as far as can be told yet."""
        return self.shuns_corners and bool(self.bits.halo(step) & (sum(body[:-2]) | sum(back[2:])))

    def _touches(self, cells: Mask) -> bool:
        width, empty = self.grid.width, ~cells
        falling = cells & cells >> width + 1 & empty >> 1 & empty >> width
        rising = cells >> 1 & cells >> width & empty & empty >> width + 1
        return self.shuns_corners and bool((falling | rising) & self.bits.not_last)


class MarkedSnakeDrafter(SnakeDrafter):
    """With its ends marked, and never touching itself."""

    shuns_corners = True
    shortest = 0.44

    @property
    def keeps_ends(self) -> bool:
        return bool(self.symmetry)

    def _marks(self, body: SnakeBody) -> Iterable[Mark]:
        return [Mark("clues", first_cell(end), END) for end in (body[0], body[-1])]


class NumberedSnakeDrafter(MarkedSnakeDrafter):
    """Givens are this genre's clues, so a draft has one on every cell."""

    clues_most_cells = True

    def _marks(self, body: SnakeBody) -> Iterable[Mark]:
        cells, head, tail = sum(body), first_cell(body[0]), first_cell(body[-1])
        yield from (Mark("clues", head, "1"), Mark("clues", tail, str(len(body))))
        for cell in cells_of(self.bits.all ^ body[0] ^ body[-1]):
            yield Mark("givens", cell, SHADED if cells >> cell & 1 else UNSHADED)
