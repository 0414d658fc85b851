"""Every figure of a game, beside the player's own median and best."""

from functools import partial

from sapper.app.history.queries import RecentResults
from sapper.app.reviewing.analysis import GameAnalysis
from sapper.coach.summary import BBBV, FIGURES, IOE, PANEL_GROUPS, SPEED, TIME, Figure
from sapper.ui.widgets.canvas import Tone, Widget
from sapper.ui.widgets.card import figure_card
from sapper.ui.widgets.layout import Column, Tiling
from sapper.ui.widgets.table import ColumnHeading, Table, TableRow
from sapper.ui.widgets.text import Label, note
from sapper.words import say, say_n


def figures_tab(analysis: GameAnalysis) -> Widget:
    """Give the four main figures on cards, and all of them in tables."""
    figures = analysis.replay.figures
    form = analysis.form or RecentResults([], {})
    late = analysis.late

    def value(figure: Figure) -> float | None:
        return late[figure] if figure in late else figure.of(figures)

    def tone(figure: Figure) -> Tone:
        own = value(figure)
        usual = form.median(figure)
        if not figures.won or not figure.best or own is None or usual is None:
            return Tone.TEXT
        return Tone.TEXT if figure.best([own, usual]) == usual else Tone.GOOD

    def line(figure: Figure) -> TableRow:
        own = Label(figure.text(value(figure)), tone(figure), bold=True)
        usual = form.median(figure)
        median = figure.text(usual) if figure.best or usual is not None else ""
        best = figure.text(form.best(figure)) if figure.best else ""
        return TableRow([say(figure.name), own, median, best], tip=say(figure.meaning))

    cards = [
        figure_card(say(f.name), f.text(value(f)), tone=tone(f), tip=say(f.meaning))
        for f in (TIME, SPEED, IOE, BBBV)
    ]
    head = partial(ColumnHeading, numeric=True)
    heads = [head(say("This game")), head(say("Median"), spare=1), head(say("Best"))]
    groups = zip(FIGURES, PANEL_GROUPS, strict=True)
    tables = [
        Table([ColumnHeading(say(title)), *heads], list(map(line, group)))
        for title, group in groups
    ]
    columns = Tiling(Column(*tables[::2]), Column(*tables[1::2]), least=320)
    return Column(Tiling(*cards, least=120), columns, note(_measured_against(form)))


def _measured_against(form: RecentResults) -> str:
    if not form.wins:
        return say(
            "Win games like this one, and your own median and best will stand beside these figures."
        )
    return say_n(
        "The median and best are from your {n} win in games like this. Green beats your median.",
        "The median and best are from your last {n} wins in games like this; the best time, "
        "3BV/s and IOE are your records. Green beats your median.",
        len(form.wins),
    )
