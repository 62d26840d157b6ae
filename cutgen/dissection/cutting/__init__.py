"""Cutting an outline into pieces that fit it in one way only."""
