"""Games played from timed inputs: live, replayed or by the bot. Nothing here reads a clock."""
