"""Which cell to open when none is safe, and what a guess was worth."""
