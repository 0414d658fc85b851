"""Bytes to values and back, one module a format. `codec` tells them apart."""
