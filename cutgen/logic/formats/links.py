"""puzz.link links, in both directions."""

from collections.abc import Callable
from dataclasses import replace

from cutgen.base.errors import InputError
from cutgen.logic.formats.addresses import query_in
from cutgen.logic.formats.link_body import (
    Body,
    write_borders,
    write_numbers,
    write_packed,
    write_runs,
)
from cutgen.logic.formats.sizes import bounded_grid
from cutgen.logic.genre import ClueKind
from cutgen.logic.genres import find_genre
from cutgen.logic.puzzle import ANY, END, MIDDLE, SHADED, Mark, Puzzle

Warn = Callable[[str], None]

# What follows the id, as far as it says which genre is meant.
_IDS = {
    "fillomino": "fillomino",
    "fillomino-123": "fillomino/t",
    "heyawake": "heyawake",
    "lits": "lits",
    "nurikabe": "nurikabe",
    "snake": "snake",
    "tapa": "tapa",
}
_GENRES = {link_id: name for name, link_id in _IDS.items()} | {"heyawacky": "heyawake"}
_CIRCLES = {MIDDLE: 1, END: 2}


def from_link(link: str, warn: Warn | None = None) -> Puzzle:
    shown = link.strip() if len(link) <= 70 else link.strip()[:67] + "..."
    try:
        query = query_in(link)
        grid = bounded_grid(int(query["width"]), int(query["height"]))
        blank = Puzzle(find_genre(_genre_name(query["id"], query["flags"])), grid)
        body = Body(query["body"] or "")
        puzzle = _read_body(blank, body)
        puzzle.genre.validate(puzzle)
    except InputError as error:
        raise InputError(f"{shown}: {error}") from None
    doubts = body.doubts
    if query["variant"] is not None:
        doubts.append(
            f"'v:{query['variant']}' marks changed rules, which a link does not state; "
            f"it is read as plain {puzzle.genre.title}"
        )
    if warn:
        for doubt in dict.fromkeys(doubts):
            warn(f"{shown}: {doubt}")
    return puzzle


def to_link(puzzle: Puzzle) -> str:
    """The title and the author are left behind; anything else that it cannot carry is an error."""
    genre, grid = puzzle.genre, puzzle.grid
    if genre.name not in _IDS:
        raise InputError(f"{genre.title} has no puzz.link form; links exist for {', '.join(_IDS)}")
    for mark in puzzle.layer("givens"):
        if not (mark.text == SHADED and _has_both_ends(puzzle)):
            raise InputError(f"a link cannot carry givens, such as {mark.describe(grid)}")
    body = _write_body(puzzle)
    # Chat programs take a last "." for the end of a sentence.
    closing = "/" if body.endswith(".") else ""
    return f"https://puzz.link/p?{_IDS[genre.name]}/{grid.width}/{grid.height}/{body}{closing}"


def _genre_name(link_id: str, flags: str | None) -> str:
    if link_id == "invlitso":
        raise InputError("'invlitso' allows the square, so it is not TSLI")
    if link_id not in _GENRES:
        known = ", ".join(sorted(each for each in _GENRES if "/" not in each))
        raise InputError(f"'{link_id}' links cannot be read; these can: {known}")
    # The old Java player wanted this flag before today's encoding.
    if not flags or (link_id, flags) == ("lits", "c"):
        return _GENRES[link_id]
    if f"{link_id}/{flags}" not in _GENRES:
        raise InputError(f"its flag '{flags}' changes the puzzle in a way that is not supported")
    return _GENRES[f"{link_id}/{flags}"]


def _read_body(puzzle: Puzzle, body: Body) -> Puzzle:
    genre, size = puzzle.genre, puzzle.grid.size
    if genre.regions:
        puzzle = _read_rooms(puzzle, body)
    elif genre.clues is ClueKind.END:
        puzzle = _read_snake(puzzle, body)
    else:
        clues = body.runs(size) if genre.clues is ClueKind.RUNS else body.numbers(size)
        puzzle = puzzle.with_marks(Mark("clues", cell, text) for cell, text in clues.items())
    if genre.answer.divides and body.holds_borders(puzzle.grid) and body.borders(puzzle.grid):
        raise InputError("it has given borders, which are not supported")
    if body.rest.strip("0" if genre.answer.divides else ""):
        raise InputError(f"its body is longer than its grid: '{body.rest[:20]}' is left over")
    return puzzle


def _read_rooms(blank: Puzzle, body: Body) -> Puzzle:
    grid = blank.grid
    borders = body.borders(grid)
    rooms = grid.groups(grid.cells, lambda *pair: (min(pair), max(pair)) not in borders)
    room_of = {cell: number for number, room in enumerate(rooms) for cell in room}
    puzzle = replace(blank, regions=tuple(room_of[cell] for cell in grid.cells))
    # A run in Heyawake counts the borders that it crosses, and a tetromino may not cross one.
    for one, other in sorted(borders):
        if room_of[one] == room_of[other]:
            cells = f"{grid.name(one)} and {grid.name(other)}"
            raise InputError(
                f"the border between {cells} lies inside a room, which is not supported"
            )
    clues = body.numbers(len(rooms)) if blank.genre.clues else {}
    return puzzle.with_marks(Mark("clues", rooms[room][0], text) for room, text in clues.items())


def _read_snake(blank: Puzzle, body: Body) -> Puzzle:
    grid = blank.grid
    circles = body.packed(grid.size, 3, 3)
    # Once both ends are marked, a dark given says as much as a middle.
    middle = ("givens", SHADED) if circles.count(_CIRCLES[END]) == 2 else ("clues", MIDDLE)
    meanings = {_CIRCLES[END]: ("clues", END), _CIRCLES[MIDDLE]: middle}
    marks = [
        Mark(meanings[circle][0], cell, meanings[circle][1])
        for cell, circle in enumerate(circles)
        if circle
    ]
    marks += [
        Mark("top", slot, text) if slot < grid.width else Mark("left", slot - grid.width, text)
        for slot, text in body.numbers(grid.width + grid.height).items()
    ]
    return blank.with_marks(marks)


def _has_both_ends(puzzle: Puzzle) -> bool:
    return list(puzzle.clues.values()).count(END) == 2


def _write_body(puzzle: Puzzle) -> str:
    genre, grid = puzzle.genre, puzzle.grid
    if genre.regions:
        clues = {puzzle.regions[cell]: text for cell, text in puzzle.clues.items()}
        numbers = write_numbers(clues, len(puzzle.rooms)) if genre.clues else ""
        return write_borders(grid, puzzle.regions) + numbers
    if genre.clues is ClueKind.END:
        return _write_snake(puzzle)
    return (write_runs if genre.clues is ClueKind.RUNS else write_numbers)(puzzle.clues, grid.size)


def _write_snake(puzzle: Puzzle) -> str:
    grid = puzzle.grid
    cells = {mark.place: _CIRCLES[MIDDLE] for mark in puzzle.layer("givens")}
    cells |= {cell: _CIRCLES[text] for cell, text in puzzle.clues.items()}
    counts: dict[int, str] = {}
    # A count is the same from either side, and a link has only the top and the left.
    for mark in sorted(puzzle.outside_clues, key=lambda mark: mark.text == ANY):
        slot = mark.place + grid.width * (mark.layer in ("left", "right"))
        if mark.text not in (counts.setdefault(slot, mark.text), ANY):
            raise InputError(f"a link cannot carry both {mark.describe(grid)} and the one opposite")
    circles = write_packed([cells.get(cell, 0) for cell in grid.cells], 3, 3)
    return circles + write_numbers(counts, grid.width + grid.height)
