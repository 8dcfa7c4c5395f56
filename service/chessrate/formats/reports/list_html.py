"""A rating list as a page for the club's members. The notes are the webmaster's, and stay out."""

import datetime as dt
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from chessrate.core.fields import Facts
from chessrate.core.results import SIDES
from chessrate.core.words import Language, Phrase, phrase, sentences
from chessrate.engine.answers import HistoryAnswer, ListedPlayer
from chessrate.engine.labels import FIGURES
from chessrate.formats.reports import charts, common
from chessrate.formats.reports.list_figures import PERIODS, PROVISIONAL, ListFigures, places_gained
from chessrate.formats.reports.markup import render

_MARKS = {"win": "1", "draw": "½", "loss": "0"}
# A phone still opens a page with this many games, each of which stands under both players.
_MOST_GAMES = 10_000
_WORDS = {
    **{
        name: FIGURES[name]
        for name in ("rank", "name", "rating", "change", "played", "score", "peak")
    },
    "course": phrase("Trend"),
    "players": phrase("The players"),
    "games": phrase("Games"),
    "opponents": phrase("Opponents"),
    "opponent": phrase("Opponent"),
    "date": phrase("Date"),
    "result": phrase("Result"),
    "new": phrase("new"),
    "back": phrase("To the list"),
}


class _Game(NamedTuple):
    """One game from a member's side."""

    date: str | None
    opponent: str
    opponent_rating: float | None
    result: str
    change: float | None


def _games(answer: HistoryAnswer) -> dict[str, list[_Game]]:
    """Each member's, the latest first."""
    own: defaultdict[str, list[_Game]] = defaultdict(list)
    for game in reversed(answer.get("games", ())):
        day, white, black = game["date"], game["white"], game["black"]
        of_white, of_black = SIDES[game["result"]]
        own[white].append(
            _Game(day, black, game["black_rating"], of_white, game.get("white_change"))
        )
        own[black].append(
            _Game(day, white, game["white_rating"], of_black, game.get("black_change"))
        )
    return own


def _opponents(games: Sequence[_Game], language: Language) -> list[tuple[str, int, str]]:
    """Each opponent with the games and the points against them, the most frequent first."""
    points: defaultdict[str, float] = defaultdict(float)
    for game in games:
        points[game.opponent] += {"win": 1, "draw": 0.5}.get(game.result, 0)
    counts = Counter(game.opponent for game in games)
    return [(id, count, language.value(points[id])) for id, count in counts.most_common()]


def _count(count: int, most: int | None, language: Language) -> str:
    if most is None or count <= most:
        return str(count)
    return language.say(phrase("{shown} of {count:,}", shown=most, count=count))


def _facts(player: ListedPlayer, figures: ListFigures, shown: int | None) -> Iterator[Phrase]:
    """`shown` is the number of the player's games on the page, if it has games."""
    yield phrase(
        "Won {wins}, drawn {draws}, lost {losses}.",
        wins=player["wins"],
        draws=player["draws"],
        losses=player["losses"],
    )
    if player["peak"] is not None:
        yield phrase("Peak: {peak}.", peak=figures.points(player["peak"]))
    if last := player["last_played"]:
        yield phrase("Last game: {date}.", date=dt.date.fromisoformat(last))
    if shown is not None and shown < player["played"]:
        yield phrase(
            "Games not shown here, as they are from an earlier list or were not rated: {count:,}.",
            count=player["played"] - shown,
        )


def _groups(players: Sequence[ListedPlayer], language: Language) -> list[dict[str, object]]:
    active = [player for player in players if not player["idle"]]
    idle = [player for player in players if player["idle"]]
    keep_places = phrase("They keep their ranks, which are missing above.")
    groups = (
        (sentences(), sentences(), [one for one in active if one["rank"] is not None]),
        (
            phrase("Not ranked yet"),
            phrase("Too few games so far, or no rating."),
            [one for one in active if one["rank"] is None],
        ),
        (
            phrase("Idle members"),
            sentences(
                phrase("No game for over a year."),
                keep_places if any(one["rank"] for one in idle) else None,
            ),
            idle,
        ),
    )
    return [
        {"title": language.say(title), "text": language.say(text), "players": own}
        for title, text, own in groups
        if own
    ]


def _heading(answer: HistoryAnswer, figures: ListFigures) -> list[Phrase]:
    is_estimate = figures.system.files.is_official and answer["rules"]["standing"] == "estimate"
    return [
        sentences(figures.rule, PERIODS[answer["period"]], figures.since),
        *[phrase("The official figures may differ.")] * is_estimate,
    ]


def list_html(answer: HistoryAnswer, language: Language, _: Facts) -> bytes:
    figures, players = ListFigures(answer, language), answer["players"]
    drawn = charts.charts(players, dt.date.fromisoformat(answer["date"]), figures.system.scale)
    games = _games(answer)
    is_long = len(answer.get("games", ())) > _MOST_GAMES
    most = max(1, 2 * _MOST_GAMES // len(games)) if is_long else None
    legend = sentences(
        phrase("▲ and ▼ are places won and lost.") if any(map(places_gained, players)) else None,
        PROVISIONAL if any(player["provisional"] for player in players) else None,
        phrase(
            "All charts cover the same time, and {points} points from bottom to top.",
            points=drawn.height,
        )
        if drawn.by_player
        else None,
    )
    return render(
        "list.html",
        language,
        _WORDS,
        title=figures.title,
        heading=[language.say(line) for line in _heading(answer, figures)],
        legend=language.say(legend),
        gaps=language.say(phrase("Missing ranks belong to idle members, who are listed below."))
        * any(player["idle"] and player["rank"] for player in players),
        groups=_groups(players, language),
        places={player["id"]: at for at, player in enumerate(players, 1)},
        names={player["id"]: common.label(player) for player in players},
        # In a list's first period everybody would be new.
        marks_new=any(player.get("rank_before") for player in players),
        figures=figures,
        gained=places_gained,
        upwards=-1 if figures.system.scale.lower_is_stronger else 1,
        charts=drawn,
        box=(charts.WIDTH, charts.HEIGHT),
        games=games,
        most=most,
        count=lambda rows: _count(len(rows), most, language),
        marks=_MARKS,
        value=language.value,
        day=lambda text: language.value(dt.date.fromisoformat(text)),
        facts=lambda player, own: map(
            language.say, _facts(player, figures, len(own or ()) if "games" in answer else None)
        ),
        opponents=lambda own: _opponents(own, language),
        notes=(),
    )
