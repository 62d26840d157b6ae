"""Solving as a person would, step by step, and grading the solve."""

from cutgen.logic.explain.solving import explain

__all__ = ["explain"]
