"""Turns what a calculation recorded into rows, records, notes and steps."""
