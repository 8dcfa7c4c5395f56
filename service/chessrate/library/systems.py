"""/systems as a function."""

from typing import overload

import orjson

from chessrate.core.errors import InputError
from chessrate.engine.routes.catalogue import RatingSystem, SystemList, catalogue
from chessrate.library.records import Lang, SystemId
from chessrate.locale import language_of
from chessrate.schemas.model import load
from chessrate.schemas.requests import Worded
from chessrate.schemas.values import Choice
from chessrate.systems.registry import SYSTEMS


class _Request(Worded):
    system = Choice(SYSTEMS)


@overload
def describe(system: None = None, *, lang: Lang | str | None = None) -> SystemList: ...
@overload
def describe(system: SystemId | str, *, lang: Lang | str | None = None) -> RatingSystem: ...
def describe(
    system: SystemId | str | None = None, *, lang: Lang | str | None = None
) -> SystemList | RatingSystem:
    """The rating systems, with their editions and the fields and options that each reads.

    Args:
        system: Describe only this one.
        lang: The language of names, labels and descriptions. Default: `en`.

    Example:
        >>> import chessrate
        >>> "dwz" in [system["id"] for system in chessrate.describe()["systems"]]
        True
        >>> chessrate.describe("fide")["dated_by"]
        'start_date'
    """
    language = language_of(lang)
    try:
        chosen = load(_Request(), {"system": system, "lang": lang}).get("system")
    except InputError as error:
        raise InputError(error.faults, language) from None
    found = catalogue([chosen] if chosen else SYSTEMS, language)
    # A copy, so that a caller's changes reach no edition.
    copied: SystemList | RatingSystem = orjson.loads(
        orjson.dumps(found["systems"][0] if chosen else found)
    )
    return copied
