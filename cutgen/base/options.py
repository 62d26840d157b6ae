"""Options declared once, as dataclass fields, for the command line, recipes and the web form.

@dataclass(frozen=True)
class TrayOptions:
    clearance: float = option(Length(0, 2), 0.4, "The play between pieces and tray.")
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields, replace
from pathlib import Path
from typing import Any, TypeVar, overload

from cutgen.base.errors import InputError, OptionError, suggest
from cutgen.base.kinds import Flag, Kind, Several, plain_name

T = TypeVar("T")


@dataclass(frozen=True)
class Option:
    attribute: str
    kind: Kind[Any]
    default: Any
    help: str
    positional: bool = False

    @property
    def name(self) -> str:
        """As users write it: `large-print`."""
        return plain_name(self.attribute)

    def read(self, value: object) -> Any:
        """Read text, or a number, flag or list as TOML or a Python caller gives it."""
        if isinstance(self.kind, Several) and isinstance(value, list | tuple):
            if not value:
                return ()
            value = self.kind.joined(map(_as_text, value))
        try:
            return self.kind.read(_as_text(value))
        except InputError as error:
            raise OptionError(self.name, str(error)) from None


@overload
def option(kind: Kind[T], default: None, help: str, *, positional: bool = False) -> T | None: ...
@overload
def option(kind: Kind[T], default: T, help: str, *, positional: bool = False) -> T: ...
def option(kind: Kind[T], default: T | None, help: str, *, positional: bool = False) -> T | None:
    return field(default=default, metadata={"kind": kind, "help": help, "positional": positional})


def declared(options_type: type[Any]) -> list[Option]:
    return [
        Option(each.name, default=each.default, **each.metadata)
        for each in fields(options_type)
        if "kind" in each.metadata
    ]


def read_options(options_type: type[T], given: Mapping[str, object]) -> T:
    """Check what a user gave and fill in the defaults. None stands for "not given"."""
    known = {each.name: each for each in declared(options_type)}
    values = {}
    for key, value in given.items():
        name = plain_name(key)
        if name not in known:
            raise OptionError(key, f"this option is not known; {suggest(name, known)}")
        if value is not None:
            values[known[name].attribute] = known[name].read(value)
    return options_type(**values)


def as_arguments(options: object) -> list[str]:
    """The command-line words for every option that differs from its default."""
    words = []
    for each in declared(type(options)):
        value = getattr(options, each.attribute)
        if value == each.default:
            continue
        if isinstance(each.kind, Flag):
            words.append(f"--{each.name}" if value else f"--no-{each.name}")
        elif each.positional:
            words += each.kind.typed(value)
        else:
            words += [word for text in each.kind.typed(value) for word in (f"--{each.name}", text)]
    return words


def named_files(options: object) -> list[str]:
    """The user's own files that these options read."""
    values = [(each.kind, getattr(options, each.attribute)) for each in declared(type(options))]
    return [path for kind, value in values if value is not None for path in kind.paths(value)]


def with_files_located(options: Any, locate: Callable[[str], Path]) -> Any:
    """For a recipe, whose paths start from its own folder."""
    values = [(each, getattr(options, each.attribute)) for each in declared(type(options))]
    found = {each.attribute: each.kind.located(value, locate) for each, value in values if value}
    return replace(options, **found)


def _as_text(value: object) -> str:
    if isinstance(value, range) and value.step == 1:
        return f"{value.start}-{value.stop - 1}"
    if isinstance(value, list | tuple):
        return ", ".join(map(str, value))
    if isinstance(value, float) and "e-" in str(value):
        return f"{value:.12f}"
    return str(value)
