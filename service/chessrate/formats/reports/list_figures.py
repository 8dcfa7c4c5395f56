"""What a rating list's page and its table for a terminal share."""

import datetime as dt

from chessrate.core.words import Language, Phrase, phrase
from chessrate.engine.answers import HistoryAnswer, ListedPlayer
from chessrate.formats.reports import common
from chessrate.systems.registry import SYSTEMS

PROVISIONAL = phrase("? marks a provisional rating.")
PERIODS = {
    "game": phrase("Rated game by game."),
    "day": phrase("Rated day by day."),
    "week": phrase("Rated week by week."),
    "month": phrase("Rated month by month."),
    "event": phrase("Rated event by event."),
}


class ListFigures:
    """Writes a list's numbers."""

    def __init__(self, answer: HistoryAnswer, language: Language) -> None:
        self.system, self.language = SYSTEMS[answer["system"]], language
        self._answer = answer
        self.title = answer.get("title") or language.say(phrase("Rating list"))
        self.rule = common.as_of(answer.get("rule") or self.system.name, answer)
        since = answer.get("since")
        self.since: Phrase | None = (
            phrase("Changes count from {date}.", date=dt.date.fromisoformat(since))
            if since
            else None
        )

    def points(self, value: float | None) -> str:
        return common.figure(common.in_points(value, self._answer), self.language)

    def change(self, value: float | None) -> str:
        return common.change(common.in_points(value, self._answer), self.language)

    def rating(self, player: ListedPlayer) -> str:
        text = self.points(player["rating"])
        return f"{text}-{player['index']}" if player.get("index") else text

    def score(self, player: ListedPlayer) -> str:
        return self.language.value(player["wins"] + player["draws"] / 2)


def places_gained(player: ListedPlayer) -> int | None:
    """None unless the player had a rank both then and now."""
    now, before = player["rank"], player.get("rank_before")
    return None if now is None or before is None else before - now
