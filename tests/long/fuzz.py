"""Fuzz the parsers. With atheris installed: python -m tests.long.fuzz SECONDS [FOLDER_OF_SEEDS]"""

import sys
import tempfile
from contextlib import suppress
from pathlib import Path


def seeds():
    from tests.support.foreign_files import FILES, evf, evfs, mine_list, rawvf

    boards = {"a.mbf": b"\x08\x08\0\x0a" + mine_list(), "a.board": b"..*\n*..\n"}
    sets = {
        "a.evfs": evfs(evf(4), evf(3, mode=5)),
        "two.rawvf": rawvf() + b"Description:\nMode: NG\n" + rawvf().replace(b"Board:\n", b""),
    }
    return FILES | sets | boards | {"a.mine": b"3x2x1\nHFH\n111\n"}


def exercise(data, extension):
    """Anything may be refused, but only with a `SapperError`."""
    from sapper import SapperError
    from sapper.formats.codec import read_all

    try:
        documents = read_all(data, extension)
    except SapperError as error:
        assert "\n" not in str(error)
        return
    for document in documents:
        write_and_read(document)


def write_and_read(document):
    """What is written or stored comes back as the same game, and counts as it did."""
    from sapper import Replay, SapperError
    from sapper.app.standing import of_imported
    from sapper.formats.codec import WRITABLE, parse, serialise
    from sapper.store.packing import pack_header, pack_inputs, unpack

    for target in WRITABLE:
        written = None
        with suppress(SapperError):
            written = serialise(document, target)
        again = parse(written, target) if written else None
        if isinstance(again, Replay):
            assert again.figures == document.figures
            assert of_imported(again, own=True) is of_imported(document, own=True)
    if isinstance(document, Replay):
        assert unpack(pack_header(document), [pack_inputs(document.inputs)]) == document


if __name__ == "__main__":
    import atheris

    with atheris.instrument_imports(include=["sapper"]):
        from sapper.formats.codec import READABLE

    with tempfile.TemporaryDirectory() as corpus:
        for name, content in seeds().items():
            Path(corpus, name).write_bytes(content)
        limits = [f"-max_total_time={sys.argv[1]}", "-max_len=8000", "-timeout=10"]
        atheris.Setup(
            [sys.argv[0], corpus, *sys.argv[2:], *limits],
            lambda data: exercise(data, READABLE[len(data) % len(READABLE)]),
        )
        atheris.Fuzz()
