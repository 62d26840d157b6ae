"""Laser files, scroll-saw patterns and print-and-play booklets for proven puzzles.

The names in `__all__` are the whole public library. Every submodule is internal.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from cutgen.api import (
        CutgenError,
        InputError,
        LimitError,
        ProofError,
        Puzzle,
        check,
        explain,
        generate,
        make,
        make_booklet,
        parse_puzzle,
        preflight,
        read_puzzle,
        to_link,
        to_toml,
    )

__all__ = [
    "CutgenError",
    "InputError",
    "LimitError",
    "ProofError",
    "Puzzle",
    "check",
    "explain",
    "generate",
    "make",
    "make_booklet",
    "parse_puzzle",
    "preflight",
    "read_puzzle",
    "to_link",
    "to_toml",
]


def __getattr__(name: str) -> object:
    """Loaded on first use, so that the command line starts at once."""
    if name not in __all__:
        raise AttributeError(f"module 'cutgen' has no attribute '{name}'")
    from cutgen import api

    return getattr(api, name)
