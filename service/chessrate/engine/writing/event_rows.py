"""Gives an event's rows what only the intake knows of their games."""

from collections.abc import Sequence
from itertools import islice
from operator import gt

from chessrate.core.lines import GameLine
from chessrate.core.names import name_key
from chessrate.engine.answers import GameRow
from chessrate.engine.intake.table import Intake


class EventRows:
    def __init__(self, intake: Intake) -> None:
        self._intake, games, sources = intake, intake.games, intake.written.sources
        is_moved = any(map(gt, games.sent, islice(games.sent, 1, None)))
        self._is_moved = is_moved and not intake.is_sites_export
        self._has_left_out = any(one.left_out for one in intake.conditions)
        self._has_labels = any(one.setting.section for one in intake.conditions) or any(
            any(one is not None for one in (*source.boards, *source.ids))
            or (0 in source.days and any(games.days[:1]))
            for source in sources
        )

    def _name_teams(self, rows: Sequence[GameRow], lines: Sequence[GameLine], at: int) -> None:
        """For the games that a player had in another team than their first."""
        person, games, written = self._intake.players[at], self._intake.games, self._intake.written
        teams = {
            one: team
            for one in person.entrants
            if (team := written.entrants[one].facts.get("team"))
        }
        usual = name_key(person.record.get("team", ""))
        keys = set(map(name_key, teams.values()))
        # A team that the games do not name is the caller's correction, and holds for all.
        for row, line in zip(rows, lines, strict=True) if usual in keys and keys - {usual} else ():
            sent = games.sent[line.game.turn]
            team = teams.get(written.whites[sent]) or teams.get(written.blacks[sent])
            if team and name_key(team) != usual:
                row["team"] = team

    def arrange(self, lines: list[GameLine]) -> None:
        """Back into the order sent, and with the intake's reasons."""
        games = self._intake.games
        if self._is_moved:
            lines.sort(key=lambda line: games.sent[line.game.turn])
        for line in lines if self._has_left_out else ():
            if line.reason == "not_rated":
                line.reason = (
                    self._intake.conditions[games.settings[line.game.turn]].left_out or line.reason
                )

    def label(self, rows: Sequence[GameRow], lines: Sequence[GameLine], at: int) -> None:
        """`at` is the player's position."""
        self._name_teams(rows, lines, at)
        games, written = self._intake.games, self._intake.written
        for row, line in zip(rows, lines, strict=True) if self._has_labels else ():
            sent = games.sent[line.game.turn]
            if (id := written.value(sent, lambda source: source.ids)) is not None:
                row["id"] = id
            if (board := written.value(sent, lambda source: source.boards)) is not None:
                row["board"] = board
            if section := self._intake.conditions[games.settings[line.game.turn]].setting.section:
                row["section"] = section
            if not written.value(sent, lambda source: source.days):
                row.pop("date", None)
