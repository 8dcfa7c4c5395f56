"""/convert: a rating on another scale."""

from chessrate.core.errors import refuse
from chessrate.core.fields import NO_FACTS, Facts
from chessrate.core.figures import iso
from chessrate.core.numbers import half_up, tidy
from chessrate.core.words import phrase
from chessrate.engine.answers import ConvertAnswer
from chessrate.engine.context import Context
from chessrate.engine.request.calculation import working_for
from chessrate.engine.request.checks import floor_problem, rating_problem
from chessrate.engine.request.dates import resolve_date
from chessrate.engine.writing.notes import standing_with, worded_notes, worded_steps
from chessrate.systems import conversions
from chessrate.systems.registry import SYSTEMS


def convert(request: Facts, context: Context) -> ConvertAnswer:
    source, target, rating = request["source"], request["target"], request["rating"]
    for side in ("source", "target"):
        if request[side] in SYSTEMS:
            context.system(request[side], f"/{side}")
    conversions.check_pair(source, target)
    for name in request.get("options", NO_FACTS):
        raise refuse(
            f"/options/{name}", "unknown_option", phrase("`/convert` has no options. Leave it out.")
        )

    working = working_for(request)
    day = resolve_date(request, "end_date", context.today, working)
    source_day = request.get("source_date", day)
    scale = conversions.scale_of(source, source_day)
    if problem := rating_problem(rating, scale, source) or floor_problem(rating, scale, source):
        raise refuse("/rating", *problem)
    exact, standing = conversions.convert(source, target, rating, source_day, day, working)
    answer: ConvertAnswer = {
        "source": source,
        "target": target,
        "date": iso(day),
        "source_date": iso(source_day),
        "rules": {
            "edition": conversions.edition_on(source, target, day),
            "standing": standing_with(standing, [working]),
        },
        "rating": half_up(exact),
        "rating_exact": tidy(exact),
        "notes": worded_notes(working, context.language),
        "ignored_fields": ["system"] if "system" in request else [],
    }
    if working.explain:
        answer["steps"] = worded_steps(working, context.language)
    return answer
