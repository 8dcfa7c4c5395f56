"""/performance: by a general method, or by a system's own."""

from chessrate.core.errors import refuse
from chessrate.core.fields import NO_FACTS, Facts
from chessrate.core.model import Figures
from chessrate.core.performance import UNRATED_RATING, measured, totals
from chessrate.core.plays import or_else, sift
from chessrate.core.working import Working
from chessrate.engine.checks import Checker, checked_options
from chessrate.engine.context import Context
from chessrate.engine.job import Job, begin, log_for, terms_of
from chessrate.engine.reading import options_of, reading_of
from chessrate.systems.base import Scale, System
from chessrate.systems.registry import DEFAULT_METHOD, GENERAL_METHODS, SYSTEMS

_ANY_ELO_SCALE = Scale(whole=False)


def performance(request: Facts, context: Context) -> Figures:
    log = log_for(request)
    system = context.system(request["system"]) if "system" in request else None
    method = request.get("method", system.method if system else DEFAULT_METHOD)
    general = None if system and method == system.method else GENERAL_METHODS.get(method)
    if system and method == system.method:
        job = begin(system, request, "performance", context, log)
    elif general:
        job = _by_general_method(method, system, request, context, log)
    else:
        job = _by_another_system(context.system(method, "/method"), system, request, context, log)

    player = job.player(request.get("player", NO_FACTS), log)
    games = job.checker.games(request["games"], job.reading, log)
    job.checker.finish()
    if general and not general.home:
        rows, plays = sift(games, or_else(UNRATED_RATING.get(job.terms.options)))
        figures = measured(method, general.measure, plays, log) | totals(plays)
    else:
        figures, rows, _ = job.calculator.performance(player, games, job.terms, log)
    return job.answer({**figures, "games": rows})


def _by_general_method(
    name: str, system: System | None, request: Facts, context: Context, log: Working
) -> Job:
    method = GENERAL_METHODS[name]
    terms = terms_of(request, system.dated_by if system else "end_date", context, log)
    scale = system.variant(terms).scale_on(terms) if system else _ANY_ELO_SCALE
    if system and not scale.elo_like:
        raise _other_scale(name, system)
    checker = Checker(system.id if system else f"The method {name}", scale)
    systems = tuple(one for one in (system, method.home) if one)
    options = checked_options(terms.options, options_of(systems), "performance", checker)
    return Job(
        system.id if system else None,
        method.home or SYSTEMS[DEFAULT_METHOD],
        terms._replace(options=options),
        method.rules,
        reading_of(systems, "performance"),
        checker,
        log,
    )


def _by_another_system(
    owner: System, system: System | None, request: Facts, context: Context, log: Working
) -> Job:
    job = begin(owner, request, "performance", context, log, (system,) if system else ())
    if system is None:
        return job
    if not (job.checker.scale.elo_like and system.variant(job.terms).scale.elo_like):
        raise _other_scale(owner.id, system)
    return job._replace(system=system.id)


def _other_scale(method: str, system: System) -> Exception:
    message = f"The method {method} does not fit the scale of {system.id}. Leave one of them out."
    return refuse("/method", "conflict", message)
