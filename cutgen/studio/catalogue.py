"""Everything that the pages build their forms from."""

from cutgen.base.errors import InputError
from cutgen.booklet.recipe import booklet_designs
from cutgen.booklet.settings import Settings
from cutgen.designs.registry import all_designs
from cutgen.logic.formats.reading import layers_of
from cutgen.logic.formats.spelling import Speller
from cutgen.logic.genre import Genre
from cutgen.logic.genres import all_genres
from cutgen.logic.orders import Order
from cutgen.logic.setting.twins import TWINS
from cutgen.studio.forms import fields
from cutgen.studio.messages import Asked, Json, Tell
from cutgen.workshop.options import ShopOptions

_KEYS = "1234567890?EMUDLR"


def catalogue(asked: Asked, tell: Tell) -> Json:
    designs = [
        {
            "name": design.name,
            "title": design.title,
            "summary": design.summary,
            "fields": fields(design.options),
            # A design without options is a tool, such as the kerf test.
            "inBooklets": design.name in booklet_designs() and bool(fields(design.options)),
        }
        for design in all_designs()
    ]
    return {
        "designs": designs,
        "shop": fields(ShopOptions),
        "genres": [_genre(genre) for genre in all_genres()],
        "twins": list(TWINS),
        "order": fields(Order, without=["genre"]),
        "booklet": fields(Settings),
    }


def _genre(genre: Genre) -> Json:
    layers = layers_of(genre)
    keys = {layer: _keypad(speller) for layer, speller in layers.items() if speller}
    return {
        "name": genre.name,
        "title": genre.title,
        "rules": genre.text,
        "size": "x".join(map(str, genre.default_size)),
        "layers": list(layers),
        "keys": keys,
    }


def _keypad(speller: Speller) -> list[str]:
    """The keys that the file format takes as a clue."""
    keys = []
    for key in _KEYS:
        try:
            keys.append(speller(key))
        except InputError:
            continue
    return keys
