"""/history: a rating list from all the games so far."""

import datetime as dt
from collections.abc import Sequence
from typing import NamedTuple

from chessrate.core.errors import refuse
from chessrate.core.fields import Facts
from chessrate.core.history import History, Seat
from chessrate.core.model import Pairing
from chessrate.core.words import phrase
from chessrate.core.working import Notice, Working
from chessrate.engine.answers import HistoryAnswer
from chessrate.engine.context import Context
from chessrate.engine.history.chain import Chain
from chessrate.engine.history.editions import Editions
from chessrate.engine.history.fitted import fit_once
from chessrate.engine.history.listing import rating_list
from chessrate.engine.history.timeline import Label, Timeline
from chessrate.engine.ids import pass_on, with_ids
from chessrate.engine.request.calculation import working_for
from chessrate.engine.request.dates import FURTHEST_AHEAD, resolve_date
from chessrate.engine.routes.tournament import pairings_of

NO_STEPS = Notice(
    "history_no_steps",
    "info",
    "A history has no steps. To see the working of a period, rate it as an event.",
)
FAR_AHEAD = Notice(
    "history_date_far_ahead",
    "warning",
    "The last game is dated {date}, over a year ahead, and the list is of that day. Check the "
    "year for a slip.",
)


class Pool(NamedTuple):
    """The players of a history, as the caller or the files state them."""

    records: Sequence[Facts]
    workings: Sequence[Working]
    printed: frozenset[str] = frozenset()
    """Whose rating was printed beside a game, and so is of that day and not of the history's first.
    """


def history(request: Facts, context: Context) -> HistoryAnswer:
    games = pairings_of(request["games"])
    labels = [Label(game["event"]) if "event" in game else None for game in request["games"]]
    timeline, editions = opened(request, games, labels, context)
    records = with_ids(request.get("players", ()), editions.last.checker)
    editions.last.checker.finish()
    sent, known = len(records), {record["id"] for record in records}
    records += (
        {"id": id}
        for id in dict.fromkeys(one for game in games for one in game[:2])
        if id and id not in known
    )
    if len(records) > context.limits.players:
        raise refuse(
            "/games",
            "too_many",
            phrase(
                "There are {count:,} players, and the limit is {limit:,}.",
                count=len(records),
                limit=context.limits.players,
            ),
        )
    workings = [
        Working(f"/players/{at}" if at < sent else "/players") for at in range(len(records))
    ]
    pass_on(request.get("file_notes", ()), records, workings, editions.working)
    return rate_history(request, Pool(records, workings), timeline, editions, context)


def opened(
    request: Facts, games: Sequence[Pairing], labels: Sequence[Label | None], context: Context
) -> tuple[Timeline, Editions]:
    system, working = context.system(request["system"]), working_for(request, "")
    if working.explain:
        working.note(NO_STEPS)
    kind = request.get("period", system.period)
    timeline = Timeline(games, labels, kind, request.get("date"), system.whole_event_days, working)
    if "date" not in request and (timeline.date or context.today) > context.today + FURTHEST_AHEAD:
        working.note(FAR_AHEAD, date=timeline.date)
    day: dt.date = timeline.date or resolve_date({}, system.dated_by, context.today, working)
    return timeline, Editions(system, request, day, context, working)


def rate_history(
    request: Facts, pool: Pool, timeline: Timeline, editions: Editions, context: Context
) -> HistoryAnswer:
    calculation = editions.last
    games = timeline.games({record["id"]: at for at, record in enumerate(pool.records)})
    seats: list[Seat] = []
    history = History(
        seats,
        games,
        timeline.kind,
        timeline.cuts,
        calculation.setup.date,
        request.get("with_history", True),
        calculation.system.scale.lower_is_stronger,
        context.progress,
    )
    chain = Chain(history, editions)
    seats += chain.seats_of(pool.records, pool.workings, pool.printed)
    if calculation.system.is_fitted:
        fit_once(chain)
    elif not calculation.calculator.replay(history, calculation.setup):
        chain.rate()
    chain.finish()
    return rating_list(history, timeline.unrated, editions)
