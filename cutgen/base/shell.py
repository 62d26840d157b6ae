"""A command as its user would type it."""

import re
import shlex
import sys
from collections.abc import Iterable


def command_line(words: Iterable[str]) -> str:
    """For the Command Prompt on Windows, and for a POSIX shell elsewhere."""
    return " ".join(map(_for_windows if sys.platform == "win32" else _for_posix, words))


def _for_posix(word: str) -> str:
    """Double quotes where they will do, since those work on Windows too."""
    if re.fullmatch(r"(?!=)[\w.,:/=+-]+", word):
        return word
    return shlex.quote(word) if re.search(r'["$`!]|\\(\\|$|\n)', word) else f'"{word}"'


def _for_windows(word: str) -> str:
    if re.fullmatch(r"[\w.:/\\+-]+", word):
        return word
    # Quotes do not protect a percent sign, so it stands outside them.
    return "^%".join(piece and _in_windows_quotes(piece) for piece in word.split("%")) or '""'


def _in_windows_quotes(text: str) -> str:
    """A doubled quote leaves the rest quoted for the Command Prompt, which `\\"` would not."""
    return '"' + re.sub(r'(\\+)(?="|\Z)', r"\1\1", text).replace('"', '""') + '"'
