"""Turns a validated request into its answer, by way of whichever system it names."""
