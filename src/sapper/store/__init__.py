"""Everything that touches the disk: files, settings, the history and the unfinished game."""
