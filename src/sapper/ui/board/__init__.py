"""The board in the window: which part of it shows, and drawing only the cells that change."""
