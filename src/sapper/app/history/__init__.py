"""Storing, importing, exporting and querying games."""
