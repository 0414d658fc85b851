"""The `sapper` command: parse arguments, call down, print."""

import io
import os
import sys
from typing import Annotated

import typer

from sapper.cli import boards, bot, games, play, review, solve, stats
from sapper.cli.output import complain
from sapper.rules.errors import SapperError
from sapper.store.crash_log import log_crash
from sapper.store.home import Home
from sapper.version import __version__

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
app.command()(play.play)
app.command()(boards.generate)
app.command()(solve.solve)
app.command()(boards.info)
app.command()(games.convert)
app.command("import")(games.import_)
app.command()(stats.stats)
app.command()(review.review)
app.command()(bot.bot)

_OWN_OPTIONS = ("--help", "-h", "--version")


def _show_version(wanted: bool) -> None:
    if wanted:
        print(f"sapper {__version__}")
        raise typer.Exit


@app.callback(context_settings={"help_option_names": ["-h", "--help"]})
def _sapper(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version and exit.")
    ] = False,
) -> None:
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
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in _OWN_OPTIONS):
        arguments.insert(0, "play")
    try:
        try:
            app(arguments, prog_name="sapper")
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
