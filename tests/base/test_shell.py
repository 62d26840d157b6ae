import re
import shutil
import subprocess
import sys

import pytest

from cutgen.base.shell import command_line

WORDS = [
    *("plain", "", "Zoë O'Neil", "Hi!", "$HOME", "`id`", 'a "b" & c', '"', "a,b;c", "=x", "~", "*"),
    *("%PATH%", "100%%", "^ | < >", "C:\\my files\\", "\\\\server\\share x", 'a\\"b', "a\\%b%"),
]


@pytest.mark.parametrize("shell", ["sh", "bash", "zsh"])
def test_a_posix_shell_gives_back_the_words(shell, monkeypatch):
    if not shutil.which(shell):
        pytest.skip(f"{shell} is not installed")
    monkeypatch.setattr(sys, "platform", "linux")
    line = command_line(["printf", "%s\\0", *WORDS, "two\nlines"])
    printed = subprocess.run([shell, "-c", line], capture_output=True, check=True).stdout
    assert printed.decode().split("\0") == [*WORDS, "two\nlines", ""]


def through_the_command_prompt(line):
    """A model of cmd.exe: a variable is filled in anywhere, and quotes switch its signs off."""
    assert not re.search(r"%\w+%", line)
    pieces = line.split('"')
    for at in range(0, len(pieces), 2):
        assert not re.search(r"(?<!\^)[&|<>]", pieces[at])
        pieces[at] = re.sub(r"\^(.)", r"\1", pieces[at])
    return '"'.join(pieces)


def as_a_windows_program_splits(line):
    """A model of the C runtime's rules."""
    words, quoted, at = [""], False, 0
    while at < len(line):
        if quote := re.match(r'(\\*)"', line[at:]):
            pairs, escaped = divmod(len(quote[1]), 2)
            at += quote.end()
            doubled = not escaped and quoted and line[at : at + 1] == '"'
            words[-1] += "\\" * pairs + '"' * (escaped or doubled)
            quoted ^= not (escaped or doubled)
            at += doubled
            continue
        if line[at] == " " and not quoted:
            words.append("")
        else:
            words[-1] += line[at]
        at += 1
    return words


def test_windows_gives_back_the_words(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    assert command_line(["--names", "Hi! $5"]) == '--names "Hi! $5"'
    assert as_a_windows_program_splits(through_the_command_prompt(command_line(WORDS))) == WORDS
