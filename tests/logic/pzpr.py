"""pzpr, the engine of puzz.link, as an independent answer checker: `npm install pzpr@0.10.1`."""

import json
import shutil
import subprocess
from pathlib import Path

from cutgen.logic.formats import to_link

GENRES = (
    "akari",
    "fillomino",
    "fillomino-123",
    "heyawake",
    "lits",
    "nurikabe",
    "star-battle",
    "sudoku",
    "tapa",
)
_SCRIPT = Path(__file__).with_suffix(".js")


def is_installed():
    return bool(shutil.which("node")) and (_SCRIPT.parents[2] / "node_modules" / "pzpr").is_dir()


def accepts(solved):
    """For each puzzle and solution. A link has no place for givens, so they are left out."""
    answers = [
        {"link": to_link(puzzle.without(puzzle.layer("givens"))), "cells": solution}
        for puzzle, solution in solved
    ]
    run = subprocess.run(
        ["node", _SCRIPT], input=json.dumps(answers), capture_output=True, text=True, check=True
    )
    return json.loads(run.stdout)
