"""The teams of an event. Their figures are those of their players, added up."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import fsum

from chessrate.core.lines import GameLine, total_score
from chessrate.core.names import name_key
from chessrate.core.numbers import tidy
from chessrate.core.working import Working
from chessrate.engine.answers import PlayerResult, TeamResult
from chessrate.engine.request.calculation import Calculation
from chessrate.systems.registry import GENERAL_METHODS


@dataclass(slots=True)
class _Team:
    name: str
    players: list[str] = field(default_factory=list)
    ratings: list[float] = field(default_factory=list)
    counted: list[GameLine] = field(default_factory=list)
    games: int = 0
    score: float = 0
    expected: list[float] = field(default_factory=list)


class Teams:
    def __init__(self, calculation: Calculation) -> None:
        self._calculation = calculation
        self._teams: dict[str, _Team] = {}

    def _named(self, name: str) -> _Team:
        return self._teams.setdefault(name_key(name), _Team(name.strip()))

    def add(self, result: PlayerResult, lines: Sequence[GameLine]) -> None:
        """A row has a team where the player was a reserve for another."""
        usual = result.get("team")
        if usual:
            usual = result["team"] = self._named(usual).name
        own: dict[str, list[GameLine]] = {usual: []} if usual else {}
        for row, line in zip(result["games"], lines, strict=True) if usual else ():
            if "team" in row:
                row["team"] = self._named(row["team"]).name
            own.setdefault(row.get("team") or usual or "", []).append(line)
        for name, played in own.items():
            team, counted = self._named(name), [line for line in played if not line.reason]
            team.players.append(result["id"])
            team.counted += counted
            if result["rating_before"] is not None and any(
                one.game.result != "bye" for one in played
            ):
                team.ratings.append(result["rating_before"])
            if len(own) == 1:
                games, score, expected = (
                    result["games_counted"],
                    result["score"],
                    [result["expected_score"]],
                )
            else:
                games, score, expected = (
                    len(counted),
                    total_score(counted),
                    [one.expected for one in counted],
                )
            team.games += games
            team.score += score
            team.expected += (one for one in expected if one is not None)

    def results(self) -> list[TeamResult]:
        # A system's own method is about one player, so a team gets a general one.
        method = GENERAL_METHODS.get(
            self._calculation.system.method or "", GENERAL_METHODS["exact"]
        )
        has_method = self._calculation.checker.scale.elo_like
        return [
            {
                "name": team.name,
                "players": team.players,
                "games_counted": team.games,
                "score": team.score,
                "expected_score": tidy(fsum(team.expected)) if team.expected else None,
                "average_rating": tidy(fsum(team.ratings) / len(team.ratings))
                if team.ratings
                else None,
                "performance": method.measure(team.counted, Working())
                if team.counted and has_method
                else None,
            }
            for team in self._teams.values()
        ]
