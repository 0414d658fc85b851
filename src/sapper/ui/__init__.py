"""The window: draw, and turn pygame's events into inputs. `docs/architecture.md` has its layers."""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
