"""Every figure of a game, beside the player's own median and best."""

from sapper.coach.summary import BBBV, FIGURES, IOE, PANEL_GROUPS, SPEED, TIME, Figure
from sapper.desk.debrief import Debrief
from sapper.desk.library import Form
from sapper.ui.widgets.canvas import Tone, Widget
from sapper.ui.widgets.layout import Column, Tiling
from sapper.ui.widgets.meters import figure_card
from sapper.ui.widgets.table import Head, Line, Table
from sapper.ui.widgets.text import Label, note
from sapper.words import say, say_n


def figures_tab(debrief: Debrief) -> Widget:
    """Give the four main figures on cards, and all of them in tables."""
    figures, form, late = debrief.replay.figures, debrief.form or Form([], {}), debrief.late

    def value(figure: Figure) -> float | None:
        return late[figure] if figure in late else figure.of(figures)

    def tone(figure: Figure) -> Tone:
        own, usual = value(figure), form.median(figure)
        beats = (
            figure.best
            and own is not None
            and usual is not None
            and figure.best([own, usual]) != usual
        )
        return Tone.GOOD if beats and figures.won else Tone.TEXT

    def line(figure: Figure) -> Line:
        own = Label(figure.text(value(figure)), tone(figure), bold=True)
        best = figure.text(form.best(figure)) if figure.best else ""
        usual = (
            ""
            if form.median(figure) is None and not figure.best
            else figure.text(form.median(figure))
        )
        return Line([say(figure.name), own, usual, best], tip=say(figure.meaning))

    cards = [
        figure_card(say(f.name), f.text(value(f)), tone=tone(f), tip=say(f.meaning))
        for f in (TIME, SPEED, IOE, BBBV)
    ]
    heads = [
        Head(say("This game"), True),
        Head(say("Median"), True, spare=1),
        Head(say("Best"), True),
    ]
    groups = zip(FIGURES, PANEL_GROUPS, strict=True)
    tables = [Table([Head(say(title)), *heads], list(map(line, group))) for title, group in groups]
    if form.wins:
        against = say_n(
            "The median and best are from your {n} win in games like this. Green beats your "
            "median.",
            "The median and best are from your last {n} wins in games like this; the best time, "
            "3BV/s and IOE are your records. Green beats your median.",
            len(form.wins),
        )
    else:
        against = say(
            "Win games like this one, and your own median and best will stand beside these figures."
        )
    return Column(
        [
            Tiling(cards, 120),
            Tiling([Column(tables[::2]), Column(tables[1::2])], 320),
            note(against),
        ]
    )
