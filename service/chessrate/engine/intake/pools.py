"""Step 3: which games belong to the list that is asked for."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import compress

from chessrate.core.errors import Fault, InputError, quote, refuse, suggest
from chessrate.core.fields import NO_FACTS, Facts
from chessrate.core.names import name_key
from chessrate.core.results import CODES
from chessrate.core.source import ABSENT, Setting
from chessrate.core.time_control import Pool
from chessrate.core.words import phrase, sentences
from chessrate.core.working import Notice, Working
from chessrate.engine.context import Context
from chessrate.engine.intake.table import Conditions, Games
from chessrate.engine.intake.written import Written
from chessrate.systems.base import System

OTHER_TIME_CONTROL, VARIANT, ANONYMOUS = "other_time_control", "variant", "anonymous_opponent"

_LEFT_OUT = {
    OTHER_TIME_CONTROL: Notice(
        "other_time_control",
        "info",
        "Games of another time control than this list's were not rated: {games} in all. {where}",
    ),
    VARIANT: Notice(
        "file_variant_games",
        "info",
        "Games of another variant, or from a set position, were not rated: {games} in all. {where}",
    ),
}
VARIANTS_RATED = Notice(
    "file_variant_games_rated",
    "info",
    "Games of a variant or from a set position were rated like any other: {games} in all. {where}",
)
OTHER_EVENTS = Notice(
    "other_events", "info", "Games of other events than {event} were left out: {games} in all."
)
_MOST_NAMED = 30


def pool_of(system: System, options: Facts) -> Pool | None:
    """A choice that the system lacks is refused later, with the other options."""
    choices = {
        field.name: (True, False) if field.kind == "boolean" else field.choices
        for field in system.options
    }
    return system.pool({name: one for name, one in options.items() if one in choices.get(name, ())})


def _letters(name: str | None) -> str:
    return re.sub(r"[^a-z0-9]", "", (name or "").lower())


def reason_against(
    setting: Setting, pool: Pool | None, wanted: str | None, *, states_variant: bool
) -> str | None:
    """`wanted` is the request's own `time_control`."""
    is_known = setting.variant or states_variant
    if pool and is_known and _letters(setting.variant) != _letters(pool.variant):
        return VARIANT
    control = setting.time_control
    if control is None or wanted == "any":
        return None
    belongs = control.kind == wanted if wanted else not pool or pool.admits(control)
    return None if belongs else OTHER_TIME_CONTROL


def note_left_out(
    games: Games,
    written: Written,
    conditions: Sequence[Conditions],
    request: Facts,
    context: Context,
    working: Working,
) -> None:
    """Refuses a request of which nothing is left."""
    if not any(one.left_out in _LEFT_OUT or one.setting.variant for one in conditions):
        return
    paired = games.where(map(CODES["bye"].__ne__, games.results))
    counts = Counter(paired.settings)
    reasons = {conditions[at].left_out for at in counts}
    if reasons & _LEFT_OUT.keys() and None not in reasons:
        raise _nothing_left(
            [conditions[at].setting for at, _ in counts.most_common()], request, context
        )
    for reason, notice in (*_LEFT_OUT.items(), (None, VARIANTS_RATED)):
        own = [one.left_out == reason and (reason or one.setting.variant) for one in conditions]
        if found := list(compress(paired.sent, map(own.__getitem__, paired.settings))):
            working.note(notice, **written.places(found))


def _ways(own: System, context: Context) -> Iterator[tuple[System, Facts]]:
    """Each other system, and each choice of an option that decides the pool."""
    for system in map(context.system, context.offered):
        usual = pool_of(system, NO_FACTS)
        if system is not own and not any(field.required for field in system.options):
            yield system, NO_FACTS
        for field in system.options if usual else ():
            ways = [{field.name: choice} for choice in field.choices]
            if any(pool_of(system, options) != usual for options in ways):
                yield from ((system, options) for options in ways)


def _nothing_left(settings: Sequence[Setting], request: Facts, context: Context) -> InputError:
    own, commonest = context.system(request["system"]), settings[0]
    fitting = [
        (system, options)
        for system, options in _ways(own, context)
        if (pool := pool_of(system, options))
        and pool != Pool()
        and not reason_against(commonest, pool, None, states_variant=True)
        and (system is own or system.files.fide_list)
    ]
    kinds = list(dict.fromkeys(one.time_control.kind for one in settings if one.time_control))
    best = next((way for way in fitting if way[0] is own), next(iter(fitting), None))
    if best is None or "time_control" in request:
        remedy = None
    elif best[1]:
        ((name, choice),) = best[1].items()
        remedy = phrase("Send `options.{name}={choice}` to rate them.", name=name, choice=choice)
    else:
        remedy = phrase("The system `{system}` rates them.", system=best[0].id)
    if reason_against(
        commonest, pool_of(own, request.get("options", NO_FACTS)), "any", states_variant=True
    ):
        found = phrase("No game is of the kind of chess that this list rates.")
        way_out = phrase("The system `elo` rates any game.")
    else:
        found = phrase(
            "No game has the time control that is asked for. The commonest is `{kind}`.",
            kind=kinds[0],
        )
        way_out = phrase("To rate them here all the same, send `time_control=any`.")
    params = {"systems": [way[0].id for way in fitting if not way[1]], "time_controls": kinds}
    if best and best[1]:
        params["options"] = best[1]  # type: ignore[assignment]
    message = sentences(found, remedy, way_out)
    return InputError([Fault("/system", "no_games_in_pool", message, params=params)])


def event_names(games: Games, conditions: Sequence[Conditions]) -> list[str]:
    events = (conditions[at].event for at in dict.fromkeys(games.settings))
    return list(dict.fromkeys(event.name for event in events if event and event.name))


def of_one_event(
    games: Games, conditions: Sequence[Conditions], wanted: str, working: Working
) -> Games:
    def fits(one: Conditions) -> bool:
        names = one.event and one.event.name, one.setting.event
        return name_key(wanted) in (name_key(name) for name in names if name)

    kept = games.where(map(list(map(fits, conditions)).__getitem__, games.settings))
    if not kept:
        names = event_names(games, conditions)
        known = [quote(name) for name in names[:_MOST_NAMED]]
        message = sentences(
            phrase("No game is of the event {event}.", event=quote(wanted)),
            suggest(wanted, names[:1000]),
            phrase("These are: {known}.", known=known) if known else None,
        )
        raise InputError(
            [Fault("/event", "invalid_choice", message, params={"events": names[:_MOST_NAMED]})]
        )
    if len(kept) < len(games):
        working.note(OTHER_EVENTS, event=quote(wanted), games=len(games) - len(kept))
    return kept


def of_rounds(games: Games, rounds: Facts, written: Written) -> Games:
    if ABSENT in games.rounds:
        message = phrase("This game has no round number. Add it, or leave `rounds` out.")
        fault = written.fault(games.sent[games.rounds.index(ABSENT)], "conflict", message)
        raise InputError([fault._replace(pointer="/rounds")])
    last = max(games.rounds, default=0)
    kept = games.where(
        map(range(rounds.get("first", 0), rounds.get("last", last) + 1).__contains__, games.rounds)
    )
    if not kept:
        message = phrase("No game lies in these rounds. The last is {last}.", last=last)
        raise refuse("/rounds", "conflict", message)
    return kept
