"""A design's kits as this job wants them: with so much decoration, and with the user's words."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from cutgen.base.errors import InputError, OptionError
from cutgen.drawing.marks import Level, at_level
from cutgen.drawing.parts import Kit, Part
from cutgen.drawing.shapes import Drawing
from cutgen.drawing.typeface import SANS, SERIF, OwnFont, Typeface, printable
from cutgen.workshop.engraving.labels import Labeller
from cutgen.workshop.engraving.logo import read_logo
from cutgen.workshop.engraving.places import place_for, with_room
from cutgen.workshop.engraving.words import Words, with_logo, words_of
from cutgen.workshop.options import ShopOptions

_LARGEST_INSCRIPTION = 10.0


@dataclass(frozen=True)
class Finish:
    options: ShopOptions
    labeller: Labeller
    inscription: Words | None
    """With the logo."""
    dedication: Words | None
    """The same for the cover, where it stays text unless the font is the user's."""
    warnings: tuple[str, ...]

    def applied(self, kits: Sequence[Kit]) -> tuple[Kit, ...]:
        options = self.options
        level = Level[(options.decoration or "full").upper()]
        labelled = bool(options.names) or options.labels == "numbers"
        labelled |= options.labels == "auto" and len(kits) > 1
        share = len(options.names) // len(kits)
        finished = []
        for index, kit in enumerate(kits):
            parts = [
                replace(each, decoration=at_level(each.decoration, level)) for each in kit.parts
            ]
            if self.inscription:
                self._inscribe(parts, self.inscription, labelled)
            self._make_room(parts, options.names[index * share : (index + 1) * share])
            finished.append(replace(kit, parts=tuple(parts)))
        return tuple(finished)

    def _inscribe(self, parts: list[Part], words: Words, labelled: bool) -> None:
        place = place_for(words, parts, labelled)
        if place is None:
            shorter = "shorten it, " * bool(self.options.inscription)
            raise OptionError(
                "inscription" if self.options.inscription else "logo",
                f"no part has room to show it clearly; {shorter}make the puzzle larger, or add "
                "--box for its lid",
            )
        part = with_room(parts[place.part], place.box)
        decoration = Drawing.of(part.decoration, words.set_in(place.box))
        _change_one(parts, place.part, replace(part, decoration=decoration))

    def _make_room(self, parts: list[Part], names: Sequence[str]) -> None:
        """A name that is too long for every label gets a larger place, on one part."""
        labeller = self.labeller
        homeless = [name for name in names if not any(labeller.fits(name, each) for each in parts)]
        for name in sorted(homeless, key=lambda name: -labeller.face.width(name, 1)):
            if place := place_for(labeller.words(name), parts, keep_labels=False):
                part = with_room(parts[place.part], place.box)
                _change_one(parts, place.part, replace(part, label_box=place.box))
                return


def read_finish(options: ShopOptions, font_is_used: bool = False) -> Finish:
    """The user's words and files are checked here, before anything is built."""
    warnings = []
    plain, festive = SANS, SERIF
    if options.font:
        try:
            font = OwnFont(options.font.name, options.font.content())
            plain, festive = SANS.led_by(font), SERIF.led_by(font)
        except InputError as error:
            raise OptionError("font", str(error)) from None
        text = printable(" ".join([options.inscription, *options.names]))
        own = Typeface(plain.files[:1])
        if lacking := [each for each in dict.fromkeys(text) if each != " " and not own.has(each)]:
            warnings.append(f"{font} has no {' '.join(lacking)}, so cutgen's font stands in")
        if not text.strip() and not font_is_used:
            warnings.append("--font is ignored, since it is only for --inscription and --names")
    labeller = Labeller(plain if options.names else SANS, bool(options.names))
    for name in options.names:
        _checked(name, plain, "names")
    words = printed = None
    if options.inscription:
        words = _checked(options.inscription, festive, "inscription")
        printed = words_of(options.inscription, festive, words.largest, live=not options.font)
    if options.logo:
        try:
            logo = read_logo(options.logo)
        except InputError as error:
            raise OptionError("logo", str(error)) from None
        words, printed = with_logo(logo, words), with_logo(logo, printed)
    return Finish(options, labeller, words, printed, tuple(warnings))


def _checked(text: str, face: Typeface, option: str) -> Words:
    try:
        words = words_of(text, face, _LARGEST_INSCRIPTION)
    except InputError as error:
        raise OptionError(option, str(error)) from None
    if not words.blocks[0].drawing.shapes:
        raise OptionError(option, f"{text!r} has nothing that could be engraved")
    return words


def _change_one(parts: list[Part], at: int, changed: Part) -> None:
    """Further copies stay as they were. They go last, since a kit's assembly counts its parts."""
    if (others := parts[at].quantity - 1) > 0:
        parts.append(replace(parts[at], quantity=others))
    parts[at] = replace(changed, quantity=1)
