"""Every module or package here that declares a DESIGN."""

from functools import cache
from importlib import import_module
from pkgutil import iter_modules
from typing import Any

from cutgen import designs
from cutgen.base.errors import InputError, suggest
from cutgen.base.kinds import plain_name
from cutgen.designs.design import Design

_NOT_DESIGNS = ("design", "make", "registry")


@cache
def all_designs() -> tuple[Design[Any], ...]:
    """Those with a showcase lead, and then the order is by name."""
    names = [each.name for each in iter_modules(designs.__path__) if each.name not in _NOT_DESIGNS]
    modules = [import_module(f"{designs.__name__}.{name}") for name in names]
    found = [module.DESIGN for module in modules if hasattr(module, "DESIGN")]
    return tuple(sorted(found, key=lambda design: (not design.showcase, design.name)))


def find_design(name: str) -> Design[Any]:
    known = {design.name: design for design in all_designs()}
    if plain_name(name) not in known:
        raise InputError(f"there is no design '{name}'; {suggest(plain_name(name), known)}")
    return known[plain_name(name)]
