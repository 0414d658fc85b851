"""What the footer, the report, the viewer and the results say of a game."""

import time

import sapper
from sapper.app.reviewing import analysis
from sapper.cancelling import checkpoint
from sapper.ui.screens.report import ReportPage
from tests.support.coaching import POOR_GUESS
from tests.support.samples import SLOWLY, L, recorded, won


def test_the_report_names_a_poor_guess_and_explains_it(window):
    report = window(document=recorded(*POOR_GUESS, pause=SLOWLY))
    report.keys("r")
    assert "Poor guess at 0.6 s" in report.words
    assert "Good moves 0 of 1" in report.words
    report.press("Explain")
    assert "each hidden cell is its risk" in report.words
    report.press("More")
    assert "needs 2 more mines among 3 cells" in report.words


def test_the_fatal_moves_card_names_the_pattern_that_its_board_shows(window):
    # The first guess is told of a safe cell, so the review has another one for the second.
    board = sapper.deal(9, 9, 14, first=(4, 4), first_click="opening", seed=25)
    clicks = [(L, (4, 4)), (L, (7, 7)), (L, (4, 8))]
    report = window(document=recorded(board.rows(), *clicks, pause=SLOWLY))
    report.keys("r")
    report.press("Explain")
    assert "The 1-1 pattern" in report.words
    assert "Pattern: 1-1 It lost the game" in report.words


def test_esc_stops_a_slow_review_and_the_report_offers_it_again(window, monkeypatch):
    def endless(_):
        while True:
            checkpoint()
            time.sleep(0.001)

    report = window(document=won())
    slow = analysis.GameAnalysis(report.loop.services, won())
    with monkeypatch.context() as patch:
        patch.setattr(analysis, "explained_review", endless)
        report.loop.stack.push(ReportPage(slow, {}, watch=print, drill=print))
        report.loop.step([])
        report.time += 1000
        report.loop.step([])
        assert "Reviewing" in report.words
        report.keys("escape")  # this returns only when no job is running
    assert "The review was stopped." in report.words
    assert "Reviewing" not in report.words
    report.press("Review the game")
    assert "Good moves 3 of 3" in report.words


def test_the_viewer_names_a_poor_guess_and_shows_odds_only_while_it_explains(window):
    viewer = window(document=recorded(*POOR_GUESS, pause=SLOWLY))
    playback = viewer.loop.stack.top.playback
    viewer.keys("w")
    assert "A poor guess" in viewer.footer
    assert playback.chance is None
    viewer.keys("h")
    assert "The odds" in viewer.footer
    assert playback.chance
    viewer.keys("space")
    assert playback.chance is None


def test_results_open_on_plain_words_with_the_ratings_a_tab_away(window):
    results = window(document=won())
    results.keys("s")
    assert "Work done 100%" in results.words
    assert "No luck was needed." in results.words
    assert not any(word in results.words for word in ("3BV", "IOE", "RQP", "STNB", "ZiNi"))
    results.press("Figures")
    assert "RQP" in results.words
