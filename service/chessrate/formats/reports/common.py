"""What the reports share: their order, their figures and their heading."""

import datetime as dt
import re
from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby
from typing import Any

from chessrate.core.names import name_words
from chessrate.core.numbers import half_up
from chessrate.core.tiebreaks import TIEBREAKS
from chessrate.core.words import Language, Phrase, phrase, plural, sentences
from chessrate.engine.answers import Calculated, Identity, PlayerResult, TournamentAnswer
from chessrate.systems.registry import SYSTEMS

SORTED_BY = (
    "name",
    "rating_before",
    "points_played",
    "games_counted",
    "performance",
    "k",
    "index_after",
    "change",
    "rating_after",
    *TIEBREAKS.choices,
)
DISCLAIMER = phrase("Calculated by chessrate. Only the list of the federation or site is official.")
_STANDINGS = {
    "verified": phrase("Standing: verified (reproduces published numbers)."),
    "specified": phrase("Standing: specified (follows a stated definition)."),
    "estimate": phrase(
        "Standing: estimate (the rules are unconfirmed, or do not apply in full here)."
    ),
}
_LEVELS = {
    "assumption": phrase("Assumption: {note}"),
    "warning": phrase("Warning: {note}"),
    "info": phrase("Note: {note}"),
}
_NAMED_PLAYERS = 8


def in_order(answer: TournamentAnswer, order: str | None) -> list[PlayerResult]:
    """By that column, or else by points. Among equals the stronger player comes first."""
    sign, order = (
        1 if SYSTEMS[answer["system"]].scale.lower_is_stronger else -1,
        order or "points_played_falling",
    )
    name = order.removesuffix("_falling")

    def value(player: PlayerResult) -> Any:
        figures: Mapping[str, Any] = player
        return (
            name_words(label(player))
            if name == "name"
            else shown_change(player)
            if name == "change"
            else figures.get(name)
        )

    players = sorted(
        answer["players"],
        key=lambda one: (one["rating_before"] is None, sign * (one["rating_before"] or 0)),
    )
    known = sorted(
        (one for one in players if value(one) is not None), key=value, reverse=name != order
    )
    return known + [one for one in players if value(one) is None]


def title(answer: TournamentAnswer, language: Language) -> str:
    name = answer["file"]["name"] if "file" in answer else None
    return name or language.say(phrase("Rating report"))


def rules_line(answer: Calculated, language: Language, rule: str | None = None) -> str:
    system, rules = SYSTEMS[answer["system"]], answer["rules"]
    start = next((one.start for one in system.editions if str(one.start) == rules["edition"]), None)
    return language.say(
        sentences(
            as_of(rule or system.name, answer),
            phrase("Rules of {date}.", date=start) if start else None,
            _STANDINGS[rules["standing"]],
        )
    )


def as_of(rule: Phrase | str, answer: Calculated) -> Phrase:
    return phrase("{rule}, as of {date}.", rule=rule, date=dt.date.fromisoformat(answer["date"]))


def ranges(numbers: Iterable[int]) -> str:
    """1, 2, 3, 5 as 1..3, 5. A spreadsheet would make a date of 1-3."""
    runs = [
        [number for _, number in run]
        for _, run in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0])
    ]
    return ", ".join(f"{run[0]}..{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)


def boards(player: PlayerResult) -> str:
    return ranges(sorted({row["board"] for row in player["games"] if "board" in row}))


def event_heading(answer: TournamentAnswer, language: Language) -> list[str]:
    """The rules, and what the caller chose or changed."""
    summary, lines = answer["summary"], []
    for text, rounds in (
        (phrase("Rounds rated: {rounds}."), summary.get("rounds")),
        (phrase("Rounds with unfinished games: {rounds}."), summary.get("open_rounds")),
    ):
        if rounds:
            lines.append(text._replace(params={"rounds": ranges(rounds).replace("..", "–")}))
    if "corrected" in summary:
        labels = {player["id"]: label(player) for player in answer["players"]}
        names = "; ".join(labels[one] for one in summary["corrected"])
        lines.append(phrase("Facts changed by whoever made this report: {players}.", players=names))
    return [rules_line(answer, language), *map(language.say, lines)]


def in_natural_order(name: str | None) -> list[str | int]:
    """A sort key by which U8 comes before U10."""
    parts = re.split(r"([0-9]{1,9})", (name or "").casefold())
    return [int(part) if at % 2 else part for at, part in enumerate(parts)]


def label(player: Identity) -> str:
    return player["name"] or player["id"]


def shown_change(player: PlayerResult) -> float | None:
    """Whoever falls off the list has no published change, but did lose points."""
    is_off_the_list = player["rating_after"] is None and player["rating_before"] is not None
    return (
        player["change_exact"] if is_off_the_list and player["change"] is None else player["change"]
    )


def in_points(value: float | None, answer: Calculated) -> float | None:
    """Whole, but on a scale where one point is much. A gain and its loss round alike."""
    if value is None or not SYSTEMS[answer["system"]].scale.elo_like:
        return value
    return half_up(value) if value >= 0 else -half_up(-value)


def figure(value: float | None, language: Language) -> str:
    return "–" if value is None else language.value(value, "2")


def change(value: float | None, language: Language) -> str:
    return ("+" if value and value > 0 else "") + figure(value, language)


def who(ids: Sequence[str], labels: Mapping[str, str], language: Language) -> str:
    if len(ids) <= _NAMED_PLAYERS:
        return "; ".join(labels[one] for one in ids)
    return language.say(plural("{count:,} player", "{count:,} players", "count", count=len(ids)))


def note_lines(answer: Calculated, players: Iterable[Identity], language: Language) -> list[str]:
    labels = {player["id"]: label(player) for player in players}
    lines = []
    for note in answer["notes"]:
        names = who(note.get("players", ()), labels, language)
        lines.append(
            language.say(_LEVELS[note["level"]], {"note": note["message"]})
            + (f" ({names})" if names else "")
        )
    return lines


def printable(text: str) -> str:
    return (
        text
        if text.isprintable()
        else "".join(letter if letter.isprintable() else " " for letter in text)
    )
