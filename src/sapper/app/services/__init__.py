"""Jobs, background writing, preferences and notices. None of them knows of a game."""
