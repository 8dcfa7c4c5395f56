"""The teams of an event. Their figures are those of their players, added up."""

from collections.abc import Sequence
from math import fsum

from chessrate.core.lines import GameLine
from chessrate.core.numbers import tidy
from chessrate.core.working import Working
from chessrate.engine.answers import PlayerResult, TeamResult
from chessrate.engine.request.calculation import Calculation
from chessrate.systems.registry import GENERAL_METHODS


class Teams:
    def __init__(self, calculation: Calculation) -> None:
        self._calculation = calculation
        self._members: dict[str, list[PlayerResult]] = {}
        self._counted: dict[str, list[GameLine]] = {}

    def add(self, result: PlayerResult, lines: Sequence[GameLine]) -> None:
        if name := result.get("team"):
            self._members.setdefault(name, []).append(result)
            self._counted.setdefault(name, []).extend(line for line in lines if not line.reason)

    def results(self) -> list[TeamResult]:
        return [self._team(name, members) for name, members in self._members.items()]

    def _team(self, name: str, members: Sequence[PlayerResult]) -> TeamResult:
        expected = [one["expected_score"] for one in members if one["expected_score"] is not None]
        ratings = [
            one["rating_before"]
            for one in members
            if one["rating_before"] is not None
            and any(row["result"] != "bye" for row in one["games"])
        ]
        # A system's own method is about one player, so a team gets a general one.
        method = GENERAL_METHODS.get(
            self._calculation.system.method or "", GENERAL_METHODS["exact"]
        )
        counted = self._counted[name] if self._calculation.checker.scale.elo_like else []
        return {
            "name": name,
            "players": [one["id"] for one in members],
            "games_counted": sum(one["games_counted"] for one in members),
            "score": sum(one["score"] for one in members),
            "expected_score": tidy(fsum(expected)) if expected else None,
            "average_rating": tidy(fsum(ratings) / len(ratings)) if ratings else None,
            "performance": method.measure(counted, Working()) if counted else None,
        }
