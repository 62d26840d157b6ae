"""Patterns for the scroll saw."""
