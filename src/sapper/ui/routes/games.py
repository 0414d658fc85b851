"""The routes to a finished game's replay, report and results, and to the statistics."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from sapper.app.history import queries
from sapper.app.history.exporting import export
from sapper.app.playing import new_games
from sapper.app.reviewing.analysis import GameAnalysis
from sapper.app.reviewing.playback import Playback
from sapper.coach.mistakes import puzzle_for
from sapper.coach.moves import Move
from sapper.play.replay import Replay
from sapper.store.disk import printable_path
from sapper.store.history import Entry, read_replay
from sapper.store.selection import Selection
from sapper.store.tallies import Category
from sapper.ui.actions import Action, Commands
from sapper.ui.routes import practice
from sapper.ui.routes.context import RouteContext
from sapper.ui.routes.file_choosing import choose
from sapper.ui.screens.report import ReportPage
from sapper.ui.screens.results.page import ResultsPage
from sapper.ui.screens.stats.page import StatsPage
from sapper.ui.screens.viewer import ViewerScreen
from sapper.ui.system.dialogs import Purpose
from sapper.words import say, say_n


def analysis_of(context: RouteContext, replay: Replay) -> GameAnalysis:
    """Make a replay's analysis. If it shows the board of a game in play, that is help."""
    context.switcher.note_seen_elsewhere(replay)
    return GameAnalysis(context.services, replay)


def watch(context: RouteContext, analysis: GameAnalysis, move: Move | None = None) -> Playback:
    """Open the viewer, at a move if one is given."""
    playback = Playback(context.services.jobs, analysis)
    if move:
        playback.show_move(move)

    def play_on() -> None:
        input_count = analysis.timeline.inputs_for(playback.clicks)
        game = new_games.continued_from(context.settings, analysis.replay, input_count)
        context.play(game)

    links: Commands = {
        Action.PLAY_ON: play_on,
        Action.REVIEW: partial(_report, context, analysis),
        Action.RESULTS: partial(_results, context, analysis),
    }
    settings = context.settings
    drill = partial(_drill, context, analysis)
    context.stack.push(ViewerScreen(settings, playback, links, drill))
    return playback


def _drill(context: RouteContext, analysis: GameAnalysis, move: Move) -> None:
    review = analysis.review
    if review:
        work = partial(puzzle_for, review, move)
        context.stack.open_after(say("Making a drill"), work, partial(practice.drill_now, context))


def _report(context: RouteContext, analysis: GameAnalysis) -> None:
    show = partial(watch, context, analysis)
    links: Commands = {Action.RESULTS: partial(_results, context, analysis), Action.WATCH: show}
    drill = partial(_drill, context, analysis)
    context.stack.push(ReportPage(analysis, links, watch=show, drill=drill))


def _results(context: RouteContext, analysis: GameAnalysis) -> None:
    links: Commands = {Action.REVIEW: partial(_report, context, analysis)}
    context.stack.push(ResultsPage(analysis, links, partial(practice.drill_pattern, context)))


def open_statistics(context: RouteContext) -> None:
    """Read the history, and show the statistics."""

    def read(
        category: Category | None,
        selection: Selection,
        page: int,
        done: Callable[[queries.Statistics], object],
    ) -> None:
        query = partial(queries.statistics, category, selection, page)
        work = queries.query_job(context.services, query)
        context.stack.open_after(say("Reading the history"), work, done)

    def show(statistics: queries.Statistics) -> None:
        page = StatsPage(
            statistics,
            read,
            watch=partial(_watch_stored_game, context),
            export=partial(_export, context),
        )
        context.stack.push_on_game(page)

    read(category=None, selection=Selection(), page=0, done=show)


def _watch_stored_game(context: RouteContext, entry: Entry) -> None:
    def show(replay: Replay) -> None:
        watch(context, analysis_of(context, replay))

    work = queries.query_job(context.services, lambda db: read_replay(db, entry.id))
    context.stack.open_after(say("Loading"), work, show)


def _export(context: RouteContext, selection: Selection) -> None:
    def work(folder: Path) -> str:
        read_games = queries.query_job(context.services, selection.games)
        games = read_games()
        failures = export(context.services.home.history, games, folder)
        return _export_notice(folder, len(games), failures)

    def write(folder: Path) -> None:
        context.services.jobs.start(say("Saving"), partial(work, folder), context.tell)

    choose(context, Purpose.FOLDER, say("Export as EVF files"), write)


def _export_notice(folder: Path, game_count: int, failures: list[str]) -> str:
    saved = say_n(
        "Saved {n:,} replay in {folder}.",
        "Saved {n:,} replays in {folder}.",
        game_count - len(failures),
        folder=printable_path(folder),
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


def explain_last_loss(context: RouteContext) -> None:
    """Open the viewer on the move that lost the current game."""
    playback = watch(context, context.switcher.current.analysis)
    playback.show_loss()


def watch_last_game(context: RouteContext) -> None:
    """Open the viewer on the game that has just ended."""
    watch(context, context.switcher.current.analysis)


def report_on_last_game(context: RouteContext) -> None:
    """Open the coach's report on the game that has just ended."""
    _report(context, context.switcher.current.analysis)


def results_of_last_game(context: RouteContext) -> None:
    """Open the figures of the game that has just ended."""
    _results(context, context.switcher.current.analysis)
