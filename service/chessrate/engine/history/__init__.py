"""/history: a rating list from all the games so far."""

import datetime as dt
from collections.abc import Sequence

from chessrate.core.fields import Facts
from chessrate.core.history import Games, History, Seat
from chessrate.core.model import Pairing
from chessrate.core.results import BY_CODE
from chessrate.core.source import ABSENT, MemberList, Source
from chessrate.core.working import Notice
from chessrate.engine.answers import HistoryAnswer
from chessrate.engine.context import Context
from chessrate.engine.history.chain import Chain
from chessrate.engine.history.fitted import fit_once
from chessrate.engine.history.listing import rating_list
from chessrate.engine.intake.of_history import take_history

NO_STEPS = Notice(
    "history_no_steps",
    "info",
    "A history has no steps. To see the working of a period, rate it as an event.",
)


def history(
    sources: Sequence[Source], listed: MemberList | None, request: Facts, context: Context
) -> HistoryAnswer:
    intake, kind, cuts, unrated, editions = take_history(sources, listed, request, context)
    calculation, table = editions.last, intake.games
    if calculation.working.explain:
        calculation.working.note(NO_STEPS)
    days = {day: dt.date.fromordinal(day) if day else None for day in {*table.days, *unrated.days}}
    conditions = [intake.conditions[at] for at in table.settings]
    games = Games(
        table.whites,
        table.blacks,
        [BY_CODE[code] for code in table.results],
        [None if one == ABSENT else one for one in table.rounds],
        [days[day] for day in table.days],
        [one.setting.has_colors for one in conditions],
        [one.event and one.event.name for one in conditions],
    )
    seats: list[Seat] = []
    history = History(
        seats,
        games,
        kind,
        cuts,
        calculation.setup.date,
        request.get("with_history", True),
        calculation.system.scale.lower_is_stronger,
        context.progress,
    )
    ids = [person.record["id"] for person in intake.players]
    others = [
        Pairing(ids[white], ids[black], BY_CODE[code], date=days[day])
        for white, black, code, day in zip(
            unrated.whites, unrated.blacks, unrated.results, unrated.days, strict=True
        )
    ]
    with intake.locating():
        chain = Chain(history, editions)
        seats += chain.seats_of(intake.players)
        if calculation.system.is_fitted:
            fit_once(chain)
        elif not calculation.calculator.replay(history, calculation.setup):
            chain.rate()
        chain.finish()
        return rating_list(history, others, editions)
