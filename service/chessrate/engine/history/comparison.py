"""Which system foretells a club's games best."""

from array import array
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from itertools import compress
from math import inf, log, nan
from typing import cast

from chessrate.core.errors import InputError
from chessrate.core.fields import Facts
from chessrate.core.source import MemberList, Source
from chessrate.core.words import phrase
from chessrate.core.working import Notice, Working
from chessrate.engine.answers import Comparison, Prediction
from chessrate.engine.context import Context
from chessrate.engine.drivers.choice import driver_for
from chessrate.engine.drivers.ledger import Ledger
from chessrate.engine.history.prediction import prediction
from chessrate.engine.intake.of_history import HistoryIntake, take_history
from chessrate.engine.request.editions import Editions
from chessrate.systems.base import System

LEFT_OUT = Notice(
    "comparison_left_out",
    "warning",
    "The list holds ratings of one system only, so these were not compared: `{systems}`. To "
    "compare them, rate all the games without the list.",
)
TOO_FEW = Notice(
    "comparison_too_few_games",
    "warning",
    "There are too few games to name a best system or K: {games}, where it takes {needed}.",
)
NO_BETTER = Notice(
    "comparison_no_winner", "warning", "No system foretold these games better than a coin toss."
)

# Ours. Below it one upset outweighs the usual gap between two systems.
_FEWEST_GAMES = 50
_COIN_TOSS = round(log(2), 6)
_IDENTITY = ("id", "name", "fide_id")
_HIGHEST_K = 128


def comparison(
    own: Ledger,
    sources: Sequence[Source],
    listed: MemberList | None,
    request: Facts,
    context: Context,
) -> list[Comparison]:
    ledgers, left_out, working = {}, [], own.editions.working
    for at, name in enumerate(request["compare"]):
        system = context.system(name, f"/compare/{at}")
        if system is own.system:
            ledgers[name] = own
            continue
        if own.taken.origin:
            left_out.append(name)
            continue
        theirs, members = _for_other(system, own.system, request, listed)
        try:
            ledgers[name] = _rated(take_history(sources, members, theirs, context))
        except InputError as error:
            under = phrase("Under `{system}`, which is compared: {message}", system=name)
            raise InputError(
                fault._replace(
                    message=under._replace(params={"system": name, "message": fault.message})
                )
                for fault in error.faults
            ) from None
    foretold = [
        {game for game, chance in zip(one.games.sent, one.expected, strict=True) if chance >= 0}
        for one in ledgers.values()
    ]
    # A system that foretells nothing must not take the games from the others.
    common = set.intersection(*filter(None, foretold)) if any(foretold) else set()
    entries: list[Comparison] = []
    is_enough = len(common) >= _FEWEST_GAMES
    for name, ledger in ledgers.items():
        entries.append(cast("Comparison", {"system": name, **_score(ledger, common)}))
        if ledger.system.history.k_options:
            entries[-1]["best_k"] = _best_k(ledger, common, context) if is_enough else None
    if left_out:
        working.note(LEFT_OUT, systems=left_out)
    if entries and not is_enough:
        working.note(TOO_FEW, games=len(common), needed=_FEWEST_GAMES)
    elif entries and all((one["log_loss"] or inf) >= _COIN_TOSS for one in entries):
        working.note(NO_BETTER)
    return sorted(entries, key=lambda one: inf if one["log_loss"] is None else one["log_loss"])


def _for_other(
    system: System, chosen: System, request: Facts, listed: MemberList | None
) -> tuple[Facts, MemberList | None]:
    """The options are the chosen system's, and ratings are of use only on a like scale."""
    start = request.get("options", {}).get("initial_rating")
    theirs = {**request, "system": system.id, "options": {}}
    if system.scale.elo_like and chosen.scale.elo_like:
        return theirs | {"options": {} if start is None else {"initial_rating": start}}, listed
    theirs["players"] = [_identity(one) for one in request.get("players", ())]
    if listed:
        members = [
            one._replace(facts=_identity(one.facts), record=_identity(one.record))
            for one in listed.members
        ]
        listed = listed._replace(members=members)
    return theirs, listed


def _identity(facts: Facts) -> Facts:
    return {name: facts[name] for name in _IDENTITY if name in facts}


def _rated(taken: HistoryIntake) -> Ledger:
    ledger = Ledger(taken)
    if ledger.system.is_fitted:
        ledger.expected.extend([nan] * len(ledger.games))
        return ledger
    with taken.intake.locating():
        driver_for(ledger).rate(range(len(ledger.cuts) - 1))
    return ledger


def _score(ledger: Ledger, games: set[int]) -> Prediction:
    wanted = list(map(games.__contains__, ledger.games.sent))
    return prediction(
        array("d", compress(ledger.expected, wanted)), compress(ledger.games.results, wanted)
    )


def _best_k(ledger: Ledger, games: set[int], context: Context) -> int:
    """The loss falls with K and then rises, so the turn is found by halving."""
    system, taken = ledger.system, ledger.taken
    k_name, *others = system.history.k_options
    sent = taken.editions.last.setup.options
    options = {name: value for name, value in sent.items() if name not in others}

    @cache
    def loss(k: int) -> float:
        request = {"options": {**options, k_name: k}}
        editions = Editions(system, request, ledger.date, context, Working())
        people = [replace(one, working=one.working.aside()) for one in ledger.people]
        trial = taken._replace(intake=replace(taken.intake, players=people), editions=editions)
        return _score(_rated(trial), games)["log_loss"] or 0

    low, high = 1, _HIGHEST_K
    while low < high:
        middle = (low + high) // 2
        low, high = (middle + 1, high) if loss(middle + 1) < loss(middle) else (low, middle)
    return low
