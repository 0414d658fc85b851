"""Import replays: what, whose they are, and how it went."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from sapper.desk.filing import Import
from sapper.store.disk import shown
from sapper.ui.actions import Action
from sapper.ui.frame.page import Page
from sapper.ui.system.dialogs import Purpose
from sapper.ui.widgets.button import Button
from sapper.ui.widgets.canvas import Tone, Widget
from sapper.ui.widgets.choices import Check
from sapper.ui.widgets.layout import Card, Column, Row, Tiling
from sapper.ui.widgets.meters import figure_card
from sapper.ui.widgets.text import Label, note
from sapper.words import say, say_n

_MOST_NAMED, _MOST_FAILURES = 4, 200


class ImportPage(Page):
    """`pick` asks for one more of `paths`. `start` is told if the games are the player's own."""

    width, height = 480, 380

    def __init__(
        self, paths: list[Path], pick: Callable[[Purpose], object], start: Callable[[bool], object]
    ) -> None:
        super().__init__()
        self.paths, self._pick, self._start = paths, pick, start
        self._own = False
        self._result: Import | None = None
        self.focus = 3 if paths else 0

    def finished(self, result: Import) -> None:
        """Show how it went."""
        self._result = result

    def heading(self) -> str:
        """Give the title."""
        return say("Import replays")

    def content(self) -> Widget:
        """Give the choices, or the outcome."""
        if result := self._result:
            cards = [
                figure_card(say("Imported"), f"{result.imported:,}", tone=Tone.GOOD),
                figure_card(say("Already there"), f"{result.duplicates:,}"),
                figure_card(
                    say("Failed"),
                    f"{len(result.failures):,}",
                    tone=Tone.BAD if result.failures else Tone.TEXT,
                ),
            ]
            return Column([Tiling(cards, 80), *map(note, result.failures[:_MOST_FAILURES])], gap=6)
        named = [Label(shown(path)) for path in self.paths[:_MOST_NAMED]]
        if (more := len(self.paths) - _MOST_NAMED) > 0:
            named.append(note(say_n("And {n:,} more file.", "And {n:,} more files.", more)))
        nothing = note(
            say(
                "Choose a folder, a zip or a replay from Arbiter, Viennasweeper, Clone or "
                "Metasweeper. You can also drop them on this window."
            )
        )
        pickers = [
            Button(say("Add a folder…"), partial(self._pick, Purpose.FOLDER)),
            Button(say("Add a zip or a file…"), partial(self._pick, Purpose.OPEN)),
        ]
        own = Check(
            say("These are my own games"),
            self._own,
            partial(setattr, self, "_own"),
            say("They then count in your records, on the dates that they were played."),
        )
        return Column([Card(Column(named or [nothing], gap=3)), Row(pickers), own], gap=12)

    def buttons(self) -> Sequence[Widget]:
        """Offer to start, or to see the games."""
        if self._result:
            return [Button(say("Statistics…"), Action.STATS), Button(say("Close"), Action.BACK)]
        start = partial(self._start, self._own) if self.paths else None
        return [Button(say("Import"), start, main=True), Button(say("Cancel"), Action.BACK)]
