"""Find a board in a picture from the period of its edges, before looking at any cell.

A board is the largest patch of straight edges that repeat at one distance both across and down.
Text repeats only down the page, and a photograph not at all.
"""

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from sapper.formats.picture.pixels import Floats, Lattice, Mask, tiles

SMALLEST_CELL, LARGEST_CELL = 9, 260  # pixels
FEWEST_CELLS, MOST_CELLS = 4, 120  # along a side
_BAND = 6  # pixels along an edge for each sample of it
_FAINT, _CLEAR = 1.0, 3.0  # steps in brightness: all above the second count the same
_PERIODS_TRIED = 7
_SLACKS = (0.06, 0.02, 0.01, 0.01, 0.01)  # how far each fit may move the period
_LEAST_SHOWN = 0.35  # of a cell that the picture's edge cuts
_WORKING_PIXELS = 4_500_000


def find_board(image: Image.Image) -> Lattice | None:
    """Give the lattice with the most cells, if there is any."""
    grey = image.convert("L")
    if image.width * image.height > _WORKING_PIXELS and (half := _search(grey.reduce(2))):
        left, top, width, height, columns, rows = half
        if width > 1.3 * SMALLEST_CELL:
            return Lattice(2 * left, 2 * top, 2 * width, 2 * height, columns, rows)
    return _search(grey)


def _search(grey: Image.Image) -> Lattice | None:
    if min(grey.size) < FEWEST_CELLS * SMALLEST_CELL:
        return None
    across = _edges(grey)
    down = _edges(grey.transpose(Image.Transpose.TRANSPOSE))
    found: list[Lattice] = []
    for period in _periods(_near_crossings(across, down), _near_crossings(down, across)):
        multiples = [period / known.cell_width for known in found]
        if any(abs(times - k) < 0.03 * k for times in multiples for k in range(1, 7)):
            continue
        patch = _patch(across, down, period)
        if patch and (board := _settled(grey, across, down, period, patch)):
            found.append(board)
    return max(found, key=lambda board: board.columns * board.rows, default=None)


def _settled(
    grey: Image.Image, across: Floats, down: Floats, period: float, patch: tuple[range, range]
) -> Lattice | None:
    """Fit a lattice to a patch and trim it, and again on the result, until it stops growing."""
    size = None
    for slack in _SLACKS:
        periods = period * np.linspace(1 - slack, 1 + slack, 121)
        board = _trimmed(grey, _fitted(across, down, periods, *patch))
        if not board or size == (board.columns, board.rows):
            break
        size = (board.columns, board.rows)
        period = board.cell_width
        patch = _inside(board)
    return board


def _inside(board: Lattice) -> tuple[range, range]:
    """Give the pixels of a board less its outer cells, where its frame cannot pull a fit aside."""
    left, top, width, height, columns, rows = board
    return (
        range(max(0, int(left + 0.6 * width)), int(left + (columns - 0.6) * width)),
        range(max(0, int(top + 0.6 * height)), int(top + (rows - 0.6) * height)),
    )


