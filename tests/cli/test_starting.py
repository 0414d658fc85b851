"""How the program meets its system: wildcards, closed pipes, and a start from an icon."""

import errno
import subprocess
import sys

import pytest

import sapper
from sapper.cli import window
from tests.support.samples import lost, won


@pytest.mark.skipif(sys.platform != "win32", reason="other systems' shells expand wildcards")
def test_wildcards_are_expanded(run, tmp_path):
    sapper.save(won(), tmp_path / "won.evf")
    sapper.save(lost(), tmp_path / "other.rawvf")
    assert sorted(record["file"] for record in run("info *.evf --json")) == ["lost.evf", "won.evf"]


def test_a_reader_that_stops_early_is_no_error(home):
    command = [sys.executable, "-m", "sapper", "generate", "--count", "1000000"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as child:
        child.stdout.readline()
        child.stdout.close()
        assert child.stderr.read() == b""
    assert not home.log.exists()


@pytest.mark.parametrize(("file_name", "is_logged"), [("", False), (", 'a file'", True)])
def test_an_invalid_argument_on_a_pipe_is_a_closed_pipe(home, file_name, is_logged):
    script = (
        "from sapper import cli\n"
        f"def run(): raise OSError({errno.EINVAL}, 'Invalid argument'{file_name})\n"
        "cli.run = run\n"
        "cli.main()"
    )
    subprocess.run([sys.executable, "-c", script], capture_output=True, check=False)
    assert home.log.exists() == is_logged


@pytest.mark.parametrize(
    ("arguments", "words"),
    [(["bad.evf"], "bad.evf: cannot read it"), (["--no-such"], "No such option")],
)
def test_the_window_program_shows_any_refusal_in_a_box(monkeypatch, tmp_path, arguments, words):
    (tmp_path / "bad.evf").write_bytes(b"\4\0\1")
    boxes = []
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "argv", ["sapper-window", *arguments])
    monkeypatch.setattr(window, "show_failure", boxes.append)
    with pytest.raises(SystemExit) as stop:
        window.main()
    [message] = boxes
    assert (stop.value.code, words in message) == (2, True)
