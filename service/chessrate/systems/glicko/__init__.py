"""Glickman's two systems, and the variants that Lichess and Chess.com run."""