def _edges(grey: Image.Image) -> Floats:
    """Measure upright edges from 0 to 1, for each band of rows. Edge x is left of pixel x."""
    pairs = np.asarray(grey.reduce((1, 2)), np.int16)[: grey.height // _BAND * 3]
    steps = np.abs(np.diff(pairs, axis=1, prepend=pairs[:, :1]))
    steps = np.minimum(np.minimum(steps[::3], steps[1::3]), steps[2::3])
    steps[1:] = np.minimum(steps[1:], steps[:-1])  # a letter's stroke ends within two bands
    steps -= np.minimum(np.roll(steps, 4, 1), np.roll(steps, -4, 1))  # a slope is no edge
    edges: Floats = np.clip((steps.astype(np.float32) - _FAINT) / (_CLEAR - _FAINT), 0, 1)
    return edges


def _near_crossings(edges: Floats, others: Floats) -> Floats:
    """Keep the edges that have one of the other direction nearby. A window's frame has none."""
    rows = len(edges)
    columns = len(others)
    coarse = others[:, : rows * _BAND].reshape(columns, rows, _BAND).sum(axis=2).T
    wide = np.pad(coarse > 0.5, 2)
    tall = np.any([wide[n : n + rows] for n in range(5)], axis=0)
    near = np.any([tall[:, n : n + columns] for n in range(5)], axis=0)
    kept: Floats = edges[:, : columns * _BAND] * near.repeat(_BAND, axis=1)
    return kept


def _periods(across: Floats, down: Floats) -> list[float]:
    """List the distances at which edges repeat best in both directions."""
    longest = min(LARGEST_CELL, min(across.shape[1], down.shape[1]) // FEWEST_CELLS)

    def repeats(edges: Floats) -> Floats:
        sample = edges[:: max(1, len(edges) // 170)]
        spectrum = np.fft.rfft(sample, 1 << (edges.shape[1] + 2 * longest).bit_length())
        by_lag = np.fft.irfft((spectrum.real**2 + spectrum.imag**2).sum(axis=0))

        def peak(lag: int, slack: int, n: int) -> float:
            nearby = by_lag[lag - n // 3 : lag + n // 3 + 1]
            return float(by_lag[lag - slack : lag + slack + 1].max() - nearby.sum() / len(nearby))

        lags = range(SMALLEST_CELL - 1, longest + 2)  # two window frames repeat once, not twice
        return np.array([min(peak(n, 0, n), 2 * peak(2 * n, 1, n)) for n in lags], np.float32)

    score = np.sqrt(repeats(across).clip(0) * repeats(down).clip(0))

    def stands_out(n: int) -> bool:
        """A bevel's two edges give a true peak a lesser one on each side."""
        reach = (n + SMALLEST_CELL) // 5
        return bool(0 < score[n] == score[max(0, n - reach) : n + 1 + reach].max())

    peaks = list(filter(stands_out, range(1, len(score) - 1)))
    peaks.sort(key=lambda n: -score[n] / n**0.3)  # a period's multiples score as well as it does
    return sorted(
        SMALLEST_CELL - 1 + n + float((score[n + 1] - score[n - 1]) / score[n - 1 : n + 2].sum())
        for n in peaks[:_PERIODS_TRIED]
    )


def _patch(across: Floats, down: Floats, period: float) -> tuple[range, range] | None:
    """Find roughly where edges repeat at a period in both directions, as pixels across and down."""
    columns, rows = int(across.shape[1] / period), int(down.shape[1] / period)

    def repeating(edges: Floats, size: tuple[int, int]) -> Floats:
        lag = round(period)
        half = round(period / 2)
        wide = np.maximum(edges, np.maximum(np.roll(edges, 1, 1), np.roll(edges, -1, 1)))
        again = edges * np.roll(wide, lag, 1) * np.roll(wide, -lag, 1)
        again *= 1.1 - np.roll(edges, half, 1) * np.roll(edges, -half, 1)
        box = (0, 0, size[0] * period, min(len(edges), size[1] * period / _BAND))
        means = Image.fromarray(again * period).resize(size, Image.Resampling.BOX, box)
        return np.asarray(means)

    both = np.minimum(repeating(across, (columns, rows)), repeating(down, (rows, columns)).T)
    block = _best_block(np.where(both > 0.35, 1.0, -1.0).astype(np.float32))
    if min(map(len, block)) < 2:
        return None
    xs, ys = (range(int(span.start * period), int(span.stop * period)) for span in block)
    return xs, ys


def _best_block(votes: Floats) -> tuple[range, range]:
    """Find the rectangle with the highest sum, as its columns and its rows."""
    sums = np.pad(votes.cumsum(0).cumsum(1), ((1, 0), (1, 0)))
    best = 0.0
    block = (range(0), range(0))
    for top in range(len(votes)):
        strips = sums[top + 1 :] - sums[top]
        gains = strips - np.minimum.accumulate(strips, axis=1)
        extra, right = divmod(int(gains.argmax()), gains.shape[1])
        if gains[extra, right] > best:
            left = right - int(strips[extra, right::-1].argmin())
            best = gains[extra, right]
            block = (range(left, right), range(top, top + extra + 1))
    return block


def _fitted(
    across: Floats, down: Floats, periods: NDArray[np.float64], xs: range, ys: range
) -> Lattice:
    """Lay a lattice exactly on the lines in a patch, and let it reach well past the patch."""
    profiles = [  # cubed, because a line runs the whole way and a digit's stroke does not
        edges[other.start // _BAND : other.stop // _BAND + 1, along.start : along.stop].mean(0) ** 3
        for edges, along, other in ((across, xs, ys), (down, ys, xs))
    ]
    fits = [_fit_of(periods, profile) for profile in profiles]
    nearly_square = np.abs(periods / periods[(fits[0] + fits[1]).argmax()] - 1) < 0.004
    width, height = (float(periods[(fit * nearly_square).argmax()]) for fit in fits)
    x, y = xs.start + _phase(profiles[0], width), ys.start + _phase(profiles[1], height)
    columns, rows = _reach(x, width, xs, across.shape[1]), _reach(y, height, ys, down.shape[1])
    return Lattice(x, y, width, height, 0, 0).part(columns, rows)


def _fit_of(periods: NDArray[np.float64], profile: Floats) -> Floats:
    """Score each period by the strength of its first harmonics in a profile."""
    angles = (2 * np.pi * np.arange(len(profile)) / periods[:, None]).astype(np.float32)
    waves = np.cos(angles) + 1j * np.sin(angles)
    level = profile - profile.mean()
    squared = waves * waves
    fit: Floats = np.abs(np.stack([waves, squared, squared * waves]) @ level).sum(axis=0)
    return fit


def _phase(profile: Floats, period: float) -> float:
    """Find the middle of the cluster of edges that a line, a gap or two bevels make."""
    phases = np.linspace(0, period, 96, endpoint=False)
    apart = (np.arange(len(profile)) - phases[:, None] + period / 2) % period - period / 2
    return float(phases[(np.exp(-((apart / (0.16 * period)) ** 2)) @ profile).argmax()])


def _reach(line: float, period: float, patch: range, size: int) -> range:
    """Number the cells, from that line, that are near the patch and inside the picture."""
    spare = 3 * period + len(patch) / 2
    low = max(patch.start - spare, (_LEAST_SHOWN - 1) * period)
    high = min(patch.stop + spare, size + (1 - _LEAST_SHOWN) * period)
    return range(int(np.ceil((low - line) / period)), int((high - line) // period))


def _trimmed(grey: Image.Image, rough: Lattice) -> Lattice | None:
    """Keep the rows and columns whose cells have lines between them."""
    _, _, width, _, columns, rows = rough
    if min(columns, rows) < FEWEST_CELLS or max(columns, rows) > 2 * MOST_CELLS:
        return None
    cells = tiles(grey, rough, min(max(16, round(width)), 40))[..., 0]
    upright = _lines(cells)
    level = _lines(cells.transpose(1, 0, 3, 2)).T
    crossings = upright[:-1].astype(np.float32) + upright[1:] + level[:, :-1] + level[:, 1:]
    xs, ys = _best_block(np.where(crossings == 4, 1.0, -1.2).astype(np.float32))
    if min(len(xs), len(ys)) < FEWEST_CELLS - 1:
        return None
    ys = _grown(range(ys.start, ys.stop + 1), upright[:, xs].mean(axis=1) > 0.7)
    xs = _grown(range(xs.start, xs.stop + 1), level[ys[:-1]].mean(axis=0) > 0.7)
    if max(len(xs), len(ys)) > MOST_CELLS:
        return None
    return rough.part(xs, ys)


def _lines(cells: Floats) -> Mask:
    """Tell, for each two cells side by side, whether a straight line runs between them."""
    n = round(cells.shape[2] / 5.5)
    seam = np.concatenate([cells[:, :-1, n:-n, -n:], cells[:, 1:, n:-n, :n]], axis=3)
    steps = seam[..., 2:] - seam[..., :-2]
    strength = np.abs(steps.mean(axis=2))
    strength -= strength.min(axis=2, keepdims=True)
    straight: Mask = ((strength > 1.8) & (strength > 2 * steps.std(axis=2))).any(axis=2)
    return straight


def _grown(span: range, good: Mask) -> range:
    start, stop = span.start, span.stop
    while start > 0 and good[start - 1]:
        start -= 1
    while stop < len(good) and good[stop]:
        stop += 1
    return range(start, stop)
