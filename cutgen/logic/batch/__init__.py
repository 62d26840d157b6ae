"""Orders for new puzzles and twins, and carrying them out."""

from cutgen.logic.batch.run import Progress, generate_batch

__all__ = ["Progress", "generate_batch"]
