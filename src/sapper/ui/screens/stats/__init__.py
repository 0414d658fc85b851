"""The statistics page, with a module for the charts and one for the list of games."""
