"""The `sapper` command: parse arguments, call down, print."""

import io
import os
import sys
from pkgutil import resolve_name

import click

from sapper.cli.output import complain
from sapper.rules.errors import SapperError
from sapper.store.crash_log import log_crash
from sapper.store.home import Home
from sapper.version import __version__

_COMMANDS = {
    "play": "play:play",
    "generate": "boards:generate",
    "solve": "solve:solve",
    "info": "boards:info",
    "convert": "games:convert",
    "import": "games:import_",
    "stats": "stats:stats",
    "review": "review:review",
    "bot": "bot:bot",
}
_OWN_OPTIONS = ("--help", "-h", "--version")


class _Commands(click.Group):
    """Imports only the command that is asked for, so that the window opens sooner."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return resolve_name(f"sapper.cli.{_COMMANDS[cmd_name]}") if cmd_name in _COMMANDS else None


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, message="sapper %(version)s")
def _sapper() -> None:
    """Classic Minesweeper, with an exact solver, replays and a coach.

    With no command, it opens the window. Cells are X,Y from 0,0 at the top left. Wherever a FILE
    is read, game:last or game:NUMBER names a game in your history.
    """


def main() -> None:
    """Run the command line. Bad input exits with status 2 and one line, never a traceback."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # a name may not fit the terminal's encoding
    arguments = sys.argv[1:]
    first = arguments[0] if arguments else "-"
    if first not in (*_COMMANDS, *_OWN_OPTIONS) and (first[:1] == "-" or os.path.isfile(first)):
        arguments.insert(0, "play")
    try:
        try:
            _sapper(arguments, prog_name="sapper")
        finally:
            sys.stdout.flush()
    except SapperError as error:
        complain(str(error))
        sys.exit(2)
    except BrokenPipeError:  # whoever reads the output has seen enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except Exception as error:
        complain("; ".join([log_crash(Home.find(), error), *getattr(error, "__notes__", ())]))
        sys.exit(1)
