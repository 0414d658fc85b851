"""Where Sapper keeps things: the system's usual folders, or all under `SAPPER_HOME`."""

import os
from pathlib import Path
from typing import NamedTuple

import platformdirs


class Home(NamedTuple):
    """The paths of one player's files. Nothing is created until something is saved."""

    config: Path
    data: Path

    @classmethod
    def find(cls) -> "Home":
        """Locate the current user's home."""
        if override := os.environ.get("SAPPER_HOME"):
            folder = Path(os.path.expanduser(override))
            return cls(folder, folder)
        folders = platformdirs.PlatformDirs("sapper", appauthor=False)
        return cls(folders.user_config_path, folders.user_data_path)

    @property
    def settings(self) -> Path:
        """The settings file."""
        return self.config / "settings.ini"

    @property
    def history(self) -> Path:
        """The database of finished games and drills."""
        return self.data / "history.sqlite"

    @property
    def unfinished(self) -> Path:
        """The folder with a journal for each game in progress."""
        return self.data / "unfinished"

    @property
    def log(self) -> Path:
        """Where an unexpected error is written down."""
        return self.data / "errors.log"
