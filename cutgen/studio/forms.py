"""Option declarations as a form's fields, and what a form may not ask for."""

from collections.abc import Collection, Mapping
from typing import Any

from cutgen.base.errors import OptionError
from cutgen.base.kinds import Choice, Flag, Span, Whole, plain_name
from cutgen.base.options import Option, declared
from cutgen.studio.messages import Json

_TIME_LIMIT = "time-limit"
"""Not offered: each task has the studio's own limit."""


def fields(options_type: type[Any], without: Collection[str] = ()) -> list[Json]:
    offered = (each for each in declared(options_type) if each.name not in (_TIME_LIMIT, *without))
    return [_field(each) for each in offered if not each.kind.names_file or _choices(each)]


def refuse_paths(given: Mapping[str, str], *options_types: type[Any]) -> None:
    known = {each.name: each for options_type in options_types for each in declared(options_type)}
    for name, text in given.items():
        option = known.get(plain_name(name))
        if option and option.kind.names_file and option.kind.is_path(option.read(text)):
            raise OptionError(option.name, "reads as a path, and the studio opens no file by name")


def _field(option: Option) -> Json:
    return {
        "name": option.name,
        "help": option.help,
        "unit": option.kind.unit,
        "default": "" if option.default is None else option.kind.write(option.default),
        "choices": _choices(option),
        "control": _control(option),
    }


def _choices(option: Option) -> tuple[str, ...]:
    return getattr(option.kind, "choices", ())


def _control(option: Option) -> str:
    kind = option.kind
    if isinstance(kind, Flag):
        return "flag"
    if kind.metavar == "PUZZLE":
        return "puzzle"
    if isinstance(kind, Choice) or _choices(option):
        return "choice"
    if isinstance(kind, Span):
        return "series"
    return "whole" if isinstance(kind, Whole) else "size" if kind.metavar == "WxH" else "text"
