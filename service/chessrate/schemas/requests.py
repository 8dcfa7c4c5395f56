"""The request schemas: the one definition of what is well-formed."""

import re
from types import NoneType
from typing import Any

from chessrate.core.errors import quote
from chessrate.core.fields import GAME_BASICS, GAME_LABELS, PLAYER_BASICS, RESULT
from chessrate.core.periods import PERIODS
from chessrate.core.time_control import CLASSES
from chessrate.core.words import either, phrase, sentences
from chessrate.engine.request.fields_read import GENERAL_OPTIONS
from chessrate.engine.routes.outlook import MOST_REMAINING
from chessrate.formats.containers.sheet import MOST_COLUMNS
from chessrate.formats.reports.common import SORTED_BY
from chessrate.locale import LANGUAGES
from chessrate.schemas.declared import declarations, model_of
from chessrate.schemas.game_values import Aliases, Clock, Moment
from chessrate.schemas.model import Loaded, Model, Part, Parts
from chessrate.schemas.results import EventResult, SentRow, check_double_loss
from chessrate.schemas.values import (
    LONGEST_TEXT,
    Choice,
    Choices,
    Day,
    Number,
    Switch,
    Text,
    Value,
    complain,
    one_of,
)
from chessrate.systems.conversions import SCALES
from chessrate.systems.registry import METHODS, NORM_TITLES, SYSTEMS


def about(description: str, *, required: bool = False) -> dict[str, Any]:
    return {"metadata": {"description": description}, "required": required}


Player = model_of(
    "Player",
    "A player's record, for all systems. Brackets name the systems that read a field; under any "
    "other it is accepted and listed in `ignored_fields`. A request may not add fields of its own.",
    declarations(PLAYER_BASICS, "player_fields"),
)
Game = model_of(
    "Game",
    "One game from the player's side. Brackets name the systems that read a field.",
    declarations((*GAME_BASICS, *GAME_LABELS), "game_fields"),
    SentRow,
)


class _Unplayed(SentRow):
    result = Choice(("unfinished",), **about("Only a row of an earlier answer has it."))


RemainingGame = model_of(
    "RemainingGame",
    "A game that is still to be played: a `Game` without a result.",
    [
        (field, system)
        for field, system in declarations((*GAME_BASICS, *GAME_LABELS), "game_fields")
        if field is not RESULT
    ],
    _Unplayed,
)
Options = model_of(
    "Options",
    "Settings of the calculation. Brackets name the systems that have an option; under any other "
    "it is an error.",
    declarations(GENERAL_OPTIONS, "options"),
)


class Pairing(Model):
    """One game of an event."""

    white = Text(**about("White's `id`, or that of the player with a bye.", required=True))
    black = Text(**about("Black's `id`. Only a bye lacks it."), allow_none=True)
    result = EventResult(
        **about(
            "`+/-`, `-/+` and `-/-` are forfeits; `1/2-0`, `0-1/2` and `0-0` are played "
            "games with a penalty; `*` is unfinished, as is a pairing without a result. `0-0` "
            "needs `rated`."
        )
    )
    round = Number(0, whole=True, **about("The round number."))
    date = Moment(
        **about("The day on which the game was played. A time after it orders the day's games.")
    )
    rated = Switch(**about("False keeps the game out of the rating."))
    event = Text(**about("The event's name. Games with one name are one event."))
    time_control = Clock(
        **about("As in `5400+30`, or one of `standard`, `rapid`, `blitz` and `bullet`.")
    )
    bye = Choice(("pairing", "requested"), **about("For a bye: its kind. Norms depend on it."))
    id = Text(**about("Your identifier for the game, which its rows return."))
    board = Number(0, whole=True, **about("The board number."))
    section = Text(**about("The section of the event."))

    def finish(self, loaded: Loaded) -> Loaded:
        black = loaded.get("black")
        loaded.setdefault("result", "bye" if black is None and "bye" in loaded else "*")
        if (black is None) != (loaded["result"] == "bye"):
            if black is None:
                raise complain(
                    "required", phrase("`black` is required except with `result=bye`."), "black"
                )
            raise complain("conflict", phrase("A bye has no opponent. Leave `black` out."), "black")
        if black == loaded["white"]:
            raise complain(
                "conflict", phrase("{black} cannot play both sides.", black=quote(black)), "black"
            )
        check_double_loss(loaded)
        return loaded


