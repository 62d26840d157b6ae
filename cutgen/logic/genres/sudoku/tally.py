"""The setter's quick solver, which finds all the singles of a grid in a few subtractions.

A *state* is one integer. Its low bits are the variables that are still possible. Above them each
choice (a cell's digits, or a digit's places in a group) has a field that repeats the bits of its
variables, and over each field stands a flag that is set until the choice is made. Subtracting 1
from every flagged field at once shows which are empty, and doing it again which have one bit.
"""

from collections.abc import Iterable, Iterator
from functools import reduce
from operator import or_
from random import Random

from cutgen.logic.model.bits import Mask, cells_of
from cutgen.logic.model.grid import Grid
from cutgen.logic.rules.digits import Group, choices, digit_variables

State = int
BROKEN = 0


class Tally:
    def __init__(self, grid: Grid, groups: tuple[Group, ...]) -> None:
        self._side, self.variables = grid.width, digit_variables(grid).all
        members = [cells_of(choice) for choice in choices(grid, groups)]
        self._variable_at = list(range(self.variables.bit_length()))
        self._copies = [1 << variable for variable in self._variable_at]
        flags = []
        for choice in members:
            for variable in choice:
                self._copies[variable] |= 1 << len(self._variable_at)
                self._variable_at.append(variable)
            flags.append(1 << len(self._variable_at))
            self._variable_at.append(-1)
        self._flags = sum(flags)
        self.empty: State = (1 << len(self._variable_at)) - 1
        self.placing = [self.empty] * len(self._copies)
        """For each variable, what is left of any state once it holds."""
        for choice, flag in zip(members, flags, strict=True):
            rest = self.empty ^ reduce(or_, (self._copies[each] for each in choice), flag)
            for variable in choice:
                self.placing[variable] &= rest | 1 << variable

    def is_solved(self, state: State) -> bool:
        return not state & self._flags

    def without(self, state: State, variables: Mask) -> State:
        return state & ~reduce(or_, (self._copies[each] for each in cells_of(variables)))

    def after_singles(self, state: State) -> State:
        """BROKEN if a choice is left with nothing."""
        placing, variable_at, side = self.placing, self._variable_at, self._side
        while flags := state & self._flags:
            ones = flags >> side
            less = state - ones
            if less & flags != flags:
                return BROKEN
            if not (single := flags ^ (state & less) - ones & flags):
                break
            found = state & single - (single >> side)
            while found:
                state &= placing[variable_at[found.bit_length() - 1]]
                found &= state
        return state

    def solutions(self, state: State, random: Random, guesses: int) -> Iterator[Mask]:
        """Those that are found within so many guesses."""
        waiting = [state]
        while waiting and (guesses := guesses - 1) >= 0:
            if (state := self.after_singles(waiting.pop())) == BROKEN:
                continue
            if self.is_solved(state):
                yield state
            else:
                options = [state & self.placing[each] for each in self._narrowest_choice(state)]
                random.shuffle(options)
                waiting += options

    def _narrowest_choice(self, state: State) -> Iterable[int]:
        flags = state & self._flags
        ones, rest = flags >> self._side, state
        while not (spent := flags ^ rest - ones & flags):
            rest &= rest - ones
        first = spent.bit_length() - 1 - self._side
        field = state >> first & (1 << self._side) - 1
        return (self._variable_at[first + place] for place in cells_of(field))
