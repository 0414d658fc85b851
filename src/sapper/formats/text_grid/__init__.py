"""Boards and positions as text: `.board`, `.mine`, and whatever people type or paste.

`blocks` finds each grid, `header` reads what is stated of it, `labels` and `cells` cut its lines
into cells, `remarks` checks the lines beside it, and `meaning` says what each symbol stands for.
"""
