"""The game itself."""

from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING

import pygame

from sapper.coach.summary import results
from sapper.dealing.dealer import Mode
from sapper.formats.codec import Document
from sapper.play.inputs import Act, Input
from sapper.play.live import LiveGame
from sapper.play.mouse import Press
from sapper.play.replay import Origin
from sapper.play.session import pressed_cells
from sapper.rules.game import State
from sapper.rules.grid import Cell
from sapper.rules.position import Position
from sapper.store.keeper import KeptGame
from sapper.ui import play_footer
from sapper.ui.art.face import Face
from sapper.ui.art.marks import Mark
from sapper.ui.autoplay import Autoplay
from sapper.ui.board_view import Scene, add_marks
from sapper.ui.buttons import Buttons
from sapper.ui.canvas import TITLE, Button, Canvas
from sapper.ui.footer import Footer
from sapper.ui.panel import Readout
from sapper.ui.rows import Item, Words
from sapper.ui.screens.board_screen import BoardScreen
from sapper.ui.screens.page import Message
from sapper.ui.screens.screen import A_LONG_TIME_MS, Commands
from sapper.ui.table import Table

if TYPE_CHECKING:
    from sapper.ui.app import App

FACES = {State.WON: Face.COOL, State.LOST: Face.DEAD}


class PlayScreen(BoardScreen):
    """Always at the bottom of the stack. Each new game gets a new `Table`."""

    def __init__(self, app: "App", kept: KeptGame) -> None:
        super().__init__(app, kept.live.setup.level.grid)
        self.buttons = Buttons(app.settings)
        self._face_held = self._showing = False
        self._pressed_cell: Cell = (0, 0)
        self._seat(kept)

    def _seat(self, kept: KeptGame) -> None:
        self.table = Table(self.app, kept, self._no_board_found)
        self.game = self.table.game
        self.app.stale = True
        self.paused = self._resumed = self.game.state is State.PLAYING
        self._bot: Autoplay | None = None
        self.cursor_home = kept.live.setup.first
        self._seen = (self.game.opened, self.game.flags)
        self.table.set_running(self._showing and not self.paused)

    def start(self, live: LiveGame) -> None:
        """Leave the present game for another."""
        self.let_go()
        self.table.leave(keep=False)
        BoardScreen.close(self)
        if live.setup.level.grid != self.camera.grid:
            self.use_grid(live.setup.level.grid)
        self.helper.odds_on = False  # or the next game would count as assisted without being asked
        kept = self.app.keeper.keep(live)
        kept.clock_ms = live.session.inputs[-1].time if live.session.inputs else 0
        self._seat(kept)
        self.set_paused(False)
        if live.setup.first:
            self.cursor = self.cursor and live.setup.first
            self.camera.look_at(*live.setup.first)

    @property
    def title(self) -> str:
        """Name the level, and the result once there is one."""
        title = f"Sapper - {self.table.live.setup.level.title}"
        if self.game.over:
            return f"{title} - {self.game.state}"
        return f"{title} - paused" if self.paused else title

    def position(self) -> Position:
        """Give what the player sees."""
        return self.game.position

    def document(self) -> Document:
        """Give the game so far, or just the screen if no mines have been laid."""
        if self.game.state is State.READY and not self.table.live.setup.board:
            return self.position()
        return self.table.replay or self.table.live.replay(self.app.settings.player)

    def commands(self) -> Commands:
        """Offer what fits the state of the game."""
        table = self.table
        commands = (
            super().commands() | self.cursor_commands() | {"flag_mode": self._toggle_flag_mode}
        )
        if self.game.state is not State.READY:
            commands["again"] = self._again
        if self.game.over:
            commands["review"] = lambda: self._watch(at_loss=False)
            if table.figures:
                rows = [Item(*fact) for fact in results(table.figures)]
                commands["results"] = lambda: self.app.show(Message(self.app, "Results", [*rows]))
            if self.game.state is State.LOST:
                commands["why"] = lambda: self._watch(at_loss=True)
        elif self.paused:
            commands["pause"] = commands["open"] = commands["next"] = lambda: self.set_paused(False)
        else:
            commands |= {
                name: self._assisted(command) for name, command in self.help_commands().items()
            }
            commands["bot"] = self._assisted(self._toggle_bot)
            commands["pause"] = lambda: self.set_paused(True)
            commands["open"] = lambda: self._key_act(Act.KEY_OPEN)
            commands["flag"] = lambda: self._key_act(Act.KEY_FLAG)
        return commands

    def ticked(self) -> set[str]:
        """Tick the switches that are on."""
        switches = {"pause": self.paused, "bot": self._bot, "flag_mode": self.buttons.flag_mode}
        return super().ticked() | {name for name, is_on in switches.items() if is_on}

    def _assisted(self, command: Callable[[], object]) -> Callable[[], object]:
        def run() -> None:
            self.table.live.assisted = True
            command()

        return run

    def _again(self) -> None:
        live = self.table.live
        first = live.first_cell if live.setup.mode is Mode.NO_GUESS else None
        setup = replace(
            live.setup, rules=self.app.settings.rules, board=self.game.board, first=first
        )
        self.start(LiveGame(replace(setup, origin=Origin.REPEATED)))

    def _watch(self, *, at_loss: bool) -> None:
        from sapper.ui.screens.viewer import ViewerScreen

        self.table.after_frame()
        if replay := self.table.replay:
            self.app.show(ViewerScreen(self.app, replay, at_loss=at_loss))

    def _toggle_flag_mode(self) -> None:
        self.buttons.flag_mode = not self.buttons.flag_mode

    def _toggle_bot(self) -> None:
        if self._bot:
            self._bot.stop()
        self._bot = None if self._bot else Autoplay(self.table)

    def _stop_bot(self) -> None:
        if self._bot:
            self._toggle_bot()

    def _no_board_found(self, reason: str) -> None:
        """Never hand over an unproven board unasked."""
        self._stop_bot()
        setup = self.table.live.setup
        click = self.table.live.held
        self.start(LiveGame(replace(setup, seed=None)))

        def ordinary() -> None:
            self.app.back()
            self.start(LiveGame(replace(setup, mode=Mode.CLASSIC)))
            if click:
                self.table.feed(Act.KEY_OPEN, click[0][2:])

        buttons = [
            Button("Try again", self.app.back),
            Button("Ordinary board", ordinary),
            Button("Custom…", self.app.shell.commands["custom"]),
        ]
        words = Words(f"Sapper cannot promise a game without guessing: {reason}.")
        self.app.show(Message(self.app, "No such board found", [words], buttons), keep=1)

    def set_paused(self, paused: bool) -> None:
        """Stop the clock and hide the board, or carry on."""
        self.let_go()
        self._stop_bot()
        self.app.stale |= paused != self.paused
        self.paused, self._resumed = paused, False
        self.table.set_running(self._showing and not paused)

    def set_showing(self, showing: bool) -> None:
        """Run the clock only while the board can be seen."""
        self._showing = showing
        if not showing:
            self._stop_bot()
        self.table.set_running(showing and not self.paused)

    def _key_act(self, act: Act) -> None:
        self._stop_bot()
        harmless = act is Act.KEY_OPEN and self.game.state is State.READY
        if cell := self.key_target() or (self.cursor if harmless else None):
            self.table.feed(act, Input.on(0, act, cell)[2:])

    def on_board(self, event: pygame.event.Event) -> None:
        """Work the panel, and turn everything else into inputs."""
        place = self.camera.units_at(event.pos)
        act: Act | None = Act.MOVE
        if event.type == pygame.MOUSEBUTTONDOWN:
            act = self._press(event)
        elif event.type == pygame.MOUSEBUTTONUP:
            act = self.buttons.release(event.button)
            if self._face_held and self.panel.face.collidepoint(event.pos):
                self.app.run("new")
            self._face_held = False
        elif self.buttons.long_press_at and self.camera.cell_at(event.pos) != self._pressed_cell:
            self.buttons.long_press_at = None
        if act and not self.paused:
            self.table.feed(act, place)

    def _press(self, event: pygame.event.Event) -> Act | None:
        if not self.buttons.any_held:
            if self.panel.face.collidepoint(event.pos):
                self._face_held = True
            elif self.panel.flag_counter.collidepoint(event.pos):
                self.app.run("flag_count")
            in_frame = self.panel.area.collidepoint(event.pos)
            if not in_frame or self.panel.rect.collidepoint(event.pos):
                return None
        if self.paused:
            self.set_paused(False)
            return None
        self._stop_bot()
        self._pressed_cell = self.camera.cell_at(event.pos)
        on_open_cell = self.table.session.is_open(self._pressed_cell)
        return self.buttons.press(event, self.app.now(), on_open_cell=on_open_cell)

    def let_go(self) -> None:
        """Cancel any press, so that no cell stays down."""
        super().let_go()
        if self.buttons.any_held:
            self.table.feed(Act.CANCEL, self.camera.units_at(self.app.pointer))
        self.buttons.cancel()
        self._face_held = False

    def tick(self) -> None:
        """Time a long press, move the bot, and drop help that the game has outrun."""
        if self.buttons.long_press_at and self.app.now() >= self.buttons.long_press_at:
            self.let_go()
            self.table.feed(Act.KEY_FLAG, Input.on(0, Act.KEY_FLAG, self._pressed_cell)[2:])
        if self._bot and (self._bot.stopped or self.game.over):
            self._stop_bot()
        elif self._bot:
            self._bot.tick()
            self.cursor = self._bot.cell
            self.camera.reveal(self.cursor)
        self._catch_up()

    def _catch_up(self) -> None:
        if self._seen != (now := (self.game.opened, self.game.flags)) or self.game.over:
            self._seen = now
            self.helper.present([])
        if not self.game.over:
            self.helper.refresh_odds(self.game.opened)

    def wake_in(self) -> int:
        """Wake for the clock's next second, a save, the bot or a long press."""
        if self._bot or self.buttons.long_press_at:
            return 20
        if self.game.state is not State.PLAYING or self.paused or not self._showing:
            return A_LONG_TIME_MS
        return min(self.table.save_in(), 1000 - self.table.session.elapsed(self.table.time) % 1000)

    def after_frame(self) -> None:
        """Save, now that the player has seen the click's result."""
        self.table.after_frame()

    def close(self) -> None:
        """Keep an unfinished game for the next start."""
        super().close()
        self.table.leave(keep=True)

    def scene(self) -> Scene:
        """Show the game, with the pressed cells following the pointer."""
        session, marks = self.table.session, self.marks()
        if session.press is not Press.NOTHING:
            under = self.camera.cell_at(self.app.pointer)
            pressed = pressed_cells(self.game, session.rules, session.press, under)
            add_marks(marks, pressed, Mark.PRESSED)
        if self.game.state is State.READY and self.table.live.setup.first:
            add_marks(marks, [self.table.live.setup.first], Mark.STAR)
        return Scene.of(self.game, marks, self.helper.odds)

    def paint_board(self, canvas: Canvas, *, full: bool) -> list[pygame.Rect]:
        """Hide the board while the game is paused."""
        if not self.paused:
            return super().paint_board(canvas, full=full)
        if full:
            canvas.surface.fill(canvas.theme.face, self.camera.view)
            canvas.text(
                "Paused", self.camera.view, canvas.theme.ink, TITLE + 5, bold=True, anchor="center"
            )
        return []

    def readout(self) -> Readout:
        """Give the counters and the face's mood."""
        game, session = self.game, self.table.session
        mood = Face.SMILING if session.press is Press.NOTHING else Face.ANXIOUS
        face = FACES.get(game.state, mood)
        if self._face_held and self.panel.face.collidepoint(self.app.pointer):
            face = Face.PRESSED
        mines_left = game.board.mine_count - game.flags
        flags = game.flags if self.app.settings.count_flags_placed else mines_left
        return Readout(flags, face, session.elapsed(self.table.time) // 1000)

    def footer(self) -> Footer:
        """Show the result, the pause, a hint, or quietly what kind of game this is."""
        if self.game.over:
            return play_footer.result(self.table)
        if self.paused:
            return play_footer.pause(self.table, resumed=self._resumed)
        if slide := self.helper.slide:
            return Footer(text=slide.text)
        return play_footer.status(
            self.table, odds=self.helper.odds_on, flag_mode=self.buttons.flag_mode
        )
