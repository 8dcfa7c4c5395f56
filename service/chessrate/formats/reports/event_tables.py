"""An event's answer as tables of text, which the HTML report and the terminal both show."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from chessrate.core.figures import Norm, Stakes
from chessrate.core.tiebreaks import TIEBREAKS
from chessrate.core.words import Language, Phrase, phrase, sentences
from chessrate.engine.answers import GameRow, PlayerResult
from chessrate.formats.reports import common

NUMBER, NAME = phrase("No."), phrase("Name")
_MOST_ROUND_COLUMNS = 24
_WIDE_FROM = 15
_MARKS = {
    "win": "1", "draw": "½", "loss": "0",
    "forfeit_win": "+", "forfeit_loss": "−", "unfinished": "*",
}  # fmt: skip
_ALWAYS = {
    "rating_before": phrase("Old rating"),
    "games_counted": phrase("Games"),
    "points_played": phrase("Points"),
    "expected_score": phrase("Expected"),
    "performance": phrase("Performance"),
    "change": phrase("Change"),
    "rating_after": phrase("New rating"),
}
_WHERE_KNOWN: Mapping[str, Phrase | str] = {
    "k": "K",
    "development_coefficient": "E",
    "index_after": phrase("New index"),
    "rd_after": "RD",
    **{name: name.upper().replace("_CUT", "-C") for name in TIEBREAKS.choices},
}


class Table(NamedTuple):
    title: str
    headings: Sequence[str]
    rows: Sequence[Sequence[str]]
    texts: Sequence[int] = (1,)
    """The columns that hold text, not figures."""
    strong: int | None = None
    kind: str = ""
    legend: str = ""


def ratings(players: Sequence[PlayerResult], language: Language) -> Table:
    records: Sequence[Mapping[str, Any]] = players
    known = {
        name: text
        for name, text in _WHERE_KNOWN.items()
        if any(one.get(name) is not None for one in records)
    }
    columns = {**_ALWAYS, **known}
    rows = []
    for number, (player, record) in enumerate(zip(players, records, strict=True), 1):
        cells = {name: common.figure(record.get(name), language) for name in columns}
        cells["change"] = common.change(common.shown_change(player), language)
        rows.append([str(number), common.label(player), *cells.values()])
    headings = [language.value(text) for text in (NUMBER, NAME, *columns.values())]
    return Table(language.say(phrase("Ratings")), headings, rows, strong=1 + len(_ALWAYS))


def crosstable(players: Sequence[PlayerResult], language: Language) -> Table:
    numbers = {player["id"]: number for number, player in enumerate(players, 1)}
    known = {row.get("round") for player in players for row in player["games"]}
    rounds = (
        []
        if None in known or len(known) > _MOST_ROUND_COLUMNS
        else sorted(one or 0 for one in known)
    )
    white, black, bye = map(language.say, (phrase("w"), phrase("b"), phrase("bye")))
    letters = {"white": white, "black": black, None: ":"}

    def cell(row: GameRow) -> str:
        if not (opponent := row.get("opponent_id")):
            return bye
        text = f"{numbers[opponent]}{letters[row['color']]}{_MARKS[row['result']]}"
        return text if row["counted"] or row.get("change") is not None else f"({text})"

    rows = []
    for player in players:
        cells: dict[int | None, list[str]] = {number: [] for number in rounds or [0]}
        for row in player["games"]:
            cells[row["round"] if rounds else 0].append(cell(row))
        rows.append(
            [str(numbers[player["id"]]), common.label(player), *map(" ".join, cells.values())]
        )
    legend = phrase(
        "12w1 is a win with White against no. 12. + and − are forfeits, and * is unfinished. A "
        "game in brackets did not count for the rating. Points are from played games only, so the "
        "order is not the official ranking."
    )
    results = language.say(phrase("Results"))
    headings = [
        language.say(NUMBER),
        language.say(NAME),
        *(map(str, rounds) if rounds else [results]),
    ]
    kind = "crosstable wide" if len(rounds) >= _WIDE_FROM else "crosstable"
    return Table(results, headings, rows, kind=kind, legend=language.say(legend))


def stake_texts(own: Stakes, language: Language) -> list[str]:
    return [
        common.change(None if one is None else round(one, 1) + 0, language)
        for one in (own["win"], own.get("draw"), own["loss"])
    ]


def stakes(players: Sequence[PlayerResult], language: Language) -> Table | None:
    labels = {player["id"]: common.label(player) for player in players}
    rows = [
        [
            common.figure(row.get("round"), language),
            labels[player["id"]],
            labels[row.get("opponent_id") or ""],
            *stake_texts(own, language),
        ]
        for player in players
        for row in player["games"]
        if (own := row.get("stakes"))
    ]
    headings = (
        phrase("Round"),
        NAME,
        phrase("Opponent"),
        phrase("Win"),
        phrase("Draw"),
        phrase("Loss"),
    )
    return (
        Table(
            language.say(phrase("At stake in the unfinished games")),
            [language.say(one) for one in headings],
            rows,
            texts=(1, 2),
        )
        if rows
        else None
    )


def norm_text(norm: Norm, language: Language) -> str:
    if not norm["achieved"]:
        return language.say(phrase("Open. Points needed: {points}.", points=norm["points_needed"]))
    made = phrase(
        "Made in {games} games, with a performance of {performance}.",
        games=norm["games_counted"],
        performance=norm["performance"],
    )
    left_out = norm["discarded_rounds"]
    return language.say(
        sentences(
            made, phrase("Rounds discarded: {rounds}.", rounds=left_out) if left_out else None
        )
    )


def norms(players: Sequence[PlayerResult], language: Language) -> Table | None:
    rows = [
        [norm["title"], common.label(player), norm_text(norm, language)]
        for player in players
        for norm in player.get("norms", ())
    ]
    headings = [language.say(one) for one in (phrase("Norm"), NAME, phrase("State"))]
    legend = "" if rows else language.say(phrase("No norm was made, and none is open."))
    return (
        Table(language.say(phrase("Title norms")), headings, rows, texts=(0, 1, 2), legend=legend)
        if any("norms" in one for one in players)
        else None
    )


def prospects(players: Sequence[PlayerResult], language: Language) -> list[Table]:
    return [table for table in (norms(players, language), stakes(players, language)) if table]
