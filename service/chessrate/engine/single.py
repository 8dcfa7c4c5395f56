"""The calculations for one player: /expected and /update."""

from chessrate.core.errors import refuse
from chessrate.core.fields import Facts
from chessrate.core.model import Figures
from chessrate.core.notices import EXPECTED_UNDEFINED
from chessrate.engine.context import Context
from chessrate.engine.job import begin, log_for


def expected(request: Facts, context: Context) -> Figures:
    log = log_for(request)
    job = begin(context.system(request["system"]), request, "expected", context, log)
    player = job.player(request["player"], log)
    theirs = log.aside().about("/opponent")
    opponent = job.player(request["opponent"], theirs)
    job.checker.finish()
    for notice, params in theirs.notes.values():
        log.note(notice, **params)
    color = player.facts.get("color")
    if color and color == opponent.facts.get("color"):
        message = f"Both players have {color}. Send the color of one, or two different ones."
        raise refuse("/opponent/color", "conflict", message)

    figures = job.calculator.expected(player, opponent, job.terms, log)
    if figures["expected_score"] is None:
        log.note(EXPECTED_UNDEFINED)
    elif stakes := job.calculator.stakes(player, opponent, job.terms, log):
        figures["stakes"] = stakes
    return job.answer(figures)


def update(request: Facts, context: Context) -> Figures:
    log = log_for(request)
    job = begin(context.system(request["system"]), request, "update", context, log)
    player = job.player(request["player"], log)
    games = job.checker.games(request["games"], job.reading, log)
    job.checker.finish()
    job.check_span([game.facts.get("date") for game in games])
    outcome = job.calculator.update(player, games, job.terms, log)
    return job.answer(job.report(player, outcome, log))
