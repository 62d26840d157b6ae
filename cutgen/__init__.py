"""Laser files, scroll-saw patterns and print-and-play booklets for proven puzzles."""
