#!/usr/bin/env bash
# Run Sapper with Windows' own Python, under Wine, on x86-64 Linux.
#
#   scripts/wine.sh test [PYTEST ARGUMENTS]    run the tests
#   scripts/wine.sh download                   build the Windows download, and play it
#   scripts/wine.sh play                       play the one that was built last
#   scripts/wine.sh python [ARGUMENTS]         run anything else
#
# It needs wine, wine64, Xvfb, xdotool, xclip and micromamba, and the project's .venv. All that it sets up
# is in build/wine, or else in $SAPPER_WINE.
set -euo pipefail
cd "$(dirname "$0")/.."
folder=${SAPPER_WINE:-$PWD/build/wine}
python=$folder/python
packages=$python/Lib/site-packages

on_windows() { echo "Z:${1//\//\\}"; }

set_up() {
    rm -rf "$python"
    # Wine 8 lacks two calls that Python 3.12 makes.
    micromamba create -q -y -p "$python" --platform win-64 -c conda-forge python=3.11 >/dev/null
    rm -rf "${python:?}/lib" # Windows would take it for Lib
    # pip judges markers for Linux, so what only Windows needs has to be named.
    .venv/bin/pip install -q --upgrade --no-compile --target "$packages" --platform win_amd64 \
        --python-version 3.11 --only-binary :all: \
        ".[test,download]" colorama pefile pywin32 pywin32-ctypes
    rm -r "$packages/sapper" # the tests and the download take the source itself
    on_windows "$PWD/src" >"$packages/sapper.pth"
    cp pyproject.toml "$folder/"
}

cmp -s pyproject.toml "$folder/pyproject.toml" || set_up

export WINEPREFIX=$folder/prefix WINEDEBUG=-all,err-all LC_ALL=C.UTF-8
WINEPATH="$(on_windows "$python");$(on_windows "$python/Library/bin")"
export WINEPATH
export WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe=;ucrtbase=n,b"

rm -f "$folder/display"
Xvfb -displayfd 3 -screen 0 1366x768x24 -nolisten tcp -noreset 3>"$folder/display" 2>/dev/null &
server=$!
trap 'wineserver -k || true; kill $server' EXIT
until [ -s "$folder/display" ]; do kill -0 $server && sleep 0.1; done
DISPLAY=:$(cat "$folder/display")
export DISPLAY
[ -d "$WINEPREFIX" ] || { wineboot --init && wine winecfg -v win10; } >/dev/null 2>&1
# Windows has this C library, and Wine's own lacks calls that NumPy makes.
cp "$python/ucrtbase.dll" "$WINEPREFIX/drive_c/windows/system32/"

# Under Wine, Python cannot start unless its standard streams are pipes.
windows_python() { true | wine "$python/python.exe" "$@" 2>&1 | cat; }

play_download() { .venv/bin/python -m tests.long.download dist/sapper; }

case ${1:-} in
test) windows_python -m pytest "${@:2}" ;;
python) windows_python "${@:2}" ;;
download) windows_python -m scripts.download && play_download ;;
play) play_download ;;
*) sed -n '2,10s/^# \?//p' "$0" && exit 2 ;;
esac
