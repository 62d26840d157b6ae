"""The colours of a village on paper."""

from cutgen.drawing.roles import BLACK, WHITE, Ink, Role


def _paint(name: str, colour: str, grey: str = WHITE) -> Role:
    return Role(name, Ink(fill=colour), Ink(fill=grey))


WALLS = tuple(
    _paint("wall", colour)
    for colour in (
        *("#fbe7b2", "#f8cdb8", "#cfe5ee", "#fff7e6"),
        *("#dbe8bd", "#f9d488", "#e6d6ec", "#f6c9cc"),
    )
)
ROOFS = tuple(
    _paint("roof", colour, "#e4e4e4")
    for colour in ("#d2603f", "#7b90a8", "#b9503f", "#e08a4c", "#6f9c8b", "#a5715a")
)
WOODWORK = tuple(
    _paint("woodwork", colour, "#d0d0d0")
    for colour in ("#3f8a68", "#3f74ad", "#c2453a", "#96623c", "#2f8f9d")
)
TIMBER = _paint("timber", "#94633f", "#d0d0d0")
BRICK = _paint("brick", "#d9906f")
STONE = _paint("stone", "#ddd6c8")
GLASS = _paint("glass", "#f2fbff")

PEN = Role("pen", Ink("#4a3528", width=0.2), Ink(BLACK, width=0.18))
EDGE = Role("house edge", Ink("#2b1d14", width=0.45), Ink(BLACK, width=0.45))

DOT = Role("dot", Ink(WHITE, "#1c1c1c", 0.25), Ink(WHITE, BLACK, 0.25))

SKY = _paint("sky", "#e3f1f8")
CLOUD = _paint("cloud", WHITE)
SUN = _paint("sun", "#fbd66b")
FAR_HILL = _paint("far hill", "#d9ead6", "#fafafa")
HILL = _paint("hill", "#c8e0b5", "#f4f4f4")
TRUNK = _paint("trunk", "#b39b7d", "#d0d0d0")
GRASS = _paint("grass", "#9fc583", "#e4e4e4")
WATER = _paint("water", "#b5dcee")
GROUND = Role("ground", Ink("#8d8578", "#f3eee3", 0.3, (2, 1.2)), Ink(BLACK, None, 0.3, (2, 1.2)))
