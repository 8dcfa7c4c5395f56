"""Answers written for people: as CSV, as HTML and as text for a terminal."""
