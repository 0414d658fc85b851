"""Lay mines: at random, so that no guess is needed, or again for fair mode."""
