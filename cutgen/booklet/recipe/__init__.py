"""The file that says what a booklet holds: its keys, and reading and writing it."""
