"""/performance: by a general method, or by a system's own."""

from chessrate.core.edition import Setup
from chessrate.core.errors import refuse
from chessrate.core.fields import NO_FACTS, Facts
from chessrate.core.lines import or_else, sift
from chessrate.core.performance import UNRATED_RATING, measured, with_totals
from chessrate.core.scale import Scale
from chessrate.core.words import phrase
from chessrate.core.working import Working
from chessrate.engine.answers import PerformanceAnswer
from chessrate.engine.context import Context
from chessrate.engine.request.calculation import Calculation, begin, working_for
from chessrate.engine.request.checks import Checker
from chessrate.engine.request.dates import resolve_date
from chessrate.engine.request.fields_read import fields_read, options_of
from chessrate.engine.writing.rows import rows_of
from chessrate.systems.base import System
from chessrate.systems.registry import DEFAULT_METHOD, GENERAL_METHODS, SYSTEMS

_ANY_ELO_SCALE = Scale(whole=False)


def performance(request: Facts, context: Context) -> PerformanceAnswer:
    working = working_for(request)
    system = context.system(request["system"]) if "system" in request else None
    method = request.get("method", system.method if system else DEFAULT_METHOD)
    general = None if system and method == system.method else GENERAL_METHODS.get(method)
    if system and method == system.method:
        calculation = begin(system, request, "performance", context, working)
    elif general:
        calculation = _by_general_method(method, system, request, context, working)
    else:
        calculation = _by_another_system(
            context.system(method, "/method"), system, request, context, working
        )

    player = calculation.player(request.get("player", NO_FACTS), working)
    games = calculation.checker.games(request["games"], calculation.fields, working)
    calculation.checker.finish()
    if general and not general.home:
        lines, counted = sift(games, or_else(UNRATED_RATING.get(calculation.setup.options)))
        figures = with_totals(measured(method, general.measure, counted, working), counted)
    else:
        figures, lines = calculation.calculator.performance(
            player, games, calculation.setup, working
        )
    rows = rows_of(lines, context.language)
    answer: PerformanceAnswer = {**calculation.heading(lines=lines), **figures, "games": rows}
    answer["system"] = system.id if system else None if general else answer["system"]
    return answer


def _by_general_method(
    name: str, system: System | None, request: Facts, context: Context, working: Working
) -> Calculation:
    method, sent = GENERAL_METHODS[name], request.get("options", NO_FACTS)
    day = resolve_date(request, system.dated_by if system else "end_date", context.today, working)
    scale = _ANY_ELO_SCALE
    if system:
        edition = system.nearest_edition(day, sent)
        scale = system.variant(edition).scale_under(edition, sent)
    if system and not scale.elo_like:
        raise _other_scale(name, system)
    checker = Checker(system.id, scale, system.files.federation) if system else Checker(name, scale)
    systems = tuple(one for one in (system, method.home) if one)
    options = checker.options(sent, options_of(systems), "performance")
    checker.finish()
    calculator = method.home or SYSTEMS[DEFAULT_METHOD]
    setup = Setup(day, method.edition, options, request.get("start_date"), request.get("end_date"))
    fields = fields_read(systems, "performance")
    return Calculation(
        calculator, calculator, setup, method.standing, fields, checker, working, context.language
    )


def _by_another_system(
    owner: System, system: System | None, request: Facts, context: Context, working: Working
) -> Calculation:
    calculation = begin(
        owner, request, "performance", context, working, (system,) if system else ()
    )
    if system is None:
        return calculation
    edition = system.nearest_edition(calculation.setup.date, NO_FACTS)
    if not (calculation.checker.scale.elo_like and system.variant(edition).scale.elo_like):
        raise _other_scale(owner.id, system)
    return calculation


def _other_scale(method: str, system: System) -> Exception:
    message = phrase(
        "`method={method}` does not fit the scale of `{id}`. Leave one of them out.",
        method=method,
        id=system.id,
    )
    return refuse("/method", "conflict", message)
