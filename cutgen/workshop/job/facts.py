"""A job's figures in words, for the job sheet and for the summary alike."""

import math
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import groupby

from cutgen.base.lengths import format_area, format_length, format_run, format_size
from cutgen.base.wording import counted
from cutgen.workshop.job.estimates import Seconds, cost, seconds
from cutgen.workshop.sheets.sheet import Sheet
from cutgen.workshop.shop import Shop


def job_facts(sheets: Sequence[Sheet], sets: int = 1) -> list[tuple[str, str]]:
    """Each fact with its heading. Sheets of the base material come last."""
    main, *base = (list(group) for _, group in groupby(sheets, lambda sheet: id(sheet.shop)))
    shop = main[0].shop
    material, profile = shop.material, shop.profile

    def total(measure: Callable[[Sheet], float]) -> float:
        return sum(measure(sheet) * sheet.quantity for sheet in sheets)

    cut = _lines(total(lambda each: each.cut_length), profile.cut_colour, material.cut_speed)
    scored = total(lambda each: each.engraved_length)
    facts = [("Material", _material(shop)), ("Layout", _layout(main)), ("Kerf", shop.kerf_note)]
    for group in base:
        own = group[0].shop
        facts.append(("Base", f"{_material(own)}: {_layout(group)}; kerf {own.kerf}"))
    facts += [
        ("Cut", cut + f", in {material.passes} passes" * (material.passes > 1)),
        ("Engrave", _lines(scored, profile.engrave_colour, material.engrave_speed)),
    ]
    if filled := total(lambda each: each.filled_area):
        speed = f"at {material.fill_speed:g} mm/s"
        facts.append(("Fill", f"{format_area(filled)} in {profile.fill_colour}, {speed}"))
    facts.append(("Time", _time(sheets)))
    if any(sheet.shop.material.price is not None for sheet in sheets):
        facts.append(("Cost", _cost(sheets, sets)))
    return facts


def _material(shop: Shop) -> str:
    thickness = format_length(shop.material.thickness)
    if shop.options.material:
        return f"{shop.material.title}, {thickness} thick"
    return f"{thickness} thick" if shop.options.thickness else f"taken to be {thickness} thick"


def _layout(sheets: Sequence[Sheet]) -> str:
    shop = sheets[0].shop
    parts = counted(sum(sheet.part_count * sheet.quantity for sheet in sheets), "part")
    area = sum(sheet.part_area * sheet.quantity for sheet in sheets)
    if shop.profile.one_part_per_file:
        return f"{parts} in {counted(len(sheets), 'file')}, {format_area(area)} in all"
    size = format_size(max(each.width for each in sheets), max(each.height for each in sheets))
    use = f"{area / sum(sheet.width * sheet.height for sheet in sheets):.0%} used"
    if shop.options.sheet:
        sizes = Counter(format_size(sheet.width, sheet.height) for sheet in sheets)
        stock = ", ".join(f"{counted(count, 'sheet')} of {size}" for size, count in sizes.items())
        return f"{parts} on {stock}, {use}"
    if len(sheets) > 1:
        return f"{parts} in {len(sheets)} files of up to {size}, {use}; --sheet fits them to a bed"
    return f"{parts} on {size} with the margin, {use}"


def _lines(length: float, colour: str, speed: float) -> str:
    return f"{format_run(length)} in {colour}, at {speed:g} mm/s" if length else "nothing"


def _time(sheets: Sequence[Sheet]) -> str:
    times = Counter(sheets)
    rows = [[each * n * sheet.quantity for each in seconds(sheet)] for sheet, n in times.items()]
    spent = Seconds(*map(sum, zip(*rows, strict=True)))
    shares = [f"{name} {each / sum(spent):.0%}" for name, each in spent._asdict().items() if each]
    hours, minutes = divmod(math.ceil(sum(spent) / 60), 60)
    return f"about {f'{hours} h ' * bool(hours)}{minutes} min: {', '.join(shares)}"


def _cost(sheets: Sequence[Sheet], sets: int) -> str:
    whole = taken = 0.0
    for sheet in sheets:
        material = sheet.shop.material
        if (price := cost(sheet)) is None:
            lacks = "price" if material.price is None else "price-size, and there is no --sheet"
            return f"not known, since {material.title or 'the material'} has no {lacks}"
        whole, taken = whole + price.sheets * sheet.quantity, taken + price.taken * sheet.quantity
    currencies = {sheet.shop.material.currency for sheet in sheets} - {""}
    if len(currencies) > 1:
        return f"not known, since the prices are in {' and '.join(sorted(currencies))}"

    def money(amount: float) -> str:
        return " ".join([f"{amount:,.2f}", *currencies])

    fact = f"{money(whole / sets)} a set in material" + f", {money(whole)} in all" * (sets > 1)
    if taken < 0.95 * whole:
        fact += f"; {money(taken / sets)} a set if the rest is used again"
    return fact
