"""Small files in the formats that Sapper only reads, built here from the formats' descriptions.

Each holds the same game on an 8x8 board: open a corner, flag a mine, chord, and open the rest.
"""

import struct
from math import cos, sin, sqrt

MINES = [(x, 0) for x in (0, 1, 2, 3, 4, 5, 7)] + [(0, 1), (1, 1), (2, 1)]
ROWS = ["".join("*" if (x, y) in MINES else "." for x in range(8)) for y in range(8)]
FIGURES = {
    "won": True,
    "time_ms": 1500,
    "bbbv": 2,
    "bbbv_solved": 2,
    "left": 2,
    "right": 1,
    "chords": 1,
}
# Time, event, x and y in pixels. The chord on the 2 at (6, 1) lacks a flag, so it does nothing.
EVENTS = [
    (0, "lc", 120, 120),
    (0, "lr", 120, 120),
    (200, "mv", 117, 113),
    (400, "rc", 120, 8),
    (600, "mv", 104, 24),
    (700, "lc", 104, 24),
    (800, "lr", 104, 24),
    (900, "rr", 104, 24),
    (1400, "lc", 104, 8),
    (1500, "lr", 104, 8),
]
STAMP = b"1700000000000000"
CODES = {"mv": 1, "lc": 2, "lr": 3, "rc": 4, "rr": 5}


def mine_list(origin=0, swap=False):
    return b"".join(
        bytes((y + origin, x + origin) if swap else (x + origin, y + origin)) for x, y in MINES
    )


