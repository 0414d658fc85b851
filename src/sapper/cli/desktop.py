"""`sapper desktop`: a menu entry, an icon and file types on Linux."""

import sys

import click

from sapper.errors import SapperError
from sapper.store import desktop_entry


@click.command()
@click.option("--remove", is_flag=True, help="Take them out again.")
def desktop(remove: bool) -> None:
    """Add Sapper to the Linux desktop's menu, so that a double click opens a replay."""
    if sys.platform in ("win32", "darwin"):
        raise SapperError("this is for Linux desktops; here, use Open With on a replay")
    if remove:
        desktop_entry.remove()
        click.echo("Sapper is out of the desktop's menu.")
        return
    from sapper.ui.art.app_icon import icon_png  # it loads pygame

    for path in desktop_entry.install(icon_png(desktop_entry.ICON_SIZE)):
        click.echo(f"Wrote {path}")
