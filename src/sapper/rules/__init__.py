"""The pure rules: the truth (`Board`), the moves (`Game`) and the screen (`Position`)."""
