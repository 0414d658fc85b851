"""Build the download that needs no Python, for this system: python -m scripts.download

It writes dist/sapper, and an archive of it. `scripts/check_download.sh` tries the Linux one.
"""

import platform
import shutil
import sys
from pathlib import Path

import PyInstaller.__main__

from sapper import __version__
from sapper.ui.art.app_icon import icon_png

ROOT = Path(__file__).parents[1]
BUILD = ROOT / "build"
DIST = ROOT / "dist"
# Windows gives a program either a console or none, so it gets one program of each kind.
SPEC = """
from PyInstaller.utils.hooks import collect_data_files, collect_submodules
found = Analysis(
    [{start!r}],
    datas=collect_data_files("sapper", includes=["**/*.mo", "**/*.npz"])
    + collect_data_files("chardet"),
    hiddenimports=collect_submodules("sapper") + collect_submodules("chardet"),
    excludes=["setuptools", "pkg_resources", "pytest", "mypy", "IPython"],
)
code = PYZ(found.pure)
programs = [
    EXE(code, found.scripts, exclude_binaries=True, name=name, console=console, icon={icon!r})
    for name, console in {programs!r}
]
folder = COLLECT(*programs, found.binaries, found.datas, name="sapper")
if {bundle!r}:
    BUNDLE(folder, name="Sapper.app", icon={icon!r}, version={version!r})
"""


def main() -> None:
    """Build, and pack."""
    BUILD.mkdir(exist_ok=True)
    (BUILD / "icon.png").write_bytes(icon_png(256))
    (BUILD / "start.py").write_text("from sapper.cli import main\nmain()\n")
    is_mac = sys.platform == "darwin"
    programs = [("sapper", not is_mac)]
    if sys.platform == "win32":
        programs.append(("sapper-window", False))
    spec = SPEC.format(
        start=str(BUILD / "start.py"),
        icon=None if sys.platform == "linux" else str(BUILD / "icon.png"),
        programs=programs,
        bundle=is_mac,
        version=__version__,
    )
    (BUILD / "sapper.spec").write_text(spec, encoding="utf-8")
    paths = ["--distpath", str(DIST), "--workpath", str(BUILD)]
    PyInstaller.__main__.run(
        [str(BUILD / "sapper.spec"), "--noconfirm", "--log-level=WARN", *paths]
    )
    name = f"sapper-{__version__}-{platform.system()}-{platform.machine()}".lower()
    kind = "zip" if sys.platform == "win32" else "gztar"
    print(shutil.make_archive(str(DIST / name), kind, DIST, "Sapper.app" if is_mac else "sapper"))


if __name__ == "__main__":
    main()
