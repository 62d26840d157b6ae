from typing import NamedTuple

import pytest

from cutgen.cli.main import main

pytest_plugins = ["tests.browser"]


class Run(NamedTuple):
    code: int
    out: str
    err: str


@pytest.fixture
def cli(capsys, monkeypatch, tmp_path):
    """Run the command line in this process, inside the test's own folder."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        with pytest.raises(SystemExit) as stop:
            main([str(argument) for argument in arguments])
        return Run(stop.value.code, *capsys.readouterr())

    return run
