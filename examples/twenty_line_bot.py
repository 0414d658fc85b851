"""A bot that opens the cell with the lowest risk. Run: python twenty_line_bot.py [GAMES]"""

import sys

import sapper


def lowest_risk(position: sapper.Position) -> tuple[int, int]:
    """Choose a cell. `sapper bot --player twenty_line_bot:lowest_risk` plays this too."""
    odds = sapper.analyze(position).probability
    return min(odds, key=odds.__getitem__)


if __name__ == "__main__":
    games = int(sys.argv[1]) if sys.argv[1:] else 1000
    wins = []
    for player in (lowest_risk, sapper.best_move):
        score = sapper.tournament(player, 9, 9, 10, games=games, seed=1)
        low, high = score.interval
        print(f"{player.__name__}: won {score.win_rate:.1%} ({low:.1%} to {high:.1%})")
        wins.append({result.seed for result in score.results if result.won})
    # Both met the same deals, so only those that one of them lost can tell them apart.
    ours, theirs = wins
    print(f"Only lowest_risk won {len(ours - theirs)}; only best_move won {len(theirs - ours)}.")
