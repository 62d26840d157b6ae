"""An option whose value is a file: one that is shipped, one at a path, or its very content.

Content is written as a data URL, `data:;name=cat.svg;base64,PHN2Zy...`. The studio sends an upload
so, and a recipe may hold a file so.
"""

import os
import re
from base64 import b64decode, b64encode
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path, PureWindowsPath
from urllib.parse import quote, unquote

from cutgen.base.errors import InputError, describe_failure, suggest
from cutgen.base.kinds import Kind, plain_name

LARGEST_UPLOAD = 10 * 2**20
_DATA_URL = re.compile(r"data:[\w/+.-]*;name=([^;]{1,1000});base64,(.*)", re.DOTALL)


@dataclass(frozen=True)
class Source:
    """With neither `path` nor `upload`, it is a word that the option knows."""

    name: str
    """What messages call it: the word, the path as it was typed, or the upload's name."""
    path: Path | None = None
    upload: bytes | None = field(default=None, repr=False)
    largest: int = field(default=LARGEST_UPLOAD, compare=False)

    def __str__(self) -> str:
        return self.name

    @property
    def is_file(self) -> bool:
        return self.path is not None or self.upload is not None

    @property
    def stem(self) -> str:
        """The file's name without its folder and ending, or the word."""
        return PureWindowsPath(self.name).stem if self.is_file else self.name

    def content(self) -> bytes:
        content = self._stored(self.path) if self.path else self.upload or b""
        if len(content) > self.largest:
            limit = f"{self.largest / 2**20:.3g} MB"
            raise InputError(f"{self.name}: is larger than the limit of {limit}")
        return content

    def held(self) -> "Source":
        """By its content, as the key of a cache: a file that has changed is then read again."""
        return replace(self, path=None, upload=self.content()) if self.path else self

    def _stored(self, path: Path) -> bytes:
        try:
            if path.is_dir():
                raise InputError(f"{self.name}: is a folder, not a file")
            with path.open("rb") as file:
                return file.read(self.largest + 1)
        except (FileNotFoundError, ValueError):
            raise InputError(f"{self.name}: there is no such file") from None
        except OSError as error:
            raise InputError(f"{self.name}: cannot be read: {describe_failure(error)}") from None


@dataclass(frozen=True)
class File(Kind[Source]):
    endings: tuple[str, ...]
    """What a file dialog offers, as `.svg`. A file is judged by its content."""
    choices: tuple[str, ...] = ()
    """The names of what is shipped."""
    spelling: str = ""
    """A pattern for more words that are no files, such as sizes."""
    largest: int = LARGEST_UPLOAD
    metavar = "FILE"
    names_file = True

    def read(self, text: str) -> Source:
        word = plain_name(text)
        if not word:
            raise InputError(f"is empty; give {self._wanted}")
        if text.startswith("data:"):
            return self._uploaded(text)
        if word in self.choices:
            return Source(word)
        if self.spelling and re.fullmatch(self.spelling, text.strip(), re.IGNORECASE):
            return Source(text.strip())
        if self.choices and re.fullmatch(r"[\w -]+", text):
            hint = suggest(word, self.choices)
            raise InputError(f"'{text}' is neither a known name nor {self._wanted}; {hint}")
        return Source(text, Path(text), largest=self.largest)

    def write(self, value: Source) -> str:
        if value.upload is None:
            return value.name
        return f"data:;name={quote(value.name, safe='')};base64,{b64encode(value.upload).decode()}"

    def typed(self, value: Source) -> list[str]:
        """An upload goes by its name, so that the command works beside the file."""
        return [value.name]

    def is_path(self, value: Source) -> bool:
        return value.path is not None

    def located(self, value: Source, locate: Callable[[str], Path]) -> Source:
        return replace(value, path=locate(value.name)) if value.path else value

    def paths(self, value: Source) -> list[str]:
        return [os.fspath(value.path)] if value.path else []

    @property
    def _wanted(self) -> str:
        return f"a file ending in {' or '.join(self.endings)}"

    def _uploaded(self, text: str) -> Source:
        found = _DATA_URL.fullmatch(text.strip())
        try:
            content = b64decode(found[2], validate=True) if found else None
        except ValueError:
            content = None
        if not found or content is None:
            raise InputError("a file's content must read data:;name=NAME;base64,CONTENT")
        name = PureWindowsPath(unquote(found[1])).name
        source = Source("".join(filter(str.isprintable, name)), None, content, self.largest)
        source.content()
        return source
