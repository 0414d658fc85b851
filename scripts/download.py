"""Build the download that needs no Python, for this system: python -m scripts.download

It writes dist/sapper, and an archive of it. `tests/long/download.py` plays it.
"""

import platform
import shutil
import sys
from pathlib import Path

import PyInstaller.__main__

from sapper import __version__

ROOT = Path(__file__).parents[1]
DIST = ROOT / "dist"
READ_ME = """\
Sapper {version}

To play, start {window}.

{console} is the same program for a terminal, and "{console} --help" lists its commands.
"{console} desktop" puts Sapper in your menu, and lets a double click open a replay.
Keep the folder _internal beside the two programs.
"""


def main() -> None:
    """Build, and pack."""
    paths = ["--distpath", str(DIST), "--workpath", str(ROOT / "build" / "download")]
    spec = str(ROOT / "scripts" / "sapper.spec")
    PyInstaller.__main__.run([spec, "--noconfirm", "--clean", "--log-level=ERROR", *paths])

    ending = ".exe" if sys.platform == "win32" else ""
    words = READ_ME.format(
        version=__version__, window=f"sapper-window{ending}", console=f"sapper{ending}"
    )
    (DIST / "sapper" / "READ ME.txt").write_text(words)
    shutil.copyfile(ROOT / "LICENSE", DIST / "sapper" / "LICENSE.txt")

    name = f"sapper-{__version__}-{platform.system()}-{platform.machine()}".lower()
    kind = "zip" if sys.platform == "win32" else "gztar"
    folder = "Sapper.app" if sys.platform == "darwin" else "sapper"
    archive = Path(shutil.make_archive(str(DIST / name), kind, DIST, folder))
    print(f"{archive.name}: {archive.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
