"""A game in progress. Timed inputs go in; the time is always handed in, never read."""
