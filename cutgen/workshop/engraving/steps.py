"""What the job sheet tells the operator about colours and their order."""

from collections.abc import Collection

from cutgen.workshop.sheets.sheet import Sheet

_RED_IS_CUT = (
    "MeerK40t takes red as a cut in the DXF and the SVG, and K40 Whisperer in the SVG: they "
    "would cut the decoration through. For them, make the files with --profile k40."
)


def engraving_steps(sheets: Collection[Sheet]) -> list[str]:
    profile = next(iter(sheets)).shop.profile
    burned: dict[str | None, str] = {}
    if any(sheet.filling for sheet in sheets):
        burned[profile.fill_colour] = f"fill the {profile.fill_colour} shapes"
    if any(sheet.engraving for sheet in sheets):
        verb = "score" if profile.fills else "engrave"
        burned[profile.engrave_colour] = f"{verb} the {profile.engrave_colour} lines"
    steps = [profile.advice] if profile.advice else []
    if burned:
        steps.append(
            f"{' and '.join(burned.values()).capitalize()} first. Then cut the "
            f"{profile.cut_colour} ones, inner lines before outer."
        )
    return steps + [_RED_IS_CUT] * ("red" in burned)