class Worded(Model):
    lang = Choice(
        LANGUAGES, **about("The language of notes, steps, errors and reports. Default: `en`.")
    )
    labels = Switch(
        **about(
            "True words notes, steps and errors for people who send no request themselves: "
            "labels stand in place of the names of fields, choices, routes and systems."
        )
    )

    def finish(self, loaded: Loaded) -> Loaded:
        # It was read before the request was validated, so that errors follow it.
        loaded.pop("labels", None)
        return loaded


class Calculation(Worded):
    system = Choice(SYSTEMS, **about("The rating system.", required=True))
    date = Day(**about("The day whose rules apply. Default: today in UTC, with a note."))
    start_date = Day(**about("The event's first day, in place of `date`. FIDE goes by it."))
    end_date = Day(**about("The event's last day, in place of `date`. All but FIDE go by it."))
    options = Part(Options, **about("Settings of the chosen system."))
    explain = Switch(**about("True adds `steps`, the working."))


def _in_one_go() -> Choice:
    return Choice(("event",), **about("Rates all the games in one go, however long they took."))


class ExpectedRequest(Calculation):
    """One pairing."""

    player = Part(Player, **about("The player whose score is expected.", required=True))
    opponent = Part(Player, **about("The opponent.", required=True))


class UpdateRequest(Calculation):
    """One player and their games of one event or rating period."""

    player = Part(Player, **about("The player before the games.", required=True))
    games = Parts(Game, **about("The games, in the order played.", required=True))
    period = _in_one_go()


class OutlookTarget(Model):
    """What the player wants to reach. Send one field."""

    rating = Number(is_rating=True, **about("A new rating of this or better."))
    performance = Number(is_rating=True, **about("A performance of this or better."))
    norm = Choice(NORM_TITLES, **about("A FIDE title norm."))

    def finish(self, loaded: Loaded) -> Loaded:
        if len(loaded) > 1:
            raise complain(
                "conflict",
                phrase("A target is one of `rating`, `performance` and `norm`. Send only one."),
            )
        return loaded


class OutlookRequest(Calculation):
    """One player, their games so far, and those still to come."""

    player = Part(Player, **about("The player before the games.", required=True))
    games = Parts(Game, **about("The games played so far, in their order."))
    remaining = Parts(
        RemainingGame, MOST_REMAINING, **about("The games still to come against known opponents.")
    )
    unpaired_rounds = Number(
        0,
        MOST_REMAINING,
        whole=True,
        **about("The rounds after those, whose opponents are not yet known."),
    )
    target = Part(OutlookTarget, **about("Default: the present rating, or for a newcomer any."))
    period = _in_one_go()

    def finish(self, loaded: Loaded) -> Loaded:
        if "remaining" not in loaded and "unpaired_rounds" not in loaded:
            message = phrase("Send the games still to come as `remaining`, or `unpaired_rounds`.")
            raise complain("required", message, "remaining")
        if len(loaded.get("remaining", ())) + loaded.get("unpaired_rounds", 0) > MOST_REMAINING:
            message = phrase(
                "`remaining` and `unpaired_rounds` may make {most} games at most.",
                most=MOST_REMAINING,
            )
            raise complain("too_many", message, "unpaired_rounds")
        return loaded


class PerformanceRequest(Calculation):
    """Games whose performance rating is wanted."""

    system = Choice(SYSTEMS, **about("The rating system, whose own method is the default."))
    method = Choice(METHODS, **about("The method. Without it and without `system`: `fide`."))
    player = Part(Player, **about("The player, for the methods and the norm check that need one."))
    games = Parts(Game, **about("The games.", required=True))


