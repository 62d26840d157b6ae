from cutgen.logic.genres.lits.rules import letter_of
from cutgen.logic.model.puzzle import Puzzle
from tests.logic.families import (
    LARGE,
    blob,
    fills_a_block,
    labelled,
    shading,
    shadings,
    small_grid,
    with_rooms,
)

GENRES = ("lits", "tsli")
candidates = shadings


def tiny(genre, random):
    return with_rooms(genre, small_grid(random), 2, random)


def plant(genre, random):
    grid = LARGE
    pieces = (_shaded_pieces if genre.name == "lits" else _unshaded_pieces)(grid, random)
    covered = set().union(*pieces)
    rooms, free = [set(piece) for piece in pieces], set(grid.cells) - covered
    while free:
        room = random.choice(rooms)
        if more := sorted(grid.around(room) & free):
            room.add(cell := random.choice(more))
            free.remove(cell)
    wall = covered if genre.name == "lits" else set(grid.cells) - covered
    return Puzzle(genre, grid, regions=labelled(grid, rooms)), shading(grid, wall)


def _piece(grid, start, pieces, random):
    """A tetromino that touches none of its letter, or None."""
    piece = blob(grid, start, 4, set(grid.cells).difference(*pieces), random)
    letter, around = letter_of(grid, sorted(piece)), grid.around(piece)
    touched = [letter_of(grid, sorted(other)) for other in pieces if other & around]
    return piece if letter and letter not in touched else None


def _shaded_pieces(grid, random):
    pieces, wall = [], set()
    for _ in range(1000):
        piece = _piece(grid, random.choice(sorted(grid.around(wall)) or grid.cells), pieces, random)
        if piece and not fills_a_block(grid, wall | piece):
            pieces.append(piece)
            wall |= piece
    return pieces


def _unshaded_pieces(grid, random):
    """Break each 2x2 block with a piece. Where none fits, a piece nearby is taken back."""
    pieces, wall = [], set(grid.cells)
    while block := next(filter(wall.issuperset, grid.blocks()), None):
        for _ in range(20):
            piece = _piece(grid, random.choice(block), pieces, random)
            if piece and len(grid.groups(wall - piece)) == 1:
                pieces.append(piece)
                wall -= piece
                break
        else:
            pieces.sort(key=lambda each: min(grid.distance(at, block[0]) for at in each))
            wall |= pieces.pop(random.randrange(min(3, len(pieces))))
    return pieces
