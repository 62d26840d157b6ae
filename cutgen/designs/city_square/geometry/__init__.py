"""Bare outlines: how a village is drafted, and what is proven of it."""
