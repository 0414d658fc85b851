"""The settings in use: changing them, saving them, and telling whoever cares."""

from collections.abc import Callable, Collection
from dataclasses import replace
from functools import partial
from typing import Any

from sapper.app.services.writer import BackgroundWriter
from sapper.store.settings import Settings, SettingsFile


class Preferences:
    """Holds the settings. Each of `listeners` is told the names of the settings that change."""

    def __init__(self, settings: Settings, writer: BackgroundWriter) -> None:
        self.settings = settings
        self._writer = writer
        self._file = SettingsFile(writer.home.settings, settings)
        self.listeners: list[Callable[[Collection[str]], object]] = []
        self._overridden: dict[str, Any] = {}  # the values that stay on disk

    def override(self, **values: object) -> None:
        """Use some values for this run only."""
        self._overridden |= {name: getattr(self.settings, name) for name in values}
        vars(self.settings).update(values)

    def change(self, **values: object) -> None:
        """Change some settings for good."""
        self.change_unsaved(**values)
        self.save()

    def save(self) -> None:
        """Write what has changed, without the values that are for this run only."""
        own_keys = dict(self.settings.keys)
        copy = replace(self.settings, **self._overridden, keys=own_keys)
        self._writer.queue_file_work(partial(self._file.save, copy))

    def change_unsaved(self, **values: object) -> None:
        """Change some settings that are still moving, such as a size. The next save takes them."""
        vars(self.settings).update(values)
        for name in values:
            self._overridden.pop(name, None)
        for listener in self.listeners:
            listener(values.keys())
