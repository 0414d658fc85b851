"""The ways to a finished game: its replay, its report, its results, and the statistics."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from sapper.coach.mistakes import puzzle_for
from sapper.coach.moves import Move
from sapper.desk import library
from sapper.desk.debrief import Debrief
from sapper.desk.filing import export
from sapper.desk.playback import Playback
from sapper.play.replay import Replay
from sapper.store.disk import shown
from sapper.store.history import Entry, read_replay
from sapper.store.selection import Selection
from sapper.store.tallies import Category
from sapper.ui.actions import Action, Commands
from sapper.ui.routes import practice
from sapper.ui.routes.choosing import choose
from sapper.ui.routes.way import Way
from sapper.ui.screens.report import ReportPage
from sapper.ui.screens.results.page import ResultsPage
from sapper.ui.screens.stats.page import StatsPage
from sapper.ui.screens.viewer import ViewerScreen
from sapper.ui.system.dialogs import Purpose
from sapper.words import say, say_n


def debrief_of(way: Way, replay: Replay) -> Debrief:
    """Start looking at a recorded game."""
    way.seat.note_outside(replay)
    return Debrief(way.desk, replay)


def _just_played(way: Way) -> Debrief:
    return Debrief(way.desk, way.seat.in_hand.snapshot())


def watch(way: Way, debrief: Debrief, move: Move | None = None) -> Playback:
    """Open the viewer, at a move if one is given."""
    playback = Playback(way.desk.jobs, debrief)
    if move:
        playback.show_move(move)

    def play_on() -> None:
        way.play(way.seat.taken_over(debrief.replay, debrief.timeline.inputs_for(playback.clicks)))

    links: Commands = {
        Action.PLAY_ON: play_on,
        Action.REVIEW: partial(_report, way, debrief),
        Action.RESULTS: partial(_results, way, debrief),
    }
    way.stack.push(
        ViewerScreen(way.desk.preferences.settings, playback, links, partial(_drill, way, debrief))
    )
    return playback


def _drill(way: Way, debrief: Debrief, move: Move) -> None:
    if review := debrief.review:
        way.stack.after(
            say("Making a drill"),
            partial(puzzle_for, review, move),
            partial(practice.drill_now, way),
        )


def _report(way: Way, debrief: Debrief) -> None:
    show, drill = partial(watch, way, debrief), partial(_drill, way, debrief)
    way.stack.push(ReportPage(debrief, show, drill, partial(_results, way, debrief)))


def _results(way: Way, debrief: Debrief) -> None:
    way.stack.push(
        ResultsPage(debrief, partial(practice.drill_pattern, way), partial(_report, way, debrief))
    )


def _stats(way: Way) -> None:
    def read(
        category: Category | None,
        selection: Selection,
        page: int,
        done: Callable[[library.Statistics], object],
    ) -> None:
        work = library.reading(way.desk, partial(library.statistics, category, selection, page))
        way.stack.after(say("Reading the history"), work, done)

    def open_game(entry: Entry) -> None:
        work = library.reading(way.desk, lambda db: read_replay(db, entry.id))
        way.stack.after(say("Loading"), work, lambda replay: watch(way, debrief_of(way, replay)))

    def opened(found: library.Statistics) -> None:
        way.stack.visit(StatsPage(found, read, open_game, partial(_export, way)))

    read(None, Selection(), 0, opened)


def _export(way: Way, selection: Selection) -> None:
    def write(folder: Path) -> None:
        def work() -> tuple[int, list[str]]:
            games = library.reading(way.desk, selection.games)()
            return len(games), export(way.desk.home.history, games, folder)

        def done(result: tuple[int, list[str]]) -> None:
            count, failures = result
            words = say_n(
                "Saved {n:,} replay in {folder}.",
                "Saved {n:,} replays in {folder}.",
                count - len(failures),
                folder=shown(folder),
            )
            if failures:
                words += " " + say_n(
                    "{n:,} could not be written: {cause}",
                    "{n:,} could not be written. The first: {cause}",
                    len(failures),
                    cause=failures[0],
                )
            way.desk.notices.post(words)

        way.desk.jobs.start(say("Saving"), work, done)

    choose(way, Purpose.FOLDER, say("Export as EVF files"), write)


ROUTES: dict[Action, Callable[[Way], object]] = {
    Action.WATCH: lambda way: watch(way, _just_played(way)),
    Action.WHY: lambda way: watch(way, _just_played(way)).show_loss(),
    Action.REVIEW: lambda way: _report(way, _just_played(way)),
    Action.RESULTS: lambda way: _results(way, _just_played(way)),
    Action.STATS: _stats,
}
