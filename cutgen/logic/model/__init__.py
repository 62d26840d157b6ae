"""Grids and puzzles, and the contracts that a genre and its parts fulfil."""
