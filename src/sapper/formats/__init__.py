"""Bytes to values and back, one module a format. `files` tells them apart."""
