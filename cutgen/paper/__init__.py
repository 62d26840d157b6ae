"""Laying drawings and text out on pages."""
