"""Finding figures that a set of pieces can make, and solving them."""
