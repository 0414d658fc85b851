"""The settings file, as Sapper writes it and as people edit it."""

import sys

import pytest

from sapper.store.settings import Settings, load_settings, save_settings


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        ("Zoë", "cp1252"),
        ("Иван", "utf-8-sig"),
        ("Иван", "utf-16"),
        ("Иван", "utf-16-le"),
        ("Łukasz", "utf-16-be"),
    ],
)
def test_settings_in_another_encoding(home, name, encoding):
    home.config.mkdir()
    home.settings.write_bytes(f"sound = yes\r\nplayer = {name}\r\n".encode(encoding))
    assert load_settings(home.settings) == (Settings(sound=True, player=name), None)


def test_settings_that_sapper_wrote_do_not_load_chardet(home, monkeypatch):
    monkeypatch.setitem(sys.modules, "chardet", None)  # so that importing it fails
    save_settings(home.settings, Settings(player="Høie"))
    assert load_settings(home.settings) == (Settings(player="Høie"), None)
