"""Boards and positions as text: `.board`, `.mine`, and whatever people type or paste.

`blocks` finds each grid among the titles and comments, `cells` cuts its lines into cells, and
`meaning` decides what each symbol stands for.
"""
