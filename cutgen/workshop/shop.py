"""The settings that a job is really cut with: its options, material and profile, reconciled."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from cutgen.base.errors import OptionError
from cutgen.base.lengths import format_length
from cutgen.base.options import declared
from cutgen.workshop.cutting.kerf import Kerf
from cutgen.workshop.options import ShopOptions
from cutgen.workshop.presets import Material, Profile, load_material, load_profile

_NARROWEST_WEB = 1.0


@dataclass(frozen=True)
class Shop:
    options: ShopOptions
    material: Material
    profile: Profile
    kerf: Kerf
    kerf_note: str
    """The kerf and where it came from, in words."""
    warnings: tuple[str, ...]
    gauge: bool
    base: "Shop | None" = None
    """For hidden layers, if they have a material of their own."""


def set_up(options: ShopOptions, gauge: bool = False) -> Shop:
    """Options that the profile or a gauge rules out are dropped, each with a warning."""
    warnings: list[str] = []
    material, profile = _material(options, warnings.append), load_profile(options.profile)
    the_profile = f"the profile {Path(options.profile).stem}"
    bans: list[tuple[bool, str, tuple[str, ...]]] = [
        (gauge, "a test piece is cut as drawn", ("kerf", "kerf_y", "tabs")),
        (gauge, "a test piece is no puzzle", ("box", "cards", "base_material")),
        (gauge or not options.cards, "it is only for --cards", ("maker",)),
        (
            not profile.compensate,
            f"{the_profile} leaves the kerf to the machine",
            ("kerf", "kerf_y"),
        ),
        (
            not profile.engrave,
            f"{the_profile} engraves nothing",
            ("labels", "names", "inscription", "logo", "font"),
        ),
        (
            profile.one_part_per_file,
            f"{the_profile} puts each part in a file of its own",
            ("layout", "sheet", "tabs", "whole_sets"),
        ),
    ]
    no_kerf_because = ""
    for applies, reason, attributes in bans:
        if applies:
            options, dropped = _without(options, attributes)
            warnings += [f"--{name} is ignored, since {reason}" for name in dropped]
            no_kerf_because = no_kerf_because or (reason if "kerf" in attributes else "")
    if gauge and not profile.one_part_per_file:
        # A quarter turn would swap what it measures along X and Y.
        options = replace(options, layout="shared", grain=True)
    kerf, note = _kerf(options, material)
    if no_kerf_because:
        kerf, note = Kerf(0, 0), f"{format_length(0)}, since {no_kerf_because}"
    # Tabs hang from the web between two parts, so the beam must leave one.
    least_gap = round(max(kerf) + max(_NARROWEST_WEB, options.tab_width), 3)
    if options.tabs and options.gap < least_gap:
        options = replace(options, gap=least_gap)
        warnings.append(
            f"the gap is widened to {format_length(least_gap, 3)}, to give the tabs a hold"
        )
    base = _base(options) if options.base_material else None
    warnings += base.warnings if base else ()
    return Shop(options, material, profile, kerf, note, tuple(warnings), gauge, base)


def _base(options: ShopOptions) -> Shop:
    """Offcuts, and what overrules a material's file, are the main material's."""
    own, _ = _without(options, ("kerf", "kerf_y", "thickness", "cut_speed", "engrave_speed"))
    material, sheet = options.base_material, options.sheet[-1:]
    return set_up(replace(own, material=material, base_material=None, sheet=sheet))


def _material(options: ShopOptions, warn: Callable[[str], None]) -> Material:
    material = load_material(options.material, warn) if options.material else Material()
    return replace(
        material,
        title=material.title or Path(options.material or "").stem,
        thickness=options.thickness or material.thickness,
        cut_speed=options.cut_speed or material.cut_speed,
        engrave_speed=options.engrave_speed or material.engrave_speed,
    )


def _without(options: ShopOptions, attributes: tuple[str, ...]) -> tuple[ShopOptions, list[str]]:
    given = [
        each
        for each in declared(ShopOptions)
        if each.attribute in attributes and getattr(options, each.attribute) != each.default
    ]
    defaults: dict[str, Any] = {each.attribute: each.default for each in given}
    return replace(options, **defaults), [each.name for each in given]


def _kerf(options: ShopOptions, material: Material) -> tuple[Kerf, str]:
    if options.kerf is not None:
        x, y, source = options.kerf, options.kerf_y, "--kerf"
    elif material.kerf is not None:
        x, source = material.kerf, "the material"
        y = material.kerf_y if options.kerf_y is None else options.kerf_y
    elif options.kerf_y is not None or material.kerf_y is not None:
        raise OptionError("kerf", "is needed too when the kerf along Y is given")
    else:
        advice = "set --kerf or --material, or let your laser software allow for it"
        return Kerf(0, 0), f"{format_length(0)}; {advice}"
    if options.kerf_y is not None:
        source += " and --kerf-y"
    kerf = Kerf(x, x if y is None else y)
    advice = "; turn kerf offset off in your laser software" if max(kerf) else ""
    return kerf, f"{kerf}, from {source}{advice}"
