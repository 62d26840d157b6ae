"""What the page asks, and what it is told: JSON objects, one to a line."""

import json
from base64 import b64encode
from collections.abc import Mapping
from dataclasses import dataclass
from http import HTTPStatus
from typing import Any, NamedTuple, Protocol, TypeVar

from cutgen.base.errors import InputError

T = TypeVar("T")
Json = dict[str, Any]


class SendPart(Protocol):
    """Sends a part of the answer ahead of the rest."""

    def __call__(self, **part: object) -> None: ...


class Reply(NamedTuple):
    """One line of an answer. The first one's status is that of the whole response."""

    line: bytes
    status: int
    last: bool

    @classmethod
    def of(
        cls, part: Mapping[str, object], status: int = HTTPStatus.OK, last: bool = True
    ) -> "Reply":
        return cls(json.dumps(part).encode() + b"\n", status, last)

    @classmethod
    def failure(cls, status: int, message: str) -> "Reply":
        return cls.of({"error": message}, status)


@dataclass(frozen=True)
class Arguments:
    """A request's JSON object. Only the types are checked here; the library judges the values."""

    values: Json

    @classmethod
    def read(cls, body: bytes) -> "Arguments":
        try:
            values = json.loads(body)
            # JSON can spell half of a surrogate pair, which no file could hold.
            json.dumps(values, ensure_ascii=False).encode()
        except (ValueError, RecursionError):
            raise InputError("the request is not well-formed JSON") from None
        return cls(_typed(values, dict, "the request"))

    def __contains__(self, key: str) -> bool:
        return key in self.values

    def text(self, key: str) -> str:
        return _typed(self.values.get(key, ""), str, key)

    def whole(self, key: str) -> int:
        return _typed(self.values.get(key, 0), int, key)

    def items(self, key: str, item_type: type[T]) -> list[T]:
        listed = _typed(self.values.get(key, []), list, key)
        return [_typed(item, item_type, f"each of {key}") for item in listed]

    def parts(self, key: str) -> list["Arguments"]:
        return [Arguments(item) for item in self.items(key, dict)]

    def form(self, key: str) -> dict[str, str]:
        """What was typed into fields, by option name."""
        typed = _typed(self.values.get(key, {}), dict, key)
        return {name: _typed(text, str, name) for name, text in typed.items()}


def attached(files: Mapping[str, bytes]) -> list[Json]:
    return [{"name": name, "base64": b64encode(each).decode()} for name, each in files.items()]


def _typed(value: object, wanted: type[T], name: str) -> T:
    if not isinstance(value, wanted) or isinstance(value, bool):
        raise InputError(f"{name[:40]} has the wrong type for this request")
    return value
