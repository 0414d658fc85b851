"""Which screen leads to which. Only this package knows more than one screen.

A screen is imported where it is first opened, so that the game starts sooner.
"""
