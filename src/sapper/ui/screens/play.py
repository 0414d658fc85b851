"""The game itself."""

import os
from collections.abc import Callable, Collection
from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect

from sapper.app import standing
from sapper.app.playing.switcher import GameSwitcher
from sapper.app.services.services import NEVER_MS, Services
from sapper.app.studying.hints_and_odds import HintsAndOdds
from sapper.app.studying.marks import Mark, add_marks
from sapper.formats.document import Document
from sapper.play.inputs import InputKind
from sapper.play.mouse import Press
from sapper.play.session import pressed_cells
from sapper.rules.game import State
from sapper.rules.grid import Cell
from sapper.ui.actions import Action, Commands, Switch
from sapper.ui.art.seven_segment import DASHES
from sapper.ui.board.scene import Scene
from sapper.ui.frame.board_screen import BoardScreen
from sapper.ui.frame.footer import Footer
from sapper.ui.frame.panel import PanelValues, mood
from sapper.ui.frame.status import Status
from sapper.ui.system.events import Phase, Pointer
from sapper.ui.system.sounds import Sound, Speaker
from sapper.ui.widgets.canvas import Canvas, Widget
from sapper.words import say

if TYPE_CHECKING:
    from sapper.app.playing.autoplay import Autoplay
    from sapper.app.playing.live_figures import LiveFigures
    from sapper.ui.frame.figures_panel import FiguresPanel

_ENDINGS = {State.WON: Sound.WIN, State.LOST: Sound.LOSS}
_BUSY_MS = 20


class _Curtain(Widget):
    """It hides the board while the game is paused."""

    words: str

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        canvas.fill(canvas.theme.face, rect)
        canvas.text(self.words, rect, canvas.theme.ink, 22, bold=True, anchor="center")


