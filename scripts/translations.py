"""Keep the catalogues in step with the code.

python -m scripts.translations          update each language's .po, and compile its .mo
python -m scripts.translations CODE     the same, after starting a catalogue for a new language
"""

import sys
from io import BytesIO
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from sapper import words

LOCALE = Path(words.FOLDER)
KEYWORDS = {"say": None, "phrase": None, "say_n": (1, 2)}


def template() -> Catalog:
    """Collect every text in the source."""
    catalogue = Catalog()
    for path, _, message, _, _ in extract_from_dir(LOCALE.parent, keywords=KEYWORDS):
        catalogue.add(message, locations=[(Path(path).as_posix(), None)])
    return catalogue


def source_of(code: str) -> Path:
    """Give the file that a translator edits."""
    return LOCALE / code / "LC_MESSAGES" / "sapper.po"


def read(code: str) -> Catalog:
    """Read a language's catalogue."""
    with source_of(code).open("rb") as file:
        return read_po(file, abort_invalid=True)


def compiled(catalogue: Catalog) -> bytes:
    """Give the file that the game reads."""
    out = BytesIO()
    write_mo(out, catalogue)
    return out.getvalue()


def update(code: str, texts: Catalog) -> None:
    """Add a language's missing texts, drop its dead ones, and compile it."""
    path = source_of(code)
    catalogue = read(code) if path.exists() else Catalog(code, project="Sapper", fuzzy=False)
    catalogue.update(texts, no_fuzzy_matching=True, update_creation_date=False)
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        write_po(file, catalogue, width=100, no_location=True, ignore_obsolete=True)
    path.with_suffix(".mo").write_bytes(compiled(read(code)))
    missing = sum(not all(m.string if m.pluralizable else [m.string]) for m in catalogue)
    print(f"{path}: {missing} texts to translate")


if __name__ == "__main__":
    texts = template()
    for code in sorted({*sys.argv[1:], *(path.name for path in LOCALE.glob("*/"))}):
        update(code, texts)
