"""A position: editing it, pasting it, and its hints and odds."""
