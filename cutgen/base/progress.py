"""How library code says what it is doing. It prints nothing: a front listens, or nobody does."""

from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TypeVar

T = TypeVar("T")
Listener = Callable[[int, int, str], None]
"""Takes the steps done, the steps in all (0 where that is not known), and what is going on."""

_listener: ContextVar[Listener | None] = ContextVar("listener", default=None)


def report_progress(what: str, done: int = 0, total: int = 0) -> None:
    if listener := _listener.get():
        listener(done, total, what)


def tracked(items: Collection[T], what: str) -> Iterator[T]:
    """The items, with a report before each."""
    for done, item in enumerate(items):
        report_progress(what, done, len(items))
        yield item


@contextmanager
def listening(listener: Listener) -> Iterator[None]:
    token = _listener.set(listener)
    try:
        yield
    finally:
        _listener.reset(token)


@contextmanager
def one_step(what: str, done: int = 0, total: int = 0) -> Iterator[None]:
    """Any report meanwhile repeats this one, so that many small searches show as one bar."""
    outer = _listener.get() or (lambda *_: None)
    outer(done, total, what)
    with listening(lambda *_: outer(done, total, what)):
        yield
