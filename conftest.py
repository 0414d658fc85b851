"""Keep every test, and every example in the docs, away from the real player's files."""

from pathlib import Path

import pytest

from sapper.store.home import Home


@pytest.fixture(autouse=True)
def home(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> Home:
    """Give each test an empty home of its own."""
    monkeypatch.setenv("SAPPER_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("USERPROFILE", str(tmp_path))
    return Home.find()
