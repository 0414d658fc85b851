"""The whole application without its window, so all of it is tested without one.

`standing.py` alone decides whether a game counts. Each folder has one job.
"""
