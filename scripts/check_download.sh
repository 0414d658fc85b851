#!/usr/bin/env bash
# Try the Linux download with no Python on the path: scripts/check_download.sh dist/sapper/sapper
# It needs an X display and xdotool, as under xvfb-run.
set -euo pipefail
program=$(realpath "$1")
scratch=$(mktemp -d)
trap 'kill $(jobs -p) 2>/dev/null || true; wait; rm -rf "$scratch"' EXIT
cd "$scratch"
sapper=(env -i PATH="$scratch" HOME="$scratch" SAPPER_HOME="$scratch" LANGUAGE=de
    DISPLAY="$DISPLAY" XAUTHORITY="${XAUTHORITY:-}" "$program")

window_named() { timeout 30 xdotool search --sync --onlyvisible --name "$1"; }

"${sapper[@]}" bot --level beginner --games 200 --jobs 2 --json | grep '"games": 200'

printf '%s\n' '*........' ......... ......... ......... ......... ......... > one.board
"${sapper[@]}" play one.board &
window=$(window_named '^Sapper - ')
sleep 1
xdotool mousemove --window "$window" 170 250 click 1
window_named gewonnen > /dev/null
sleep 1
"${sapper[@]}" convert one.board one.mine
"${sapper[@]}" solve one.mine > /dev/null
echo "The download ran the bot on two cores, and won a game in a German window."
