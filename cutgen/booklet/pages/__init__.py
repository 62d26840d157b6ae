"""Each kind of page, and the things that stand on it."""
