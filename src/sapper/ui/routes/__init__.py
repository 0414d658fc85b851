"""Which screen leads to which. Only this package knows more than one screen.

A route is a function that takes a `RouteContext` and opens a screen. `table.py` lists them.
"""
