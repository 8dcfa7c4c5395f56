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
