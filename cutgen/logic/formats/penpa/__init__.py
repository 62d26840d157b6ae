"""Penpa+ links, in both directions."""

from cutgen.logic.formats.penpa.reading import from_penpa
from cutgen.logic.formats.penpa.writing import to_penpa

__all__ = ["from_penpa", "to_penpa"]
