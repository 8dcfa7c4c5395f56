"""A club's own script: elote game by game, with a prediction, from CSV to a sorted list."""

import csv
import sys
from collections import defaultdict
from pathlib import Path

import elote

SCORES = {"1-0": 1, "0-1": 0, "1/2-1/2": 0.5}
path, system = sys.argv[1:]
newcomer = {
    "elo": lambda: elote.EloCompetitor(initial_rating=1500),
    "glicko2": lambda: elote.Glicko2Competitor(initial_rating=1500),
    "trueskill": elote.TrueSkillCompetitor,
}[system]
players, squares = defaultdict(newcomer), 0
with Path(path).open() as file:
    for row in csv.DictReader(file):
        white, black, score = players[row["white"]], players[row["black"]], SCORES[row["result"]]
        squares += (score - white.expected_score(black)) ** 2
        if score == 0.5:
            white.tied(black)
        else:
            (white if score else black).beat(black if score else white)
csv.writer(sys.stdout).writerows(sorted((-one.rating, name) for name, one in players.items()))
