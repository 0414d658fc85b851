"""`sapper convert` and `sapper import`."""

import os
from pathlib import Path

import click

from sapper.cli import options
from sapper.cli.output import complain, print_json, with_progress
from sapper.rules.errors import SapperError
from sapper.store.files import replay_files, save, shown
from sapper.store.home import Home
from sapper.store.importing import Importer


@click.command()
@click.argument("source", metavar="IN")
@click.argument("target", metavar="OUT", type=Path)
@click.option("--force", is_flag=True, help="Overwrite OUT if it exists.")
def convert(source: str, target: Path, force: bool) -> None:
    """Write a file in the format that OUT's extension names.

    That is one of .evf, .rawvf, .mbf, .board and .mine.
    """
    document = options.read_source(source)
    if os.path.lexists(target) and not force:
        raise SapperError(f"{shown(target)} exists; add --force to overwrite it")
    save(document, target)


@click.command("import")
@click.argument("paths", metavar="PATH...", nargs=-1, required=True, type=Path)
@options.json_flag
def import_(paths: tuple[Path, ...], as_json: bool) -> None:
    """Add replays, or folders of them, to your history.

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
        raise SystemExit(2)
