"""The lines that free a part: moved for the kerf, shared with a neighbour, or broken by tabs."""
