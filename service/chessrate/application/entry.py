"""From plain data to an answer. Every caller comes through here."""

import datetime as dt
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from chessrate.application.files import Upload
from chessrate.application.routes import Route
from chessrate.core.errors import MAX_FAULTS, Fault, InputError
from chessrate.core.fields import ROUTE_NAMES
from chessrate.core.words import sentences
from chessrate.engine.context import Context
from chessrate.engine.labels import labelled
from chessrate.engine.request.further_faults import further_faults
from chessrate.locale import language_of
from chessrate.schemas.limits import Size, check_counts, lower_limit, size_of
from chessrate.schemas.model import Model, load


def utc_today() -> dt.date:
    return dt.datetime.now(dt.UTC).date()


def speaking(context: Context, data: Any) -> Context:
    """The context in the request's language, which is needed before the request is validated."""
    if type(data) is not dict or ("lang" not in data and "labels" not in data):
        return context
    language = language_of(data.get("lang"), context.language)
    has_labels = context.language.glossary or data.get("labels") is True
    return replace(context, language=labelled(language) if has_labels else language)


def answer(
    route: Route,
    data: Any,
    context: Context,
    upload: Upload | None = None,
    *,
    most_faults: int = MAX_FAULTS,
    size: Size | None = None,
    before_slow_work: Callable[[], None] | None = None,
    form: str = "json",
) -> Any:
    """Raises InputError, with all the faults that can be found.

    The notes of a report in the `form` csv or html have labels. Errors still go to the caller.
    """
    context = speaking(context, data)
    of_errors = context.language
    if form in ("csv", "html"):
        context = replace(context, language=labelled(of_errors))
    over_the_limit = route.over_the_limit
    if route.is_event and (lower := lower_limit(route.name, data, context.limits)):
        context = replace(context, limits=context.limits._replace(event_games=lower.games))
        over_the_limit = lower.reason
    files = route.files if upload and upload.files else None
    schema = files.schema if files else route.schema
    try:
        size = size or size_of(data, route.lists)
        check_counts(data, size, context.limits, is_event=route.is_event)
        request = load(schema, data, most_faults)
        if form == "html":
            request = {**route.for_page, **request}
        if before_slow_work and not route.is_quick(request):
            before_slow_work()
        return (
            route.calculate(request, context, upload)
            if upload
            else route.calculate(request, context)
        )
    except InputError as error:
        faults = list(error.faults[:most_faults])
        if type(error) is InputError and len(faults) < most_faults and faults[0].code != "too_many":
            faults += _further(faults, route, schema, data, context)
        if faults[0].code == "too_many" and over_the_limit:
            faults[0] = faults[0]._replace(message=sentences(faults[0].message, over_the_limit))
        raise type(error)(faults[:most_faults], of_errors) from None


def _further(
    known: list[Fault], route: Route, schema: Model, data: Any, context: Context
) -> list[Fault]:
    if route.name not in ROUTE_NAMES or route.name == "history":
        return []
    pointers = {fault.pointer for fault in known}
    found = further_faults(schema.salvage(data), route.name, context)
    return [fault for fault in found if fault.pointer not in pointers]
