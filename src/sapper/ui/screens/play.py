"""The game itself."""

import os
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect

from sapper.desk import standing
from sapper.desk.buttons import ButtonMap
from sapper.desk.desk import Desk
from sapper.desk.helper import Helper
from sapper.desk.marks import Mark, add_marks
from sapper.desk.seat import Seat
from sapper.formats.document import Document
from sapper.play.inputs import Act
from sapper.play.mouse import Press
from sapper.play.session import pressed_cells
from sapper.rules.game import State
from sapper.rules.grid import Cell
from sapper.ui.actions import Action, Commands, Switch
from sapper.ui.board.view import Scene
from sapper.ui.frame import status
from sapper.ui.frame.board_screen import BoardScreen
from sapper.ui.frame.footer import Footer
from sapper.ui.frame.panel import Readout, mood
from sapper.ui.frame.screen import NEVER_MS
from sapper.ui.system.events import Phase, Pointer
from sapper.ui.system.sounds import Sound, Speaker
from sapper.ui.widgets.canvas import Canvas, Widget
from sapper.words import say

if TYPE_CHECKING:
    from sapper.desk.autoplay import Autoplay
    from sapper.desk.readings import Readings

_ENDINGS = {State.WON: Sound.WIN, State.LOST: Sound.LOSS}


@dataclass
class _Curtain(Widget):
    """It hides the board while the game is paused."""

    words: str

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        canvas.fill(canvas.theme.face, rect)
        canvas.text(self.words, rect, canvas.theme.ink, 22, bold=True, anchor="center")


