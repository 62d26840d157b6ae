"""Materials and machine profiles, read from their TOML files."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, TypeVar

from cutgen.base.documents import check_keys, parse_toml, place_of, read_text
from cutgen.base.errors import InputError, OptionError
from cutgen.base.kinds import Choice, Flag, Length, Number, Whole, Words, plain_name
from cutgen.base.options import declared, option, read_options
from cutgen.workshop.options import KERF, MATERIALS, PROFILES, SHEET, SPEED, THICKNESS

T = TypeVar("T")


class Colour(NamedTuple):
    dxf_index: int
    svg: str
    lightburn_index: int


COLOURS = {
    # Index 7 is the foreground: white on a dark screen, and black on a light one.
    "black": Colour(7, "#000000", 0),
    "red": Colour(1, "#ff0000", 2),
    "yellow": Colour(2, "#ffff00", 4),
    "green": Colour(3, "#00ff00", 3),
    "cyan": Colour(4, "#00ffff", 6),
    "blue": Colour(5, "#0000ff", 1),
    "magenta": Colour(6, "#ff00ff", 7),
}


@dataclass(frozen=True)
class Material:
    title: str = option(Words(80), "", "What the job sheet calls it.")
    thickness: float = option(THICKNESS, 6.0, "The thickness of the sheet.")
    kerf: float | None = option(KERF, None, "The whole width of the cut.")
    kerf_y: float | None = option(KERF, None, "The kerf measured along Y, if it differs.")
    cut_speed: float = option(SPEED, 8.0, "The length that is cut through in a second.")
    engrave_speed: float = option(SPEED, 80.0, "The length of line that is engraved in a second.")
    passes: int = option(Whole(1, 50), 1, "How often each cut is gone over.")
    travel_speed: float = option(SPEED, 200.0, "Of the head between two lines.")
    fill_speed: float = option(SPEED, 200.0, "Of the head as it sweeps a filled area.")
    fill_interval: float = option(Length(0.01, 2), 0.1, "Between the lines of a filled area.")
    price: float | None = option(Number(0, 1e9), None, "Of one sheet.")
    price_size: tuple[float, float] | None = option(SHEET, None, "The sheet that has that price.")
    currency: str = option(Words(10), "", "What is written after an amount.")


@dataclass(frozen=True)
class Profile:
    dxf: str = option(Choice(("r2000", "r12")), "r2000", "The DXF version.")
    cut_colour: str = option(Choice(tuple(COLOURS)), "black", "Of what is cut through.")
    engrave_colour: str = option(Choice(tuple(COLOURS)), "red", "Of the decoration.")
    engrave: bool = option(Flag(), True, "Whether decoration and labels are in the file.")
    compensate: bool = option(Flag(), True, "Whether the kerf is allowed for in the file.")
    one_part_per_file: bool = option(Flag(), False, "No sheets, shared edges or tabs.")
    fill_colour: str | None = option(
        Choice(tuple(COLOURS)), None, "Of filled areas. Without it, they are drawn in lines."
    )
    lightburn: bool = option(Flag(), False, "Whether a LightBurn project is written too.")
    advice: str = option(Words(300), "", "A step for the job sheet.")

    @property
    def fills(self) -> bool:
        return self.engrave and self.fill_colour is not None


def load_material(name_or_path: str, warn: Callable[[str], None] | None = None) -> Material:
    return _load(Material, MATERIALS.path(name_or_path), warn)


def load_profile(name_or_path: str) -> Profile:
    profile = _load(Profile, PROFILES.path(name_or_path))
    if profile.engrave and profile.cut_colour == profile.engrave_colour:
        raise InputError(
            f"{name_or_path}: cut-colour and engrave-colour are both {profile.cut_colour}, "
            "so the decoration would be cut through; change one"
        )
    if profile.fills and profile.fill_colour in (profile.cut_colour, profile.engrave_colour):
        raise InputError(
            f"{name_or_path}: fill-colour is {profile.fill_colour} like the lines, so a laser "
            "program could not tell them apart; change one"
        )
    return profile


def _load(preset_type: type[T], path: Path, warn: Callable[[str], None] | None = None) -> T:
    text, source = read_text(path, warn=warn), str(path)
    table = parse_toml(text, source)
    if not table:
        raise InputError(f"{source}: sets nothing")
    known = [each.name for each in declared(preset_type)]
    as_typed: dict[str, str] = {}
    for key in table:
        name = plain_name(key).replace("color", "colour")
        if name not in known:
            check_keys([key], known, source, text)
        if as_typed.setdefault(name, key) != key:
            raise InputError(f"{place_of(key, source, text)}: '{name}' is given twice")
    try:
        return read_options(preset_type, {name: table[key] for name, key in as_typed.items()})
    except OptionError as error:
        raise InputError(f"{place_of(as_typed[error.option], source, text)}: {error}") from None
