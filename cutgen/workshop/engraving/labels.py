"""A set's number or name on its parts."""

from dataclasses import dataclass

from cutgen.drawing.marks import cleared
from cutgen.drawing.parts import Part
from cutgen.drawing.shapes import Drawing
from cutgen.drawing.typeface import SANS, Typeface
from cutgen.workshop.engraving.words import SMALLEST_WORDS, Words, words_of

SMALLEST_NUMBER = 1.5
"""The size of type in which a beam leaves figures readable."""
_LARGEST = 7.0


@dataclass(frozen=True)
class Labeller:
    face: Typeface = SANS
    names: bool = False
    """Names are left off where they would be too small. Numbers are not."""
    stand_in: str = ""
    """For the parts that a name is left off, where parts of unlike puzzles must be sorted."""

    def words(self, label: str) -> Words:
        return words_of(label, self.face, _LARGEST)

    def size(self, label: str, part: Part) -> float:
        return self.words(label).size_in(part.label_box) if part.label_box else 0.0

    def fits(self, name: str, part: Part) -> bool:
        return self.size(name, part) >= SMALLEST_WORDS

    def decoration(self, label: str, part: Part) -> Drawing:
        """The part's own, with the label."""
        if label and self.names and not self.fits(label, part):
            label = self.stand_in
        if not label or not part.label_box:
            return part.decoration
        lettering = self.words(label).set_in(part.label_box)
        return Drawing.of(cleared(part.decoration, part.label_box), lettering)
