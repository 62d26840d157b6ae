"""Setting new puzzles: draft one, revise it until it can be solved, and thin out its clues."""

from cutgen.logic.setting.request import check_request, generate
from cutgen.logic.setting.symmetry import SYMMETRIES

__all__ = ["SYMMETRIES", "check_request", "generate"]
