"""From options to solved figures, parts and pages."""

from cutgen.base.wording import counted
from cutgen.designs.design import Product
from cutgen.designs.pieces.challenges.deck import USUAL_CARDS, deck_of, home_of
from cutgen.designs.pieces.challenges.looks import longer_side
from cutgen.designs.pieces.challenges.solving import Solver
from cutgen.designs.pieces.given import Given, read_given
from cutgen.designs.pieces.options import PiecesOptions
from cutgen.designs.pieces.pages import wording
from cutgen.designs.pieces.pages.leaflet import Pack
from cutgen.designs.pieces.pages.pictures import Painter
from cutgen.designs.pieces.parts import make_parts
from cutgen.designs.pieces.sizing import check_fineness
from cutgen.dissection.plane.figure import Figure


def build(options: PiecesOptions) -> Product:
    given = read_given(options)
    pieces = given.set
    solver = Solver(pieces.figures, options.one_sided, options.count_limit, options.time_limit)
    # Where the tray's figure is known, a wrong size is refused before anything is solved.
    if known := (given.targets[0].figure if given.targets else given.drawn):
        _checked_scale(given, known, options.size)
    home = home_of(given, solver, options.seed)
    scale = _checked_scale(given, home.figure, options.size)
    made = make_parts(given, home, scale, options)
    deck = deck_of(given, solver, options.seed, options.challenges)
    story = wording.story(given.classic, len(pieces.figures))
    rules = wording.rules(options.one_sided, options.tray)
    pack = Pack(Painter(pieces, given.poses), home, deck, scale, story, rules)
    too_few = len(deck) < (USUAL_CARDS if options.challenges is None else options.challenges)
    shortage = f"only {counted(len(deck), 'card')} could be made; --into adds figures of your own"
    return Product(
        title=pieces.title,
        kits=(made.kit,),
        leaflet=pack.leaflet,
        picture=pack.picture,
        solution=pack.solution,
        assembly_steps=made.steps,
        facts=wording.facts(home, deck, len(pieces.figures)),
        warnings=(*dict.fromkeys(given.notes), *made.warnings, *[shortage] * too_few),
        cards=pack.cards,
    )


def _checked_scale(given: Given, home: Figure, size: float | None) -> float:
    side = longer_side(home)
    scale = size / side if size else given.scale
    check_fineness(given.set.figures, scale, side)
    return scale
