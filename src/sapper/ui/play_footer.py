"""What the footer says during and after a game."""

from sapper.coach.summary import results
from sapper.dealing.dealer import Mode
from sapper.play.figures import seconds
from sapper.play.replay import Origin
from sapper.rules.game import State
from sapper.store.history import Standing
from sapper.ui.footer import Footer
from sapper.ui.table import Table

_MODES = {Mode.NO_GUESS: ", no guessing", Mode.FAIR: ", fair"}


def status(table: Table, *, odds: bool, flag_mode: bool) -> Footer:
    """Say quietly what kind of game this is, with the flag-mode switch if it is wanted."""
    setup, ready = table.live.setup, table.game.state is State.READY
    text = setup.level.title + _MODES.get(setup.mode, "")
    if setup.rules.no_flags:
        text += ", no flags"
    if setup.origin is Origin.REPEATED:
        text += ", repeated"
    if table.live.assisted:
        text += ", assisted"
    if ready and setup.first:
        text += ". Start on the star."
    if odds:
        text += "\nEach figure is the chance of a mine, in percent."
    elif ready and table.is_first_ever:
        rules, course = map(table.app.keymap.shown, ("help", "course"))
        text += f"\nNew here? {rules} teaches the rules, and {course} is a short course."
    if not (flag_mode or table.app.settings.flag_switch):
        return Footer(text=text, quiet=True)
    switch = table.app.keymap.label(f"A tap {'flags' if flag_mode else 'opens'}", "flag_mode")
    return Footer(text=text, buttons=(switch,), quiet=True)


def pause(table: Table, *, resumed: bool) -> Footer:
    """Offer to carry on, or to start again."""
    label = table.app.keymap.label
    text = "Your unfinished game is here, with its clock." if resumed else "The clock is stopped."
    return Footer(text=text, buttons=(label("Resume", "pause"), label("New game", "new")))


def result(table: Table) -> Footer:
    """Give the time or the reason for the loss, and the figures as soon as they are ready."""
    label, added = table.app.keymap.label, table.added
    buttons = (label("Review", "review"), label("Results", "results"))
    facts = tuple(results(table.figures)) if table.figures else ()
    if table.game.state is State.LOST:
        headline = table.loss.headline if table.loss else ""
        return Footer(headline, facts=facts, buttons=(label("Why", "why"), *buttons))
    headline = f"Won in {seconds(table.session.elapsed(0))}."
    if added and added.is_best:
        headline += " Your best time!"
    elif added and added.standing is not Standing.COUNTED:
        headline += f" {added.standing.title()}, so no record."
    return Footer(headline, facts=facts, buttons=buttons)
