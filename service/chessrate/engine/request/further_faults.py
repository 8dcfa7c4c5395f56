"""Finds the faults that a request has besides those for which it was already refused."""

from contextlib import suppress

from chessrate.core.errors import Fault, InputError
from chessrate.core.fields import NO_FACTS, Facts, RouteName
from chessrate.core.working import Working
from chessrate.engine.context import Context
from chessrate.engine.request.checks import Checker
from chessrate.engine.request.fields_read import fields_read, options_of


def further_faults(request: Facts, route: RouteName, context: Context) -> list[Fault]:
    """`request` holds whatever was well-formed, so any field may be missing."""
    if request.get("system") not in context.offered or "method" in request:
        return []
    system, options = context.system(request["system"]), request.get("options", NO_FACTS)
    day = request.get("date") or request.get(system.dated_by) or context.today
    edition = system.nearest_edition(day, options)
    calculator = system.variant(edition)
    checker, fields = (
        Checker(system.id, calculator.scale_under(edition, options), system.files.federation),
        fields_read((calculator,), route),
    )
    players = {f"/{name}": request[name] for name in ("player", "opponent") if name in request}
    players |= {f"/players/{at}": one for at, one in enumerate(request.get("players", ()))}
    with suppress(InputError):
        checker.options(options, options_of((calculator,)), route)
        for pointer, player in players.items():
            stated = {name: value for name, value in player.items() if value is not None}
            checker.player(
                stated, fields, request.get("end_date") or max(day, context.today), Working(pointer)
            )
        for name in "games", "remaining":
            for at, game in enumerate(request.get(name, ())):
                checker.facts(
                    {key: value for key, value in game.items() if key != "result"},
                    fields.game,
                    f"/{name}/{at}",
                    Working(),
                )
    return checker.faults
