"""The entry point: it loads only the command that was asked for, and turns errors into exits."""

import io
import sys
from collections.abc import Sequence

from cutgen.base.errors import CutgenError
from cutgen.cli.console import clear_progress, exit_code, report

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
        _run(words)
    except CutgenError as error:
        report(error)
        sys.exit(exit_code(error))
    except KeyboardInterrupt:
        sys.exit(130)
    except BrokenPipeError:  # As in `cutgen check folder | head`.
        sys.stdout = io.StringIO()
        sys.exit(1)
    finally:
        clear_progress()


def _run(words: list[str]) -> None:
    if words[:1] == ["check"]:
        # Typer takes longer to build a command than a small puzzle takes from start to finish.
        from cutgen.cli.verdicts import plain_request, run_check

        if request := plain_request(words[1:]):
            sys.exit(run_check(request))
    from cutgen.cli.application import application

    wanted = [name for name in COMMANDS if [name] == words[:1]] or COMMANDS
    application(wanted)(words, prog_name="cutgen")
