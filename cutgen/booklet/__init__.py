"""Recipes and the booklets that they make."""
