"""Fuzz the parsers. With atheris installed: python -m tests.long.fuzz SECONDS [FOLDER_OF_SEEDS]"""

import sys
import tempfile
from contextlib import suppress
from pathlib import Path


def seeds():
    from tests.support.foreign_files import FILES, mine_list

    boards = {"a.mbf": b"\x08\x08\0\x0a" + mine_list(), "a.board": b"..*\n*..\n"}
    return FILES | boards | {"a.mine": b"3x2x1\nHFH\n111\n"}


def exercise(data, extension):
    """Anything may be refused, but only with a `SapperError`."""
    from sapper import Replay, SapperError
    from sapper.formats.codec import WRITABLE, parse, serialise
    from sapper.store.packing import pack_header, pack_inputs, unpack

    try:
        document = parse(data, extension)
    except SapperError as error:
        assert "\n" not in str(error)
        return
    for target in WRITABLE:
        written = None
        with suppress(SapperError):
            written = serialise(document, target)
        if written:
            again = parse(written, target)
            assert not isinstance(again, Replay) or again.figures == document.figures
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
