"""Results, from a player's side and as an event states them."""

from typing import Literal

Result = Literal["win", "draw", "loss", "forfeit_win", "forfeit_loss", "bye", "unfinished"]

SCORES: dict[str, float] = {"win": 1, "draw": 0.5, "loss": 0}

# An event's result, as White's and Black's own.
SIDES: dict[str, tuple[Result, Result]] = {
    "1-0": ("win", "loss"),
    "0-1": ("loss", "win"),
    "1/2-1/2": ("draw", "draw"),
    "+/-": ("forfeit_win", "forfeit_loss"),
    "-/+": ("forfeit_loss", "forfeit_win"),
    "-/-": ("forfeit_loss", "forfeit_loss"),
    "1/2-0": ("draw", "loss"),
    "0-1/2": ("loss", "draw"),
    "0-0": ("loss", "loss"),
    "*": ("unfinished", "unfinished"),
    "bye": ("bye", "bye"),
}

# The results as an integer column holds them. Those of played games come first.
BY_CODE = ("1-0", "0-1", "1/2-1/2", "1/2-0", "0-1/2", "0-0", "+/-", "-/+", "-/-", "*", "bye")
CODES = {result: code for code, result in enumerate(BY_CODE)}
POINTS = ((1.0, 0.0), (0.0, 1.0), (0.5, 0.5), (0.5, 0.0), (0.0, 0.5), (0.0, 0.0))
"""White's and Black's score, by the code of a played game."""
PLAYED = len(POINTS)
"""A game was played if its code is under this."""
