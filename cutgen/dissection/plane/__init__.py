"""Figures with straight and circular edges, and laying one on another."""
