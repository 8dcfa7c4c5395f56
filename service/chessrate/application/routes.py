"""The table of routes. The server, the command, the library and the contract all follow it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import Any, Literal, NamedTuple

from chessrate.application import examples, files
from chessrate.core.fields import Facts
from chessrate.core.words import Language, Phrase, either, phrase
from chessrate.engine import answers
from chessrate.engine.history import history
from chessrate.engine.routes import single
from chessrate.engine.routes.convert import convert
from chessrate.engine.routes.outlook import outlook
from chessrate.engine.routes.performance import performance
from chessrate.engine.routes.tournament import tournament
from chessrate.formats.reports.event_csv import csv_report
from chessrate.formats.reports.event_html import html_report
from chessrate.formats.reports.event_text import text_report
from chessrate.formats.reports.list_csv import list_csv
from chessrate.formats.reports.list_html import list_html
from chessrate.formats.reports.list_text import list_text
from chessrate.schemas import requests
from chessrate.schemas.model import Model, Parts
from chessrate.systems.registry import SYSTEMS

# Writes an answer as a file, given the language and the caller's `ReportChoice`.
Report = Callable[[Any, Language, Facts], bytes]


class FileInput(NamedTuple):
    schema: Model
    """What goes beside the files."""
    reports: Mapping[str, Report]
    takes_several: bool = False


@dataclass(frozen=True, kw_only=True)
class Route:
    name: str
    operation_id: str
    summary: str
    schema: Model
    calculate: Callable[..., Any]
    """Of the request and the context; and of an `Upload`, if the route takes files."""
    answer: type
    examples: Mapping[str, Facts]
    lists: Mapping[str, Literal["players", "games"]]
    """The request's lists, and the limit that each counts against."""
    is_event: bool = False
    """Its games are an event's, not one player's."""
    in_batch: bool = True
    is_quick: Callable[[Facts], bool] = lambda _: False
    """Whether a request of a few kilobytes is sure to take only milliseconds."""
    files: FileInput | None = None
    for_page: Facts = field(default_factory=dict)
    """What its HTML report needs of a request that does not say otherwise."""
    over_the_limit: Phrase | None = None
    """What else a caller can do whose request holds too much."""

    def __post_init__(self) -> None:
        declared = {name for name, one in self.schema.fields.items() if isinstance(one, Parts)}
        if declared != self.lists.keys():
            raise TypeError(f"/{self.name} must count each of its lists against a limit.")


_ROUTES = (
    Route(
        name="expected",
        operation_id="expectScore",
        summary="The expected score of a pairing, and the points at stake",
        schema=requests.ExpectedRequest(),
        calculate=single.expected,
        answer=answers.ExpectedAnswer,
        examples=examples.EXPECTED,
        lists={},
        is_quick=lambda _: True,
    ),
    Route(
        name="update",
        operation_id="updateRating",
        summary="One player's new rating",
        schema=requests.UpdateRequest(),
        calculate=single.update,
        answer=answers.UpdateAnswer,
        examples=examples.UPDATE,
        lists={"games": "games"},
        is_quick=lambda request: not SYSTEMS[request["system"]].is_fitted,
    ),
    Route(
        name="outlook",
        operation_id="getOutlook",
        summary="What a player needs in the remaining games",
        schema=requests.OutlookRequest(),
        calculate=outlook,
        answer=answers.OutlookAnswer,
        examples=examples.OUTLOOK,
        lists={"games": "games", "remaining": "games"},
    ),
    Route(
        name="tournament",
        operation_id="rateTournament",
        summary="Every player's new rating, from JSON or a file",
        schema=requests.TournamentRequest(),
        calculate=partial(files.of_sources, tournament),
        answer=answers.TournamentAnswer,
        examples=examples.TOURNAMENT,
        lists={"players": "players", "games": "games"},
        is_event=True,
        files=FileInput(
            requests.FileRequest(), {"csv": csv_report, "html": html_report, "table": text_report}
        ),
    ),
    Route(
        name="history",
        operation_id="rateHistory",
        summary="A rating list from all the games so far, from JSON or files",
        schema=requests.HistoryRequest(),
        calculate=partial(files.of_sources, history, table="all"),
        answer=answers.HistoryAnswer,
        examples=examples.HISTORY,
        lists={"players": "players", "games": "games"},
        is_event=True,
        in_batch=False,
        files=FileInput(
            requests.HistoryFilesRequest(),
            {"csv": list_csv, "html": list_html, "table": list_text},
            takes_several=True,
        ),
        for_page={"with_games": True},
        over_the_limit=either(
            phrase(
                "The command chessrate history has no such limit, and the operator can raise "
                "CHESSRATE_MAX_EVENT_GAMES and CHESSRATE_MAX_PLAYERS."
            )
        ),
    ),
    Route(
        name="performance",
        operation_id="ratePerformance",
        summary="A performance rating, or a FIDE title norm check",
        schema=requests.PerformanceRequest(),
        calculate=performance,
        answer=answers.PerformanceAnswer,
        examples=examples.PERFORMANCE,
        lists={"games": "games"},
        is_quick=lambda request: "norm" not in request.get("options", ()),
    ),
    Route(
        name="convert",
        operation_id="convertRating",
        summary="A rating on another scale",
        schema=requests.ConvertRequest(),
        calculate=convert,
        answer=answers.ConvertAnswer,
        examples=examples.CONVERT,
        lists={},
        in_batch=False,
        is_quick=lambda _: True,
    ),
)
ROUTES: Mapping[str, Route] = {route.name: route for route in _ROUTES}
