"""New puzzles: a genre's setter proposes them, and the explainer and the solver judge them."""

from cutgen.logic.generate.request import check_request, generate

__all__ = ["check_request", "generate"]