def avf(name=b"Tester", freesweeper=False, options=0):
    codes = {"mv": 1, "lc": 3, "lr": 5, "rc": 9, "rr": 17}
    summary = b"[0|3.9.2025.17:00:08:6660|3.17:00:14:081|B2T2.50]"
    data = bytes([0 if freesweeper else 52, 9, options, 9, 9, 3]) + mine_list(1, swap=True)
    data += b"[\x03\x7f" + bytes([len(summary)]) + summary + b"noise"
    for time, event, x, y in EVENTS:
        data += bytes([codes[event], 0, time // 1000 + 1, x, time % 1000 // 10, 0, 0, y])
    data += bytes(8) + b"cs=" + bytes(len(EVENTS) + 1) * freesweeper + b"7" * 17
    return data + b"RealTime: 1.50\rSkin: 3.1\r" + name + b"\rMinesweeper Arbiter 0.52.3. Copyright"


def rmv(version, name=b"Tester", preflags=(), utf8=None, mode=0, level=0, ending=16):
    square, (left, top) = (16, (12, 56)) if version == 1 else (32, (0, 0))
    video = b""
    for time, event, x, y in EVENTS[1:]:
        if version == 2 and time == 200:
            video += bytes([28, 200, (-6 & 15) << 4 | (-8 & 15)])
        else:
            place = x * square // 16 + left, y * square // 16 + top
            video += struct.pack(">BIhh", CODES[event], time << 8, *place) + bytes([9, 1, 1])
    video += bytes([ending]) + (1500).to_bytes(3)
    player = b"\0\1" + bytes([len(name)]) + name
    board = struct.pack(">IBBH", 1_700_000_000, 8, 8, 10) + mine_list()
    flags = len(preflags).to_bytes(2) + b"".join(map(bytes, preflags)) if preflags else b""
    options = bytes([0, 0, mode, level] + [2, 0, square] * (version == 2))
    if utf8 is not None:  # the fifth property of version 1
        options += bytes([utf8])
    parts = [b"Vienna", player, board, flags, options]
    parts = [b"\n3BV:2#\n", *parts] if version == 1 else [*parts, bytes(2)]
    sizes = struct.pack(">I6HIH", 0, *map(len, parts), len(video), 4)
    return (
        b"*rmv"
        + version.to_bytes(2)
        + bytes(2 * (version == 2))
        + sizes
        + b"".join(parts)
        + video
        + b"sign"
    )


def evf(version, name=b"Tester", declared=None, mode=0, program=b"Meta", summary=0x80, stamp=STAMP):
    """With `declared`, the name of an encoding, version 4 is marked as transcoded."""
    bitmap = int("".join(ROWS).replace(".", "0").replace("*", "1"), 2).to_bytes(8)
    if declared is not None:
        summary |= 0x08
    data = (
        bytes([version, summary])
        + bytes(version >= 3)
        + struct.pack(">BBHBHH", 8, 8, 10, 16, mode, 2)
    )
    codes = [
        {400: 11, 700: 9, 1400: 10, 1500: 10}.get(time, CODES[event])
        for time, event, _, _ in EVENTS
    ]
    if version < 4:
        strings = [program, name, b"", b"", stamp, b"0", b"XX"] + [b"id"] * (version >= 2)
        data += (1500).to_bytes(3) + b"\0".join(strings) + b"\0" + bitmap
        for code, (time, _, x, y) in zip(codes, EVENTS, strict=True):
            data += struct.pack(">IHH", code << 24 | time, x, y)
        return data + b"\0" + b"s" * 32
    data += struct.pack(">I2sQQ", 1500, b"XX", 0, 0) + program + b"\0"
    if declared is not None:
        data += b"Transcoder\0" + declared + b"\0"
    data += name + b"\0\0\0" + b"\0\2id" + bitmap
    data += b"\0\1speed\0"
    before = (0, "", 0, 0)
    for code, now in zip(codes, EVENTS, strict=True):
        data += struct.pack(
            ">BHBBhh", 255, now[0] - before[0], code, 0, now[2] - before[2], now[3] - before[3]
        )
        data += bytes([101, 0, 1, 1]) + b"\xc8\0\x27\x10" + bytes(8) + b"\xc9\0\x27\x10text\0"
        before = now
    return data + bytes([82, 0, 0, 0, 0])


def evfs(*games):
    units = [b"game\0" + len(game).to_bytes(4) + game + b"c" * 32 for game in games]
    return b"\0\0\x20" + b"".join(units)


def _samples(events):
    held = set()
    for time, event, x, y in events:
        held = held | {event[0]} if event[1] == "c" else held - {event[0]}
        yield time, "l" in held, "r" in held, x, y


def mvf(year, name=b"Tester", key=1234, mode=1, events=EVENTS):
    wide = year in (2006, 2007)
    banner = (
        (b"\x11Minesweeper Clone".ljust(27) + str(year)[-1].encode()).ljust(53)
        + b"\x04"
        + str(year).encode()
    )
    data = banner.ljust(71 if wide else 74) + struct.pack(">BBHBBB", 5, 6, year, 7, 8, 9)
    stated = bytes([1, mode]) + (events[-1][0].to_bytes(3) + bytes(1) if wide else bytes(14))
    data += stated + b"\x08\x08\0\x0a" + mine_list(1) + bytes([len(name)]) + name
    root = sqrt(key)
    far = sqrt(key + 1000)
    waves = [cos(sqrt(root + 1000) + 1000), sin(sqrt(far)), cos(sqrt(root + 1000))]
    waves += [sin(sqrt(root) + 1000), cos(sqrt(far + 1000))] + [sin(sqrt(far + 1000))] * wide
    digits = "".join(f"{abs(wave) * 1e8:08.0f}" for wave in waves)
    places = [at for digit in "0123456789" for at, found in enumerate(digits) if found == digit]
    data += key.to_bytes(2) + len(events).to_bytes(3)
    for time, left, right, x, y in _samples(events):
        if wide:
            bits = time << 25 | x + 32 << 14 | y + 32 << 3
        else:
            bits = time // 1000 << 28 | time % 1000 // 10 << 21 | x << 12 | y << 3
        bits |= left << 2 | right
        data += sum(1 << at for bit, at in enumerate(places) if bits >> bit & 1).to_bytes(
            len(waves), "little"
        )
    return data


def beta_mvf(version, name=b"Tester", events=EVENTS):
    data = b"\x08\x08\0\x0a" + mine_list() + bytes(2)
    for time, left, right, x, y in _samples(events):
        data += struct.pack(">BBBHHB", time // 1000, time % 1000 // 10, left | right << 2, x, y, 0)
    ending = {
        96: name.ljust(100) + b"\0" + b"c" * 20 + b"\0",
        76: name.ljust(100) + b"1" * 10,
        75: b"1" * 10,
    }
    return data + b"\0\1\x32" + ending[version]


def rawvf():
    events = [
        f"{time / 1000:.2f} {event} {x // 16 + 1} {y // 16 + 1} ({x} {y})"
        for time, event, x, y in EVENTS
    ]
    header = [
        "RawVF_Version: Rev2",
        "Player: Tester",
        "Width: 8",
        "Height: 8",
        "Mines: 10",
        "Status: won",
    ]
    body = ["Board:", *(row.replace(".", "0") for row in ROWS), "Events:", "0.00 start"]
    return "\n".join(
        [*header, *body, *events[:2], "number0 8 8", *events[2:], "1.50 won", ""]
    ).encode()


FILES = {
    "arbiter.avf": avf(),
    "freesweeper.avf": avf(freesweeper=True),
    "game.rawvf": rawvf(),
    **{f"v{version}.rmv": rmv(version) for version in (1, 2)},
    **{f"v{version}.evf": evf(version) for version in range(5)},
    **{f"{year}.mvf": mvf(year) for year in (2005, 2006, 2007)},
    "stripped.mvf": bytes(7) + mvf(2005)[74:],
    **{f"0.{version}.mvf": beta_mvf(version) for version in (96, 76, 75)},
}
