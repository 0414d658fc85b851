"""What the footer and the window's title say about the game in hand."""

from sapper.dealing.mode import Mode
from sapper.desk.in_hand import GameInHand
from sapper.play.replay import Origin
from sapper.rules.game import State
from sapper.store.standing import Standing
from sapper.ui.actions import Action, Keymap
from sapper.ui.frame.footer import Footer, footer_button
from sapper.ui.widgets.canvas import Tone
from sapper.words import phrase, say, seconds

_TITLE, _PAUSED_TITLE = phrase("Sapper - {level}"), phrase("Sapper - {level} - paused")
_END_TITLES = {
    State.WON: phrase("Sapper - {level} - won"),
    State.LOST: phrase("Sapper - {level} - lost"),
}
_MODES = {Mode.NO_GUESS: phrase("No-guess"), Mode.FAIR: phrase("Fair")}
_NO_RECORD = {
    Standing.ASSISTED: phrase("Assisted, so no record."),
    Standing.REPEATED: phrase("Repeated, so no record."),
}


def title(in_hand: GameInHand) -> str:
    """Name the window."""
    template = _END_TITLES.get(in_hand.game.state, _PAUSED_TITLE if in_hand.paused else _TITLE)
    return say(template, level=in_hand.live.setup.level.title)


def in_play(
    in_hand: GameInHand, keymap: Keymap, *, odds: bool, newcomer: bool, tap_flags: bool | None
) -> Footer:
    """Say quietly what kind of game this is. With `tap_flags`, offer the flag-mode switch."""
    setup, ready = in_hand.live.setup, in_hand.game.state is State.READY
    kinds = [
        setup.level.title,
        say(_MODES.get(setup.mode, "")),
        setup.rules.no_flags and say("No flags"),
        setup.origin is Origin.REPEATED and say("Repeated"),
        in_hand.live.assisted and say("Assisted"),
    ]
    words = " · ".join(str(kind) for kind in kinds if kind)
    if odds:
        words = say("Each figure is the risk in percent.")
    elif ready and setup.first:
        words = say("Start on <shared>the star</shared>.")
    elif ready and newcomer and not any(kinds[1:]):
        words = say("New here? {key} teaches the rules.", key=keymap.shown(Action.HELP))
    label = say("A tap flags") if tap_flags else say("A tap opens")
    switch = () if tap_flags is None else (footer_button(keymap, label, Action.FLAG_MODE),)
    return Footer("", words, switch, tone=Tone.MUTED)


def paused(in_hand: GameInHand, keymap: Keymap) -> Footer:
    """Offer to go on."""
    words = say("Your unfinished game.") if in_hand.resumed else say("The clock is stopped.")
    resume = footer_button(keymap, say("Resume"), Action.PAUSE)
    return Footer("", words, (resume,), (footer_button(keymap, say("New game"), Action.NEW),))


def result(in_hand: GameInHand, keymap: Keymap) -> Footer:
    """Say how the game ended, and lead to more about it."""
    report = footer_button(keymap, say("Report"), Action.REVIEW)
    results = footer_button(keymap, say("Results"), Action.RESULTS)
    if in_hand.game.state is State.LOST:
        why = footer_button(keymap, say("Why"), Action.WHY)
        return Footer(in_hand.loss.headline if in_hand.loss else "", "", (why,), (report, results))
    won, added = say("Won in {time}.", time=seconds(in_hand.elapsed)), in_hand.added
    if added and added.is_best:
        return Footer(won, say("Your best time!"), (), (results, report), Tone.GOOD)
    no_record = say(_NO_RECORD.get(added.standing, "")) if added else ""
    speed = f"{in_hand.figures.bbbv_per_s:.2f} 3BV/s" if in_hand.figures else ""
    return Footer(won, no_record or speed, (), (results, report))
