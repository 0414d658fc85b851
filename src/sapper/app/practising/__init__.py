"""Lessons, drills and the rush."""
