"""Settles a request's date, edition and options, and holds its values to the chosen system."""
