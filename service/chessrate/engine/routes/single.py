"""The calculations for one player: /expected and /update."""

from typing import cast

from chessrate.core.errors import refuse
from chessrate.core.fields import Facts
from chessrate.core.notices import EXPECTED_UNDEFINED
from chessrate.core.words import phrase
from chessrate.engine.answers import ExpectedAnswer, UpdateAnswer
from chessrate.engine.context import Context
from chessrate.engine.request.calculation import begin, working_for


def expected(request: Facts, context: Context) -> ExpectedAnswer:
    working = working_for(request)
    calculation = begin(context.system(request["system"]), request, "expected", context, working)
    player = calculation.player(request["player"], working)
    theirs = working.aside().about("/opponent")
    opponent = calculation.player(request["opponent"], theirs)
    calculation.checker.finish()
    for notice, params in theirs.notes.values():
        working.note(notice, **params)
    color = player.facts.get("color")
    if color and color == opponent.facts.get("color"):
        message = phrase(
            "Both players have `{color}`. Send the `color` of one, or two different ones.",
            color=color,
        )
        raise refuse("/opponent/color", "conflict", message)

    figures = calculation.calculator.expected(player, opponent, calculation.setup, working)
    stakes = None
    if figures["expected_score"] is None:
        working.note(EXPECTED_UNDEFINED)
    else:
        stakes = calculation.calculator.stakes(player, opponent, calculation.setup, working)
    odds = calculation.odds(figures, player, opponent)
    answer = cast("ExpectedAnswer", {**calculation.heading(), **figures, "odds": odds})
    if stakes:
        answer["stakes"] = stakes
    return answer


def update(request: Facts, context: Context) -> UpdateAnswer:
    working = working_for(request)
    calculation = begin(context.system(request["system"]), request, "update", context, working)
    player = calculation.player(request["player"], working)
    games = calculation.checker.games(request["games"], calculation.fields, working)
    calculation.checker.finish()
    calculation.check_period(request, player, games)
    outcome = calculation.calculator.update(player, games, calculation.setup, working)
    rated = calculation.rated(player, outcome, working)
    return {**calculation.heading(lines=outcome.lines), **rated}
