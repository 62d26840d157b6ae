"""The roles in a grid's picture. Each has a look in grey that keeps its meaning."""

from cutgen.drawing.roles import BLACK, WHITE, Ink, Role

_INK = "#1c1c1c"
_PENCIL = "#2b5c9e"
_STRESS = "#d2491f"
_NOTHING = Ink()

GRID_LINE = Role("grid line", Ink("#9a9a9a", width=0.18), Ink("#808080", width=0.18))
# Where the solver draws borders, the lines under them are broken.
GUIDE_LINE = Role(
    "guide line",
    Ink("#858585", width=0.2, dashes=(0.75, 0.9166)),
    Ink("#707070", width=0.2, dashes=(0.75, 0.9166)),
)
FRAME = Role("frame", Ink(_INK, width=0.85, sharp=True))
BORDER = Role("border", Ink(_INK, width=0.7, sharp=True))
COORDINATE = Role("coordinate", Ink(fill="#8a8a8a"), Ink(fill="#666666"))

CLUE = Role("clue", Ink(fill=_INK))
CLUE_ON_DARK = Role("clue on dark", Ink(fill=WHITE), Ink(fill=WHITE))
END = Role("end", Ink(_INK, WHITE, 0.45))
ARROW = Role("arrow", Ink(fill=_INK), Ink(fill=BLACK))
DOT = Role("dot", Ink(fill=_INK), Ink(fill=BLACK))
DARK_GIVEN = Role("dark given", Ink(fill="#555555"), Ink(fill="#555555"))

SHADE = Role("shade", Ink(fill="#66809f"), Ink(fill="#858585"))
SNAKE_CELL = Role("snake cell", Ink(fill="#d5e8cb"), Ink(fill="#e0e0e0"))
SNAKE = Role("snake", Ink("#4b9450", width=3), Ink("#858585", width=3))
SNAKE_SPOT = Role("snake spot", Ink(fill="#4b9450"), Ink(fill="#858585"))
WRITTEN = Role("written", Ink(fill=_PENCIL), Ink(fill="#666666"))
PENCIL = Role("pencil", Ink(_PENCIL, width=0.4), Ink("#555555", width=0.4))
CHEST_TRIM = Role("chest trim", Ink(_INK, "#fff3c4", 0.3))

TINTS = tuple(
    Role("region tint", Ink(fill=colour), _NOTHING)
    for colour in ("#fdf1c7", "#dcebf7", "#fbdfd8", "#dfefd6", "#e9e0f3", "#d7f0ec", "#f3e4d2")
)
_JEWELS = (
    *("#d62f2f", "#1f6fd0", "#2c9a42", "#f08c00", "#8e44c4"),
    *("#00a6b0", "#e055a5", "#8a5a2b", "#9aa700", "#56607a"),
)
CHESTS = tuple(
    Role("chest", Ink(_INK, each, 0.35), Ink(BLACK, "#aaaaaa", 0.35)) for each in _JEWELS
)
MATCHED_ARROWS = tuple(Role("arrow", Ink(fill=each), ARROW.mono) for each in _JEWELS)
TRAILS = tuple(Role("trail", Ink(each, width=0.45, dashes=(0.2, 0.9))) for each in _JEWELS)

FOCUS = Role("focus", Ink(fill="#fdf0b4"), Ink(fill="#ebebeb"))
CLUE_IN_USE = Role("clue in use", Ink(fill="#fbd561"), Ink(fill="#cfcfcf"))
SETTLED = Role("settled", Ink(_STRESS, width=0.7), Ink(BLACK, width=0.45))
SUPPOSED = Role("supposed", Ink(_STRESS, width=0.4))
SUPPOSED_SHADE = Role("supposed shade", Ink(fill="#f2b9a2"), Ink(fill="#bbbbbb"))
SUPPOSED_BORDER = Role("supposed border", Ink(_STRESS, width=0.7, dashes=(1, 1.25)))
SUPPOSED_LABEL = Role("supposed label", Ink(fill="#a8300c"))
