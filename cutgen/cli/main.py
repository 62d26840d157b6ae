"""The entry point: it loads only the command that was asked for, and turns errors into exits."""

import io
import sys
from collections.abc import Sequence
from importlib import import_module

import typer

from cutgen.base.errors import CutgenError
from cutgen.cli.console import exit_code, report

# Each is a module here, with either a function of its own name or a Typer `app` of subcommands.
COMMANDS = (
    "demo",
    "make",
    "preflight",
    "ruma",
    "genres",
    "check",
    "explain",
    "convert",
    "generate",
    "booklet",
    "recipe",
    "serve",
)


def main(arguments: Sequence[str] | None = None) -> None:
    words = list(sys.argv[1:] if arguments is None else arguments)
    for stream in (sys.stdout, sys.stderr):
        # A redirected Windows console may lack a title's characters.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        _application([name for name in COMMANDS if [name] == words[:1]] or COMMANDS)(
            words, prog_name="cutgen"
        )
    except CutgenError as error:
        report(error)
        sys.exit(exit_code(error))


def _application(commands: Sequence[str]) -> typer.Typer:
    app = typer.Typer(
        add_completion=False,
        no_args_is_help=True,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    app.callback()(_cutgen)
    for name in commands:
        module = import_module(f"cutgen.cli.{name}")
        if hasattr(module, "app"):
            app.add_typer(module.app, name=name)
        else:
            app.command(name)(getattr(module, name))
    return app


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"cutgen {version('cutgen')}")
        raise typer.Exit


def _cutgen(
    version: bool = typer.Option(
        False, "--version", callback=_show_version, is_eager=True, help="Show the version."
    ),
) -> None:
    """Laser files, scroll-saw patterns and print-and-play booklets for proven puzzles."""
