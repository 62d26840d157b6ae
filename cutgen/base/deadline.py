"""A time limit that long searches consult."""

import math
from time import monotonic

from cutgen.base.errors import InputError, LimitError
from cutgen.base.kinds import Number

DEFAULT_TIME_LIMIT = 60.0
TIME_LIMIT = Number(0.001, 10_000_000, "s")
"""The kind of every `time_limit` option."""


class Deadline:
    """A number of seconds from now; without one, a limit that never passes."""

    def __init__(self, seconds: float = math.inf) -> None:
        if not seconds > 0:
            raise InputError(f"the time limit must be more than 0 seconds, not {seconds:g}")
        self.seconds = seconds
        self._end = monotonic() + seconds

    @property
    def remaining(self) -> float:
        return self._end - monotonic()

    def check(self) -> None:
        if monotonic() > self._end:
            raise LimitError(f"the time limit of {self.seconds:g} s ran out")


NO_DEADLINE = Deadline()
