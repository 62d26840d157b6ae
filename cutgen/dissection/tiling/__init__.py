"""Counting in integers, where the pieces lie on a lattice."""
