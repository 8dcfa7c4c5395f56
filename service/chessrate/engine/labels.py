"""What people call the API's words. A system's own fields carry their labels themselves."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from typing import Any

from chessrate.core.fields import (
    GAME_BASICS,
    GAME_LABELS,
    PLAYER_BASICS,
    RESULT,
    START_IN_HISTORY,
    Field,
)
from chessrate.core.tiebreaks import TIEBREAKS
from chessrate.core.words import Glossary, Language, Phrase, phrase
from chessrate.engine.request.fields_read import GENERAL_OPTIONS
from chessrate.systems.conversions import GRADE
from chessrate.systems.registry import SYSTEMS

Labels = Mapping[str, Phrase]

_ROUTES = {
    "/expected": phrase("Odds of a game"),
    "/update": phrase("My rating"),
    "/outlook": phrase("What do I need?"),
    "/tournament": phrase("Whole event"),
    "/history": phrase("Club list"),
    "/performance": phrase("Performance"),
    "/convert": phrase("Conversion"),
    "/batch": phrase("Several calculations"),
    "/systems": phrase("Rating systems"),
    "/docs": phrase("API documentation"),
}
_REQUEST_FIELDS = {
    "system": phrase("Rating system"),
    "lang": phrase("Language"),
    "labels": phrase("Plain words"),
    "start_date": phrase("First day of the event"),
    "end_date": phrase("Last day of the event"),
    "options": phrase("Options"),
    "explain": phrase("Show the working"),
    "player": phrase("Player"),
    "opponent": phrase("Opponent"),
    "players": phrase("Players"),
    "games": phrase("Games"),
    "remaining": phrase("Remaining games"),
    "unpaired_rounds": phrase("Rounds not yet paired"),
    "target": phrase("Goal"),
    "performance": phrase("Performance"),
    "method": phrase("Method"),
    "white": phrase("White"),
    "black": phrase("Black"),
    "event": phrase("Event"),
    "board": phrase("Board"),
    "section": phrase("Section"),
    "team": phrase("Team"),
    "time_control": phrase("Time control"),
    "aliases": phrase("Other spellings"),
    "period": phrase("Rating period"),
    "since": phrase("Changes since"),
    "active_only": phrase("Rank only active players"),
    "min_games": phrase("Games needed for a rank"),
    "with_history": phrase("With rating curves"),
    "with_games": phrase("With the games"),
    "compare": phrase("Compare systems"),
    "file": phrase("File"),
    "list": phrase("Members list"),
    "request": phrase("Settings"),
    "rounds": phrase("Rounds to rate"),
    "first": phrase("First round"),
    "last": phrase("Last round"),
    "encoding": phrase("Character set"),
    "columns": phrase("Columns"),
    "table": phrase("Sheet or table"),
    "format": phrase("Format"),
    "order": phrase("Sort by"),
    "separator": phrase("Separator"),
    "source": phrase("List"),
    "source_date": phrase("Date of the rating"),
}
SYSTEM_NAMES: Labels = {id: system.name for id, system in SYSTEMS.items()}
_SCALES = {**SYSTEM_NAMES, GRADE: phrase("ECF grade")}
_REQUEST_CHOICES: Mapping[str, Labels] = {
    "system": SYSTEM_NAMES,
    "compare": SYSTEM_NAMES,
    "source": _SCALES,
    "target": _SCALES,
    "method": {
        **{id: system.name for id, system in SYSTEMS.items() if system.method == id},
        "fide": phrase("FIDE's table"),
        "fide-ptp": phrase("Perfect tournament performance"),
        "linear": phrase("Linear"),
        "logistic": phrase("Logistic"),
        "exact": phrase("Exact"),
    },
    "lang": {"en": phrase("English"), "de": phrase("German"), "tr": phrase("Turkish")},
    "period": {
        "game": phrase("Game"),
        "day": phrase("Day"),
        "week": phrase("Week"),
        "month": phrase("Month"),
        "event": phrase("Event"),
    },
    "time_control": {
        "standard": phrase("Standard"),
        "rapid": phrase("Rapid"),
        "blitz": phrase("Blitz"),
        "bullet": phrase("Bullet"),
        "any": phrase("All games"),
    },
    "table": {"all": phrase("All of them")},
    "encoding": {
        "utf-8": phrase("UTF-8"),
        "cp1252": phrase("Windows, Western European"),
        "cp1254": phrase("Windows, Turkish"),
        "cp1250": phrase("Windows, Central European"),
        "cp1251": phrase("Windows, Cyrillic"),
    },
    "columns": {
        "white": phrase("White"),
        "black": phrase("Black"),
        "result": phrase("Result"),
        "winner": phrase("Winner"),
        "loser": phrase("Loser"),
        "white_rating": phrase("White's rating"),
        "black_rating": phrase("Black's rating"),
        "white_points": phrase("White's points"),
        "black_points": phrase("Black's points"),
        "player1": phrase("First player"),
        "player2": phrase("Second player"),
        "player1_rating": phrase("First player's rating"),
        "player2_rating": phrase("Second player's rating"),
        "player1_points": phrase("First player's points"),
        "player2_points": phrase("Second player's points"),
        "date": phrase("Date"),
        "round": phrase("Round"),
        "event": phrase("Event"),
        "board": phrase("Board"),
        "section": phrase("Section"),
        "time_control": phrase("Time control"),
    },
    "format": {"json": phrase("JSON"), "csv": phrase("Spreadsheet"), "html": phrase("Web page")},
    "separator": {"comma": phrase("Comma"), "semicolon": phrase("Semicolon")},
}
RESULTS = RESULT.labelled_choices
FIGURES: Labels = {
    "name": phrase("Name"),
    "rating_before": phrase("Old rating"),
    "rating_after": phrase("New rating"),
    "rating_after_exact": phrase("New rating, unrounded"),
    "rating_after_best": phrase("New rating at best"),
    "player_after": phrase("Record for next time"),
    "change": phrase("Change"),
    "change_exact": phrase("Change, unrounded"),
    "score": phrase("Points"),
    "points": phrase("Points"),
    "points_played": phrase("Points played"),
    "expected_score": phrase("Expected"),
    "games_counted": phrase("Games counted"),
    "initial_rating": phrase("Starting rating"),
    "performance": phrase("Performance"),
    "performance_method": phrase("Method"),
    "raw_performance": phrase("Performance before padding"),
    "eligible": phrase("Enough games for a listing"),
    "average_opponent": phrase("Opponents' average"),
    "average_rating": phrase("Average rating"),
    "surprise": phrase("Surprise"),
    "k": phrase("K"),
    "development_coefficient": phrase("Coefficient E"),
    "index_after": phrase("New index"),
    "unrated_change": phrase("Change from unrated opponents"),
    "first_rating_estimate": phrase("First rating, roughly"),
    "formula": phrase("Formula"),
    "effective_games": phrase("Effective games"),
    "bonus": phrase("Bonus"),
    "games_played_after": phrase("Rated games now"),
    "initial_games": phrase("Games credited at the start"),
    "rd_after": phrase("New deviation"),
    "volatility_after": phrase("New volatility"),
    "provisional": phrase("Provisional"),
    "conservative_rating": phrase("Cautious rating"),
    "rating_first": phrase("Rating on the first day"),
    "history": phrase("Rating over time"),
    "weighted_games": phrase("Weighted games"),
    "win_probability": phrase("Chance of a win"),
    "draw_probability": phrase("Chance of a draw"),
    "loss_probability": phrase("Chance of a loss"),
    "quality": phrase("Match quality"),
    "odds": phrase("Odds"),
    "stakes": phrase("At stake"),
    "probability": phrase("Chance"),
    "target_probability": phrase("Chance of the goal"),
    "reaches_target": phrase("Reaches the goal"),
    "points_needed": phrase("Points needed"),
    "games_left": phrase("Games left"),
    "norms": phrase("Title norms"),
    "norm_achieved": phrase("Norm made"),
    "norm_checks": phrase("Conditions of the norm"),
    "counted": phrase("Counted"),
    "opponent_rating": phrase("Opponent's rating"),
    "opponent_rating_used": phrase("Opponent counted as"),
    "player_rating": phrase("Own rating"),
    "weight": phrase("Weight"),
    "rank": phrase("Rank"),
    "rank_before": phrase("Rank before"),
    "rating": phrase("Rating"),
    "peak": phrase("Peak"),
    "rd": phrase("Deviation (RD)"),
    "volatility": phrase("Volatility"),
    "index": phrase("Index"),
    "played": phrase("Games"),
    "wins": phrase("Wins"),
    "draws": phrase("Draws"),
    "losses": phrase("Losses"),
    "last_played": phrase("Last game"),
    "idle": phrase("Idle"),
    "log_loss": phrase("Log loss"),
    "brier": phrase("Brier score"),
    "best_k": phrase("Best K"),
    **TIEBREAKS.labelled_choices,
}
REASONS: Labels = {
    "bye": phrase("Bye"),
    "forfeit": phrase("Forfeit, not counted"),
    "unfinished": phrase("Unfinished, not counted"),
    "not_rated": phrase("Not a rated game"),
    "unrated_opponent": phrase("Unrated opponent, not counted"),
    "unrated_player": phrase("Not counted without a rating of one's own"),
    "anonymous_opponent": phrase("Unknown opponent, not counted"),
    "other_time_control": phrase("Another time control, not counted"),
    "variant": phrase("A chess variant, not counted"),
    "rating_gap": phrase("Rating gap too wide, not counted"),
    "failed_first_event": phrase("First event with too few points, not counted"),
    "first_rating_pending": phrase("Kept for the first rating"),
    "too_old": phrase("Too long ago, not counted"),
    "no_federation": phrase("Opponent without a federation, not counted"),
    "discarded": phrase("Left out for the norm"),
}
FLAT_CHANGE = phrase("Unrated opponent: a flat amount, which is in the total")
LEVELS: Labels = {
    "warning": phrase("Caution"),
    "assumption": phrase("Assumed"),
    "info": phrase("Note"),
}
STANDINGS: Labels = {
    "verified": phrase("Verified"),
    "specified": phrase("By the rules"),
    "estimate": phrase("Estimate"),
}


def _with_members(fields: Iterable[Field[Any]]) -> Iterator[Field[Any]]:
    for field in fields:
        yield field
        yield from _with_members(field.members)


def declared_fields() -> Iterator[Field[Any]]:
    """Those of every system first."""
    shared = *PLAYER_BASICS, *GAME_BASICS, *GAME_LABELS, *GENERAL_OPTIONS, START_IN_HISTORY
    yield from _with_members(shared)
    for system in SYSTEMS.values():
        yield from _with_members((*system.player_fields, *system.game_fields, *system.options))


@cache
def glossary() -> Glossary:
    """Where systems label one name differently, the first stands."""
    fields = dict(_REQUEST_FIELDS)
    choices = {name: dict(labels) for name, labels in _REQUEST_CHOICES.items()}
    for field in declared_fields():
        fields.setdefault(field.name, field.label)
        if field.choices:
            choices[field.name] = {**field.labelled_choices, **choices.get(field.name, {})}
    every_choice = {name: label for own in choices.values() for name, label in own.items()}
    switch = {"true": phrase("Yes"), "false": phrase("No")}
    others = {**REASONS, **every_choice, **FIGURES, **switch, **_ROUTES}
    return Glossary(fields, choices, _SCALES, others)


@cache
def labelled(language: Language) -> Language:
    """The same language for people who send no request themselves."""
    return language if language.glossary else language.with_glossary(glossary())