class PlayScreen(BoardScreen):
    """It shows whichever game is in hand."""

    talks, least_width = False, 0

    def __init__(self, desk: Desk, seat: Seat, speaker: Speaker) -> None:
        helper = Helper(desk.jobs, lambda: seat.in_hand.game.position)
        super().__init__(desk.preferences.settings, seat.in_hand.game.grid, helper)
        self._desk, self._seat, self._speaker = desk, seat, speaker
        self._buttons = ButtonMap(self.settings)
        self._pressed_cell: Cell = (0, 0)
        self._clicked = False  # since the last tick
        self._bot: Autoplay | None = None
        self._readings: Readings | None = None
        self._showing, self._is_first_ever = False, not os.path.exists(desk.home.history)
        self._status: tuple[object, Footer] = (None, Footer())
        self._sit_down()

    def _sit_down(self) -> None:
        self.in_hand, self.game = self._seat.in_hand, self._seat.in_hand.game
        if self.game.grid != self.camera.grid:
            self.use_grid(self.game.grid)
        self.helper.stop()  # or the odds would make the next game assisted without being asked
        self._stop_bot()
        self._drop_readings()
        self._seen = (self.game.opened, self.game.flags, self.game.over)
        self.in_hand.set_showing(self._showing)
        if first := self.in_hand.live.setup.first:
            self.cursor, self.cursor_home = self.cursor and first, first
            self.camera.look_at(*first)

    def _drop_readings(self) -> None:
        if self._readings:
            self._readings.stop()
        self._readings = None

    def set_showing(self, showing: bool) -> None:
        """Run the clock only while the board can be seen."""
        self._showing = showing
        self._seat.in_hand.set_showing(showing)
        self._stop_bot()

    def document(self) -> Document:
        """Give the game so far; or, before it has begun, its board if it has one yet."""
        if self.game.state is not State.READY:
            return self.in_hand.snapshot()
        return self.in_hand.live.setup.board or self.game.position

    def tick(self) -> int:
        """Time a long press, move the bot, and drop help that the game has outrun."""
        if self.in_hand is not self._seat.in_hand:
            self._sit_down()
        in_hand, game, buttons = self.in_hand, self.game, self._buttons
        if buttons.long_press_at and self._desk.now() >= buttons.long_press_at:
            in_hand.feed_on(buttons.cancel() or Act.CANCEL, self._pressed_cell)
            in_hand.feed_on(Act.KEY_FLAG, self._pressed_cell)
        if self._bot:
            self._bot.tick()
            self.cursor, self._bot = self._bot.cell, None if self._bot.stopped else self._bot
            self.camera.reveal(self.cursor)
        if moved := self._seen != (game.opened, game.flags, game.over):
            self._after_a_move()
        if self.helper.odds_on and not game.over:
            self.helper.refresh_odds(game.opened, self.odds_view)
        wake_in = self._read_figures(moved=moved) if self.settings.figures_panel else NEVER_MS
        if self._bot or buttons.long_press_at:
            return 20
        if game.state is not State.PLAYING or not in_hand.running:
            return wake_in
        return min(wake_in, max(1, in_hand.save_in()), 1000 - in_hand.elapsed % 1000)

    def _after_a_move(self) -> None:
        game = self.game
        if self.settings.sound:
            move = Sound.FLAG if game.opened == self._seen[0] else Sound.OPEN
            self._speaker.play(_ENDINGS.get(game.state, move))
        self._seen = (game.opened, game.flags, game.over)
        self._is_first_ever = False
        self.helper.present()

    def _read_figures(self, *, moved: bool) -> int:
        clicked, self._clicked = self._clicked, False
        if not self._readings:
            from sapper.desk.readings import Readings

            self._readings = Readings(self._desk, self.in_hand)
        return self._readings.tick(busy=moved or clicked)

    def commands(self) -> Commands:
        """Offer what fits the state of the game."""
        in_hand, buttons = self.in_hand, self._buttons
        flag_mode = Switch(
            buttons.flag_mode, lambda: setattr(buttons, "flag_mode", not buttons.flag_mode)
        )
        commands = super().commands() | self.cursor_commands() | {Action.FLAG_MODE: flag_mode}
        if self.game.over:
            return commands
        pause = Switch(in_hand.paused, partial(self._pause, not in_hand.paused))
        if in_hand.paused:
            return commands | dict.fromkeys((Action.PAUSE, Action.OPEN, Action.NEXT), pause)
        helps = self.help_commands()
        return commands | {
            Action.HINT: partial(self._helped, helps[Action.HINT]),
            Action.ODDS: Switch(self.helper.odds_on, partial(self._helped, helps[Action.ODDS])),
            Action.BOT: Switch(bool(self._bot), self._stop_bot if self._bot else self._start_bot),
            Action.PAUSE: pause,
            Action.OPEN: partial(self._key_act, Act.KEY_OPEN),
            Action.FLAG: partial(self._key_act, Act.KEY_FLAG),
            Action.BACK: self.helper.present,
        }

    def _helped(self, command: Callable[[], object]) -> None:
        standing.note_help(self.in_hand.live)
        command()

    def _pause(self, paused: bool) -> None:
        self._feed(self._buttons.cancel())
        self.in_hand.set_paused(paused)

    def _start_bot(self) -> None:
        from sapper.desk.autoplay import Autoplay

        self._bot = Autoplay(self.in_hand, self._desk.jobs)

    def _stop_bot(self) -> None:
        if self._bot:
            self._bot.stop()
        self._bot = None

    def _key_act(self, act: Act) -> None:
        self._stop_bot()
        harmless = act is Act.KEY_OPEN and self.game.state is State.READY
        if cell := self.key_target() or (self.cursor if harmless else None):
            self.in_hand.feed_on(act, cell)

    def _feed(self, act: Act | None) -> None:
        if act and not self.in_hand.paused:
            self.in_hand.feed(act, self.camera.units_at(self.pointer))

    def on_board(self, event: Pointer) -> None:
        """Turn the pointer into inputs."""
        buttons, self._clicked = self._buttons, event.phase is not Phase.MOVE
        if event.phase is Phase.MOVE:
            if buttons.long_press_at and self.camera.cell_at(event.pos) != self._pressed_cell:
                buttons.long_press_at = None
            self._feed(Act.MOVE)
        elif event.phase is Phase.UP:
            self._feed(buttons.release(event.button))
        elif event.phase is Phase.CANCEL:
            self._feed(buttons.cancel())
        elif self.in_hand.paused:
            self._pause(False)
        else:
            self._stop_bot()
            self._pressed_cell = self.camera.cell_at(event.pos)
            on_open_cell = self.in_hand.session.is_open(self._pressed_cell)
            how = {"ctrl": event.ctrl, "shift": event.shift, "touch": event.touch}
            self._feed(
                buttons.press(event.button, self._desk.now(), **how, on_open_cell=on_open_cell)
            )

    def scene(self) -> Scene:
        """Show the game, with the pressed cells following the pointer."""
        session, marks, first = self.in_hand.session, self.marks(), self.in_hand.live.setup.first
        if (press := session.press) is not Press.NOTHING:
            under = self.camera.cell_at(self.pointer)
            add_marks(marks, pressed_cells(self.game, session.rules, press, under), Mark.PRESSED)
        if first and self.game.state is State.READY:
            add_marks(marks, [first], Mark.STAR)
        return Scene.of(self.game, marks, self.helper.chance)

    def across(self) -> Widget | None:
        """Hide the board while the game is paused."""
        return _Curtain(say("Paused")) if self.in_hand.paused else None

    def side(self) -> Widget | None:
        """Show the figures, if they are wanted."""
        if not (self.settings.figures_panel and self._readings):
            return None
        from sapper.ui.frame.figures_panel import FiguresPanel

        return FiguresPanel(self._readings.values)

    def readout(self) -> Readout:
        """Give the counters and the face's mood."""
        game, pressing = self.game, self.in_hand.session.press is not Press.NOTHING
        flags = (
            game.flags if self.settings.count_flags_placed else game.board.mine_count - game.flags
        )
        return Readout(flags, mood(game.state, pressing=pressing), self.in_hand.elapsed // 1000)

    def footer(self) -> Footer:
        """Show the result, the pause, a hint, or quietly what kind of game this is."""
        in_hand, game, settings = self.in_hand, self.game, self.settings
        if (slide := self.helper.slide) and not in_hand.paused:
            return self.slide_footer(slide)
        state = (
            in_hand,
            game.state,
            in_hand.paused,
            in_hand.figures,
            in_hand.added,
            in_hand.live.assisted,
        )
        options = (
            self.helper.odds_on,
            self._buttons.flag_mode,
            settings.flag_switch,
            settings.language,
            settings.keys,
        )
        if self._status[0] != (state, options):
            self._status, self.title = ((state, options), self._say_status()), status.title(in_hand)
        return self._status[1]

    def _say_status(self) -> Footer:
        in_hand, flag_mode = self.in_hand, self._buttons.flag_mode
        if self.game.over:
            return status.result(in_hand, self.keymap)
        if in_hand.paused:
            return status.paused(in_hand, self.keymap)
        return status.in_play(
            in_hand,
            self.keymap,
            odds=self.helper.odds_on,
            newcomer=self._is_first_ever,
            tap_flags=flag_mode if flag_mode or self.settings.flag_switch else None,
        )
