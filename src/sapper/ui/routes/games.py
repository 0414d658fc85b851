"""The ways to a finished game: its replay, its report, its results, and the statistics."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from sapper.app.history import queries
from sapper.app.history.filing import export
from sapper.app.reviewing.analysis import GameAnalysis
from sapper.app.reviewing.playback import Playback
from sapper.coach.mistakes import puzzle_for
from sapper.coach.moves import Move
from sapper.play.replay import Replay
from sapper.store.disk import shown
from sapper.store.history import Entry, read_replay
from sapper.store.selection import Selection
from sapper.store.tallies import Category
from sapper.ui.actions import Action, Commands
from sapper.ui.routes import practice
from sapper.ui.routes.choosing import choose
from sapper.ui.routes.way import Routes, Way
from sapper.ui.screens.report import ReportPage
from sapper.ui.screens.results.page import ResultsPage
from sapper.ui.screens.stats.page import StatsPage
from sapper.ui.screens.viewer import ViewerScreen
from sapper.ui.system.dialogs import Purpose
from sapper.words import say, say_n


def analysis_of(way: Way, replay: Replay) -> GameAnalysis:
    """Start looking at a recorded game."""
    way.switcher.note_seen_elsewhere(replay)
    return GameAnalysis(way.services, replay)


def watch(way: Way, analysis: GameAnalysis, move: Move | None = None) -> Playback:
    """Open the viewer, at a move if one is given."""
    playback = Playback(way.services.jobs, analysis)
    if move:
        playback.show_move(move)

    def play_on() -> None:
        way.play(
            way.switcher.continued_from(
                analysis.replay, analysis.timeline.inputs_for(playback.clicks)
            )
        )

    links: Commands = {
        Action.PLAY_ON: play_on,
        Action.REVIEW: partial(_report, way, analysis),
        Action.RESULTS: partial(_results, way, analysis),
    }
    settings = way.services.preferences.settings
    way.stack.push(ViewerScreen(settings, playback, links, partial(_drill, way, analysis)))
    return playback


def _drill(way: Way, analysis: GameAnalysis, move: Move) -> None:
    if review := analysis.review:
        work = partial(puzzle_for, review, move)
        way.stack.after(say("Making a drill"), work, partial(practice.drill_now, way))


def _report(way: Way, analysis: GameAnalysis) -> None:
    show = partial(watch, way, analysis)
    links: Commands = {Action.RESULTS: partial(_results, way, analysis), Action.WATCH: show}
    way.stack.push(ReportPage(analysis, links, show, partial(_drill, way, analysis)))


def _results(way: Way, analysis: GameAnalysis) -> None:
    links: Commands = {Action.REVIEW: partial(_report, way, analysis)}
    way.stack.push(ResultsPage(analysis, links, partial(practice.drill_pattern, way)))


def _stats(way: Way) -> None:
    def read(
        category: Category | None,
        selection: Selection,
        page: int,
        done: Callable[[queries.Statistics], object],
    ) -> None:
        work = queries.reading(way.services, partial(queries.statistics, category, selection, page))
        way.stack.after(say("Reading the history"), work, done)

    def open_game(entry: Entry) -> None:
        work = queries.reading(way.services, lambda db: read_replay(db, entry.id))
        way.stack.after(say("Loading"), work, lambda replay: watch(way, analysis_of(way, replay)))

    def opened(found: queries.Statistics) -> None:
        way.stack.visit(StatsPage(found, read, open_game, partial(_export, way)))

    read(None, Selection(), 0, opened)


def _export(way: Way, selection: Selection) -> None:
    def work(folder: Path) -> str:
        games = queries.reading(way.services, selection.games)()
        failures = export(way.services.home.history, games, folder)
        saved = say_n(
            "Saved {n:,} replay in {folder}.",
            "Saved {n:,} replays in {folder}.",
            len(games) - len(failures),
            folder=shown(folder),
        )
        if not failures:
            return saved
        failed = say_n(
            "{n:,} could not be written: {cause}",
            "{n:,} could not be written. The first: {cause}",
            len(failures),
            cause=failures[0],
        )
        return f"{saved} {failed}"

    def write(folder: Path) -> None:
        way.services.jobs.start(say("Saving"), partial(work, folder), way.tell)

    choose(way, Purpose.FOLDER, say("Export as EVF files"), write)


ROUTES: Routes = {
    Action.WATCH: lambda way: watch(way, way.switcher.current.analysis),
    Action.WHY: lambda way: watch(way, way.switcher.current.analysis).show_loss(),
    Action.REVIEW: lambda way: _report(way, way.switcher.current.analysis),
    Action.RESULTS: lambda way: _results(way, way.switcher.current.analysis),
    Action.STATS: _stats,
}