class _StartsNewcomers(Model):
    initial_rating = Number(is_rating=True, **about("Short for the option of that name."))

    def finish(self, loaded: Loaded) -> Loaded:
        if "initial_rating" in loaded:
            rating, options = loaded.pop("initial_rating"), loaded.setdefault("options", {})
            if options.setdefault("initial_rating", rating) != rating:
                message = phrase(
                    "`{name}` and `{other}` contradict each other. Send one of them.",
                    name="initial_rating",
                    other="options.initial_rating",
                )
                raise complain("conflict", message, "initial_rating")
        return loaded


class _TakesIn(Model):
    aliases = Aliases(
        **about(
            'Maps spellings to a person, as in `{"Jon Smith": "Smith, Jonathan"}`. A spelling '
            "mapped to itself stays apart."
        )
    )
    time_control = Choice(
        (*CLASSES, "any"),
        **about(
            "Rate only the games of this class, or all. Default: those of the system's own list."
        ),
    )
    event = Text(**about("Rate only the games of this event."))


class EventCalculation(_TakesIn, _StartsNewcomers, Calculation):
    period = _in_one_go()


class HistoryGame(Pairing):
    """One game of a history."""


class HistoryCalculation(_TakesIn, _StartsNewcomers, Worded):
    system = Choice(SYSTEMS, **about("The rating system.", required=True))
    date = Day(**about("The day of the list. Later games are left out. Default: the last game's."))
    period = Choice(PERIODS, **about("What is rated in one go. Default: the system's own."))
    options = Part(
        Options, **about("Settings of the system. Every system takes `initial_rating` here.")
    )
    with_history = Switch(**about("False leaves each player's `history` out."))
    with_games = Switch(**about("True adds `games`: each game rated, with its figures."))
    since = Day(
        **about(
            "`change` and `rank_before` count from the start of this day. Default: the first "
            "day of the last period, and under `game` the last day with games."
        )
    )
    active_only = Switch(**about("True gives idle players no rank. They follow the ranked."))
    min_games = Number(
        0, whole=True, **about("Players with fewer games get no rank. They follow the ranked.")
    )
    title = Text(**about("The heading of the reports."))
    compare = Choices(SYSTEMS, **about("Systems to score on the same games. Adds `comparison`."))
    explain = Switch(**about("Accepted so that one envelope fits all. A history has no steps."))


class HistoryRequest(HistoryCalculation):
    """All the games so far, or those since an earlier list."""

    players = Parts(
        Player, **about("Starting records. Anyone else whom a game names is a newcomer.")
    )
    games = Parts(HistoryGame, **about("Every game, once.", required=True))


class TournamentRequest(EventCalculation):
    """A whole event."""

    players = Parts(
        Player,
        **about(
            "Every player, each with a unique `id` or `fide_id`. Without any, the games name them."
        ),
    )
    games = Parts(Pairing, **about("Every game, once.", required=True))


class Rounds(Model):
    """A range of rounds, ends included."""

    first = Number(0, whole=True, **about("The first round. Default: the file's first."))
    last = Number(0, whole=True, **about("The last round. Default: the file's last."))

    def finish(self, loaded: Loaded) -> Loaded:
        if loaded.get("first", 0) > loaded.get("last", loaded.get("first", 0)):
            raise complain("conflict", phrase("The first round must not lie after the last."))
        return loaded


class _RoundRange(Part):
    """Also takes [1, 5], "1-5" and a single round."""

    def _as_object(self, value: Any) -> Any:
        if type(value) in (str, int):
            found = re.fullmatch(r" *+(\d*) *+(?:(-|–|\.\.) *+(\d*) *)?", str(value)[:40])
            if not found:
                raise self.mistyped(
                    value, phrase('`{name}` must be a range such as "1-5", not {value}.')
                )
            value = [found[1], found[3] if found[2] else found[1]]
        if type(value) is list and len(value) == 2:
            return {"first": value[0], "last": value[1]}
        return value

    def read(self, value: Any) -> Any:
        return super().read(self._as_object(value))

    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> Any:
        return self.model.load(self._as_object(value))


