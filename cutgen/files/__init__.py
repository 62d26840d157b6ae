"""Drawings to file formats and back. Writers return bytes and never touch the disk."""
