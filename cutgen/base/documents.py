"""Text and TOML files as people save them: puzzles, recipes, materials and profiles."""

import math
import re
import tomllib
from collections.abc import Callable, Collection, Iterable
from pathlib import Path
from typing import Any

from charset_normalizer import from_bytes

from cutgen.base.errors import InputError, describe_failure, suggest
from cutgen.base.kinds import plain_name

LARGEST_DOCUMENT = 2**20

_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]
# Almost any even number of bytes reads as these, but their keys and digits are full of zeros.
_UNMARKED = ["utf_16_le", "utf_16_be"]
_CURLY = "[“”„‘’«»]"


def _unheard(message: str) -> None:
    pass


def read_text(
    path: Path, limit: int = LARGEST_DOCUMENT, warn: Callable[[str], None] | None = None
) -> str:
    """A file's text, of at most `limit` bytes. `warn` is told if its letters may be wrong."""
    try:
        if path.is_dir():
            raise InputError("is a folder, not a file")
        with path.open("rb") as file:
            content = file.read(limit + 1)
        if len(content) > limit:
            raise InputError(_too_large(limit))
        return decode(content, lambda doubt: (warn or _unheard)(f"{path}: {doubt}"))
    except FileNotFoundError:
        cause = "there is no such file"
    except OSError as error:
        cause = f"cannot be read: {describe_failure(error)}"
    except (InputError, ValueError) as error:
        cause = str(error)
    raise InputError(f"{path}: {cause}")


def decode(content: bytes, warn: Callable[[str], None] = _unheard) -> str:
    """Unicode or Windows-1252, with every kind of line ending as a plain one."""
    encodings = _ENCODINGS + _UNMARKED if b"\0" in content else _ENCODINGS
    readings = from_bytes(
        content, cp_isolation=encodings, threshold=math.inf, preemptive_behaviour=False
    )
    # The library ranks readings as prose, and takes `title = "ÅÄÖ"` for Chinese. Ours are mostly
    # keys and digits, which a wrong reading garbles or dilutes.
    texts = (each for each in readings if "\0" not in str(each))
    found = max(texts, key=lambda each: _plainness(str(each)), default=None)
    if found is None:
        raise InputError("is not a text file; save it as plain text, in UTF-8")
    if found.encoding == "cp1252" and not content.isascii():
        # A Polish or a Russian file reads as that too, with the wrong letters.
        warn("is not UTF-8, so it was read as Windows-1252; if letters are wrong, save it as UTF-8")
    return _tidied(str(found))


def parse_toml(text: str, source: str) -> dict[str, Any]:
    """The document, with all its keys in lower case."""
    if len(text) > LARGEST_DOCUMENT:
        raise InputError(f"{source}: {_too_large(LARGEST_DOCUMENT)}")
    text = _tidied(text)
    try:
        table: dict[str, Any] = _with_lower_keys(_load(text), source)
    except tomllib.TOMLDecodeError as error:
        raise InputError(f"{source}: {_explain(str(error), text)}") from None
    except (RecursionError, ValueError):
        raise InputError(f"{source}: holds a value too long or too deeply nested") from None
    return table


def check_keys(keys: Iterable[str], known: Collection[str], source: str, text: str = "") -> None:
    """Refuse the first key that is not known. With the document's text, name its line too."""
    for key in keys:
        if key not in known:
            hint = suggest(plain_name(key), known)
            raise InputError(f"{place_of(key, source, text)}: '{key}' is not a known key; {hint}")


def place_of(key: str, source: str, text: str, row: int | None = None) -> str:
    """As `a.toml: line 7`: where a key is set, or where one line of its long string stands."""
    text = _tidied(text)
    setting = rf"""^[^\S\n]*["']?{re.escape(key)}["']?[^\S\n]*=[^\S\n]*(["']{{3}}\n)?"""
    found = re.search(setting, text, re.IGNORECASE | re.MULTILINE)
    if not found:
        return source
    line = _line_at(text, found.start()) if row is None else _line_at(text, found.end()) + row
    return f"{source}: line {line}"


def _too_large(limit: int) -> str:
    return f"is larger than the limit of {limit / 2**20:.3g} MB"


def _plainness(text: str) -> tuple[int, int]:
    return len(re.findall("[ -~]", text)), -len(text)


def _tidied(text: str) -> str:
    return text.lstrip("\ufeff").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")


def _load(text: str) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError:
        # Text copied from a web page or a chat brings odd spaces and code fences with it.
        plain = re.sub("[\u200b\ufeff]", "", re.sub(r"[^\S\n\t]", " ", text))
        return tomllib.loads(re.sub(r"(?m)^```\w* *$", "", plain))


def _with_lower_keys(value: Any, source: str) -> Any:
    if isinstance(value, list):
        return [_with_lower_keys(item, source) for item in value]
    if not isinstance(value, dict):
        return value
    table = {}
    for key, item in value.items():
        if key.lower() in table:
            raise InputError(f"{source}: the key '{key.lower()}' is given twice")
        table[key.lower()] = _with_lower_keys(item, source)
    return table


def _explain(message: str, text: str) -> str:
    """tomllib's complaint, as the line and what a person most likely did there."""
    complaint, _, place = message.partition(" (at ")
    lines = [line.strip()[:400] for line in text.rstrip("\n").split("\n")]
    named = re.match(r"line (\d+)", place)
    number = min(int(named[1]), len(lines)) if named else len(lines)
    # A long string that is not closed properly goes wrong only further down.
    for earlier, line in enumerate(lines[:number], 1):
        if re.fullmatch(rf'(?!""")(?:{_CURLY}|"){{3}}', line):
            number = earlier
            break
    line = lines[number - 1]
    quotes = list(re.finditer(r'(= ?)?"""', text))
    if re.search(rf"(^|[=\[,])[\s\"]*{_CURLY}|{_CURLY}[\s\"\],]*(#.*)?$", line):
        cause = 'has curly quotes, as a word processor makes them; type straight ones (")'
    elif len(quotes) % 2:
        pairs = zip(quotes[::2], quotes[1::2], strict=False)
        odd = next((first for first, second in pairs if second[1] or not first[1]), quotes[-1])
        number, cause = _line_at(text, odd.start()), 'a block lacks its opening or closing """'
    elif "overwrite" in complaint or "twice" in complaint:
        cause = "this key is given twice"
    elif "\\" in line:
        cause = "a backslash cannot stand in double quotes; use / or 'single quotes'"
    elif re.match(r"""[^=]*=\s*[^\s"'\[{]""", line):
        key, _, value = line.partition("=")
        cause = f'text needs quotes, as in {key.strip()[:40]} = "{value.strip()[:40]}"'
    elif line.count('"') == 1:
        cause = 'a quote is not closed; text of several lines goes between """ and """'
    else:
        cause = f'is not TOML, where a line reads key = "value" ({complaint})'
    return f"line {number}: {cause}"


def _line_at(text: str, offset: int) -> int:
    return text.count("\n", 0, offset) + 1
