"""What a preflight finds."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, NamedTuple

from cutgen.base.lengths import format_number
from cutgen.drawing.plane import Point


class Finding(NamedTuple):
    check: str
    severity: Literal["error", "warning"]
    message: str
    at: Point | None = None
    """In millimetres; None for what concerns the whole file."""

    def __str__(self) -> str:
        return f"at {format_point(self.at)}: {self.message}" if self.at else self.message


@dataclass(frozen=True)
class Report:
    source: str
    unit: str
    """The unit in which the file was read. All lengths here are millimetres."""
    width: float
    height: float
    findings: tuple[Finding, ...]
    parts: int = 0
    holes: int = 0
    tabs: int = 0
    engraving: tuple[str, ...] = ()
    """What was taken as engraving, as "layer Details" or "colour red"."""

    @property
    def errors(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.severity == "error"]

    @property
    def warnings(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.severity == "warning"]

    @property
    def passed(self) -> bool:
        return not self.errors


def error(check: str, message: str, at: Iterable[float] | None = None) -> Finding:
    return Finding(check, "error", message, _rounded(at))


def warning(check: str, message: str, at: Iterable[float] | None = None) -> Finding:
    return Finding(check, "warning", message, _rounded(at))


def format_point(point: Iterable[float]) -> str:
    return f"({', '.join(format_number(float(each)) for each in point)})"


def _rounded(at: Iterable[float] | None) -> Point | None:
    if at is None:
        return None
    x, y = (round(float(each), 2) + 0.0 for each in at)
    return x, y
