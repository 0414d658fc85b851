"""Notices and progress, laid over the bottom of the window without stopping the game."""

from pygame import Rect

from sapper.app.services.jobs import Job
from sapper.ui.widgets.canvas import Canvas, PlacedWidget, Tone, Widget
from sapper.ui.widgets.text import Label
from sapper.words import say

_SWEEP_MS = 1500
_MARGIN = 8


class Banner(Widget):
    """A message, and the part of the progress bar to fill, if there is one."""

    text: str
    bar: tuple[float, float] | None = None

    @classmethod
    def of(cls, job: Job, now: int) -> "Banner":
        """Show a job. One that cannot tell how far it has come gets a moving block."""
        sweep = (now - job.began) // 100 * 100 % _SWEEP_MS / _SWEEP_MS * 0.85
        bar = (sweep, sweep + 0.15) if job.token.progress is None else (0.0, job.token.progress)
        return cls(say("{work}… Esc cancels.", work=job.label), bar)

    def placed(self, canvas: Canvas) -> PlacedWidget:
        """Put it along the bottom."""
        window = canvas.surface.get_rect()
        margins = 2 * canvas.px(_MARGIN)
        height = Label(self.text).measure(canvas, window.width - margins)[1] + margins
        return window.move_to(height=min(height, window.height), bottom=window.bottom), self

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        """Draw the message and the bar."""
        canvas.fill(canvas.theme.accent, rect)
        Label(self.text, Tone.ON_ACCENT).draw(canvas, canvas.inset(rect, _MARGIN))
        if self.bar:
            start, stop = (share * rect.width for share in self.bar)
            bar = Rect(start, rect.bottom - canvas.px(5), stop - start, canvas.px(3))
            canvas.fill(canvas.theme.on_accent, bar)
