"""Positions packed into one integer each, so that sowing a handful is one addition.

Each pit has a field of bits, and above them all stands the number of seeds in play. So positions
sort by their seeds, every move leads to a smaller one, and the game is won at 0.
"""

from cutgen.designs.ruma.game.rules import Position

Packed = int
WON: Packed = 0

_LARGEST_HAND_KEPT = 256


class Sower:
    def __init__(self, pits: int, most_seeds: int) -> None:
        self.pits = pits
        self.width = most_seeds.bit_length()
        self.mask = (1 << self.width) - 1
        self.seed_in_play = 1 << pits * self.width
        self._shifts = [pit * self.width for pit in range(pits)]
        # What a seed dropped into each cell adds; one in the Ruma leaves play.
        self._drops = [*(1 << shift for shift in self._shifts), -self.seed_in_play]
        self._hands = [_Hands(self, pit) for pit in range(pits)]
        self._sources = list(zip(range(1, pits + 1), self._shifts, self._hands, strict=True))
        self._fields = [*(self.mask << shift for shift in self._shifts), 0]

    def pack(self, position: Position) -> Packed:
        fields = (seeds << shift for seeds, shift in zip(position, self._shifts, strict=True))
        return sum(fields) + sum(position) * self.seed_in_play

    def unpack(self, position: Packed) -> Position:
        return tuple([position >> shift & self.mask for shift in self._shifts])

    def moves(self, position: Packed) -> dict[Packed, int]:
        """Where each choice that ends in the Ruma leads, with the pit chosen, counted from 1.

        No two choices lead to the same position: a sowing can be undone in only one way, and no
        relay comes back to a position that it has left.
        """
        found = {}
        mask = self.mask
        for pit, shift, hands in self._sources:
            hand = position >> shift & mask
            after = position
            while hand:
                change, landing_shift, next_hands = hands[hand]
                after += change
                if next_hands is None:
                    found[after] = pit
                    break
                hand, hands = after >> landing_shift & mask, next_hands
                if hand == 1:
                    break
        return found

    def unsow(self, position: Packed, landing: int) -> tuple[Packed, int, int]:
        """Undo the sowing that ended in a cell: the position before, the pit, and its seeds.

        Take seeds back, cell by cell; the first pit with none to give is where they came from.
        """
        pits, fields, drops = self.pits, self._fields, self._drops
        cell, hand = landing, 0
        while position & fields[cell] or cell == pits:
            position -= drops[cell]
            hand += 1
            cell = cell - 1 if cell else pits
        return position + hand * drops[cell], cell, hand

    def sowing(self, pit: int, hand: int) -> "_Sowing":
        cells = self.pits + 1
        laps, rest = divmod(hand, cells)
        in_order = self._drops[pit + 1 :] + self._drops[: pit + 1]
        change = laps * sum(in_order) + sum(in_order[:rest]) - hand * self._drops[pit]
        landing = (pit + hand) % cells
        return change, landing * self.width, self._hands[landing] if landing < self.pits else None


class _Hands(dict[int, "_Sowing"]):
    """The sowings from one pit by the size of the hand, worked out when first needed."""

    def __init__(self, sower: Sower, pit: int) -> None:
        self._sower, self._pit = sower, pit

    def __missing__(self, hand: int) -> "_Sowing":
        sowing = self._sower.sowing(self._pit, hand)
        if hand <= _LARGEST_HAND_KEPT:
            self[hand] = sowing
        return sowing


_Sowing = tuple[int, int, _Hands | None]
"""What it adds to a position, and the field and sowings of the pit that it ends in, if any."""
