"""A finished game: playing it back, and all that is worked out about it."""
