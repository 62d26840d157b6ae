"""Pieces of straight edges: their outlines, whether they can be cut, and how alike they are."""
