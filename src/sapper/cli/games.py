"""`sapper convert` and `sapper import`."""

import os
from pathlib import Path
from typing import Annotated

import typer

from sapper.cli import options
from sapper.cli.output import complain, print_json, with_progress
from sapper.rules.errors import SapperError
from sapper.store.files import replay_files, save, shown
from sapper.store.home import Home
from sapper.store.importing import Importer


def convert(
    source: Annotated[str, typer.Argument(metavar="IN", help="A board, position or replay.")],
    target: Annotated[
        Path, typer.Argument(metavar="OUT", help="Ends in .evf, .rawvf, .mbf, .board or .mine.")
    ],
    force: Annotated[bool, typer.Option("--force", help="Overwrite OUT if it exists.")] = False,
) -> None:
    """Write a file in the format that OUT's extension names."""
    document = options.read_source(source)
    if os.path.lexists(target) and not force:
        raise SapperError(f"{shown(target)} exists; add --force to overwrite it")
    save(document, target)


def import_(
    paths: Annotated[
        list[Path], typer.Argument(metavar="PATH...", help="Replays, or folders of them.")
    ],
    as_json: options.JsonOption = False,
) -> None:
    """Add replays to your history.

    Duplicates are skipped. A bad file is reported and the rest go in; the status is then 2.
    """
    importer, files = Importer(Home.find().history), list(replay_files(paths))
    try:
        for path in with_progress(files, len(files), "Importing"):
            importer.add(path)
    finally:
        for failure in importer.failures:
            complain(failure)
    if as_json:
        counts = {"imported": importer.imported, "duplicates": importer.duplicates}
        print_json(counts | {"failed": len(importer.failures)})
    else:
        print(importer)
    if importer.failures:
        raise typer.Exit(2)