class _Corrections(Parts):
    """Beside a file, a null rating is a statement: the player is unrated."""

    def _with_nulls(self, value: Any, loaded: list[Loaded]) -> list[Loaded]:
        for sent, player in zip(value, loaded, strict=True):
            if sent and sent.get("rating", 0) is None:
                player["rating"] = None
        return loaded

    def read(self, value: Any) -> Any:
        return self._with_nulls(value, super().read(value))

    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> Any:
        return self._with_nulls(value, super()._deserialize(value, attr, data, **kwargs))


class _Columns(Value):
    """Text with commas, or a list."""

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.metadata = {"type": "string", **self.metadata}

    def read(self, value: Any) -> Any:
        names = re.split("[,;]", value) if type(value) is str else value
        if (
            type(names) is not list
            or len(names) > MOST_COLUMNS
            or any(type(name) not in (str, NoneType) for name in names)
        ):
            raise self.mistyped(
                value,
                phrase(
                    "`{name}` must name the columns, as in `columns=date,white,black,result`, "
                    "not {value}."
                ),
            )
        return [(name or "").strip()[:LONGEST_TEXT] for name in names]


class BesideFiles(Model):
    system = Choice(SYSTEMS, **about("The rating system, unless a parameter names it."))
    players = _Corrections(
        Player,
        **about(
            "Fields for the file's players, matched by `id` or `fide_id`. A null `rating` means "
            "unrated."
        ),
    )
    encoding = Text(
        **about("The encoding of the file and the list, such as `cp1254`, in place of the guess.")
    )
    columns = _Columns(
        **about(
            "What a table's columns hold, in order, as in `date,white,black,result`. A blank "
            "skips one."
        )
    )
    table = Text(
        **about(
            "The sheet or table to read, by number from 1 or by name, or `all`, which is the "
            "default on `/history`."
        )
    )


NO_SYSTEM = sentences(
    either(
        phrase("`system` is required, as in `?system=fide` or `--system fide`."),
        phrase("`{name}` is required.", name="system"),
    ),
    one_of(SYSTEMS),
)


class FileRequest(BesideFiles, EventCalculation):
    """What goes beside a file."""

    rounds = _RoundRange(Rounds, **about("Rate only these rounds, as in `1-5`."))

    def finish(self, loaded: Loaded) -> Loaded:
        if "system" not in loaded:
            raise complain("required", NO_SYSTEM, "system")
        return super().finish(loaded)


class HistoryFilesRequest(BesideFiles, HistoryCalculation):
    """What goes beside a history's files. A `list` of ours gives the default `system`."""


class ReportChoice(Model):
    format = Choice(("json", "csv", "html"), **about("The form of the answer; overrides `Accept`."))
    order = Choice(
        [f"{name}{way}" for name in SORTED_BY for way in ("", "_falling")],
        **about(
            "For an event's report: the column to sort by. Default: HTML by points, CSV as the "
            "file."
        ),
    )
    separator = Choice(
        ("comma", "semicolon"),
        **about("For CSV. `semicolon` comes with decimal commas, for German or Turkish Excel."),
    )


class ConvertRequest(Worded):
    """A rating, and the two scales."""

    source = Choice(SCALES, **about("The scale that the rating is on.", required=True))
    target = Choice(SCALES, **about("The scale that is wanted.", required=True))
    rating = Number(is_rating=True, **about("The rating.", required=True))
    date = Day(**about("The day whose scales apply. Default: today in UTC, with a note."))
    source_date = Day(**about("The day that the rating is from. Default: `date`."))
    explain = Switch(**about("True adds `steps`, the working."))
    system = Choice(SYSTEMS, **about("Not read. It is accepted so that one envelope fits all."))
    options = Part(Options, **about("Must be empty; no conversion has options."))
