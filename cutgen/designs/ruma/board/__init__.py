"""The board: where its cells lie, what its faces show, and its wooden parts."""
