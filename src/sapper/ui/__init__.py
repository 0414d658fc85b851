"""The window: drawing, and turning pygame's events into input. It holds no rule."""
