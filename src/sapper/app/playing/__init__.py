"""The current game: its clock, its controls, help, the bot, and which game comes next."""
