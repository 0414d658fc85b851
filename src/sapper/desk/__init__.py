"""What is going on at this desk: the game in hand, whether it counts, practice, and slow jobs.

Nothing here draws or imports pygame, so all of it is tested without a window.
"""