class PlayScreen(BoardScreen):
    """It shows whichever game is in hand."""

    has_tall_footer = False
    least_width = 0

    def __init__(self, services: Services, switcher: GameSwitcher, speaker: Speaker) -> None:
        hints = HintsAndOdds(services.jobs, lambda: switcher.current.game.position)
        super().__init__(services.preferences.settings, switcher.current.game.grid, hints)
        self._services = services
        self._switcher = switcher
        self._speaker = speaker
        self._status = Status(self.settings, newcomer=not os.path.exists(services.home.history))
        self._showing = False
        self._pressed_cell: Cell = (0, 0)
        self._clicked = False  # since the last tick
        self._bot: Autoplay | None = None
        self._figures: FiguresPanel | None = None
        self._show_current_game()
        services.preferences.listeners.append(self._follow_settings)

    def _follow_settings(self, changed: Collection[str]) -> None:
        if "language" in changed:
            self.hints.present()

    def _show_current_game(self) -> None:
        self.current, self.game = self._switcher.current, self._switcher.current.game
        if self.game.grid != self.camera.grid:
            self.use_grid(self.game.grid)
        self.hints.stop()  # or the odds would make the next game assisted without being asked
        self._stop_bot()
        self._live_figures: LiveFigures | None = None
        self._seen = (self.game.opened, self.game.flags, self.game.over)
        self.current.set_showing(self._showing)
        if first := self.current.live.setup.first:
            self.aim.cursor = self.aim.cursor and first
            self.aim.home = first
            self.camera.look_at(*first)
        if clicks := self.current.session.clicks:  # it goes on from where it was left
            self.camera.reveal(clicks[-1].cell)

    def set_showing(self, showing: bool) -> None:
        """Run the clock only while the board can be seen."""
        self._showing = showing
        self._switcher.current.set_showing(showing)
        self._stop_bot()

    def document(self) -> Document:
        """Give the game so far; or, before it has begun, its board if it has one yet."""
        if self.game.state is not State.READY:
            return self.current.snapshot()
        return self.current.live.setup.board or self.game.position

    # What the player does

    def on_board(self, event: Pointer) -> None:
        """Turn the pointer into inputs."""
        self._clicked = event.phase is not Phase.MOVE
        if event.phase is not Phase.DOWN:
            if self.buttons.long_press_at and self.aim.under_pointer != self._pressed_cell:
                self.buttons.long_press_at = None
            self._feed(self.input_kind_of(event))
        elif self.current.paused:
            self._pause(False)
        else:
            self._stop_bot()
            self._pressed_cell = self.aim.under_pointer
            on_open_cell = self.current.session.is_open(self._pressed_cell)
            self._feed(self.input_kind_of(event, self._services.now(), on_open_cell=on_open_cell))

    def _feed(self, kind: InputKind | None) -> None:
        if kind and not self.current.paused:
            self.current.feed(kind, self.camera.units_at(self.aim.pointer))

    def commands(self) -> Commands:
        """Offer what fits the state of the game."""
        paused = self.current.paused
        commands = super().commands()
        commands[Action.FLAG_MODE] = Switch(self.buttons.flag_mode, self.buttons.toggle_flag_mode)
        if self.game.over:
            return commands
        pause = Switch(paused, partial(self._pause, not paused))
        if paused:
            return commands | dict.fromkeys((Action.PAUSE, Action.OPEN, Action.NEXT), pause)
        odds = partial(self._helped, self.hints.toggle_odds)
        return commands | {
            Action.HINT: partial(self._helped, self.hint),
            Action.ODDS: Switch(self.hints.odds_on, odds),
            Action.BOT: Switch(bool(self._bot), self._stop_bot if self._bot else self._start_bot),
            Action.PAUSE: pause,
            Action.OPEN: partial(self._press_key, InputKind.KEY_OPEN),
            Action.FLAG: partial(self._press_key, InputKind.KEY_FLAG),
            Action.BACK: self.hints.present,
        }

    def _press_key(self, kind: InputKind) -> None:
        self._stop_bot()
        harmless = kind is InputKind.KEY_OPEN and self.game.state is State.READY
        if cell := self.aim.key_target() or (self.aim.cursor if harmless else None):
            self.current.feed_on(kind, cell)

    def _helped(self, command: Callable[[], object]) -> None:
        standing.note_help(self.current.live)
        command()

    def _pause(self, paused: bool) -> None:
        self._feed(self.buttons.cancel())
        self.current.set_paused(paused)

    def _start_bot(self) -> None:
        from sapper.app.playing.autoplay import Autoplay

        self._bot = Autoplay(self.current, self._services.jobs)

    def _stop_bot(self) -> None:
        if self._bot:
            self._bot.stop()
        self._bot = None

    # What time does

    def tick(self) -> int:
        """Time a long press, move the bot, and drop help that the game has outrun."""
        if self.current is not self._switcher.current:
            self._show_current_game()
        current = self.current
        game = self.game
        buttons = self.buttons
        if buttons.long_press_at and self._services.now() >= buttons.long_press_at:
            current.feed_on(buttons.cancel() or InputKind.CANCEL, self._pressed_cell)
            current.feed_on(InputKind.KEY_FLAG, self._pressed_cell)
        if bot := self._bot:
            bot.tick()
            self._bot = None if bot.stopped else bot
            self.aim.cursor = bot.cell
            self.camera.reveal(bot.cell)
        if moved := self._seen != (game.opened, game.flags, game.over):
            self._after_a_move()
        if self.hints.odds_on and not game.over:
            self.hints.refresh_odds(game.opened, self.odds_view)
        wake_in = self._read_figures(moved=moved) if self.settings.figures_panel else NEVER_MS
        return _BUSY_MS if self._bot or buttons.long_press_at else min(wake_in, current.wake_in())

    def _after_a_move(self) -> None:
        game = self.game
        if self.settings.sound:
            move = Sound.FLAG if game.opened == self._seen[0] else Sound.OPEN
            self._speaker.play(_ENDINGS.get(game.state, move))
        self._seen = (game.opened, game.flags, game.over)
        self._status.newcomer = False
        self.hints.present()

    def _read_figures(self, *, moved: bool) -> int:
        clicked = self._clicked
        self._clicked = False
        if not self._live_figures:
            from sapper.app.playing.live_figures import LiveFigures

            self._live_figures = LiveFigures(self._services.now, self.current)
        wake_in = self._live_figures.tick(busy=moved or clicked)
        if not self._figures or self._figures.values != self._live_figures.values:
            from sapper.ui.frame.figures_panel import FiguresPanel

            self._figures = FiguresPanel(self._live_figures.values)
        return wake_in

    # What there is to see

    def scene(self) -> Scene:
        """Show the game, with the pressed cells following the pointer."""
        session = self.current.session
        marks = self.marks()
        if (press := session.press) is not Press.NOTHING:
            pressed = pressed_cells(self.game, session.rules, press, self.aim.under_pointer)
            add_marks(marks, pressed, Mark.PRESSED)
        if (first := self.current.live.setup.first) and self.game.state is State.READY:
            add_marks(marks, [first], Mark.STAR)
        curtain = _Curtain(say("Paused")) if self.current.paused else None
        return Scene.of(self.game, self.settings, marks, self.hints.chance, curtain)

    def side(self) -> Widget | None:
        """Show the figures, if they are wanted."""
        return self._figures if self.settings.figures_panel else None

    def panel_values(self) -> PanelValues:
        """Give the counters and the face's mood."""
        game = self.game
        pressing = self.current.session.press is not Press.NOTHING
        left = game.board.mine_count - game.flags
        flags = game.flags if self.settings.count_flags_placed else left
        seconds = DASHES if self.current.hides_time else self.current.elapsed // 1000
        return PanelValues(flags, mood(game.state, pressing=pressing), seconds)

    def footer(self) -> Footer:
        """Show a hint, or else how the game stands."""
        status = self._status
        slide = self.hints.slide
        status.follow(
            self.current,
            odds=self.hints.odds_on,
            flag_mode=self.buttons.flag_mode,
            has_other=bool(self._switcher.set_aside),
        )
        self.title = status.title
        return self.slide_footer(slide) if slide and not self.current.paused else status.footer
