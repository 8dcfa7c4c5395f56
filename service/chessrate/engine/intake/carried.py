"""Carrying on from a list of ours: as a replay of all the games would, or not at all."""

import datetime as dt
from collections import Counter, defaultdict
from collections.abc import Sequence

from chessrate.core.errors import InputError, quote, refuse
from chessrate.core.fields import NO_FACTS, START_IN_HISTORY, Facts
from chessrate.core.names import loose_key, name_key
from chessrate.core.periods import CALENDARS, PeriodKind, month_number
from chessrate.core.source import ABSENT, HeldEvent, MemberList, Origin
from chessrate.core.words import Phrase, phrase, sentences
from chessrate.core.working import Notice, Working
from chessrate.engine.intake.recurring import LONGEST_PAUSE
from chessrate.engine.intake.table import Intake, runs
from chessrate.systems.base import System

SETTINGS_CHANGED = Notice(
    "list_settings_changed",
    "warning",
    "The list was made with other settings for `{names}`. The new ones hold for the new "
    "games only.",
)
SETTINGS_UNKNOWN = Notice(
    "list_settings_unknown",
    "assumption",
    "This list does not say which settings it was made with, so the defaults were used. If it "
    "had others, such as its own K, give them once more.",
)
UNDATED = Notice(
    "undated_games",
    "assumption",
    "Games without a date were rated after those of the list, which keeps its day: {games} in "
    "all. {where}",
)

REPLAY = phrase("Rate all the games again, without that list.")
FROM_EARLIER = phrase(
    "Carry on from a list made before it began, with all the games since. Or rate all the games "
    "again, without a list."
)
SETTINGS = "period", "time_control", "options"
_DEFAULT_K = "assumed_k"
_LONGEST_CHAIN = 5
# So that they fit in a cell.
_MOST_EVENTS, _LONGEST_NAME = 12, 80


def with_settings(origin: Origin, request: Facts, system: System, working: Working) -> Facts:
    """The request, with the list's settings where it states none."""
    if system.is_fitted:
        message = phrase(
            "`{system}` fits all the games at once, so it cannot carry a list on.", system=system.id
        )
        raise refuse("/list", "conflict", sentences(message, REPLAY))
    if origin.day and request.get("date", origin.day) < origin.day:
        message = phrase(
            "The list to carry on from is of {day}, so `{name}` cannot be earlier.",
            day=origin.day,
            name="date",
        )
        raise refuse("/date", "conflict", sentences(message, REPLAY))
    if origin.last_played and request.get("since", dt.date.max) <= origin.last_played:
        message = phrase(
            "The list holds the games up to {day}, but not what each of them changed. Choose a "
            "later day for `since`, or rate all the games again, without that list.",
            day=origin.last_played,
        )
        raise refuse("/since", "conflict", message)
    kept, stated = origin.settings, request.get("options", NO_FACTS)
    if not kept:
        if kept is not None and not (stated or "period" in request):
            message = phrase(
                "The list's column of settings is empty. Put back the cell from its first row, or "
                "give `period` and the other settings that it was made with."
            )
            raise refuse("/list", "required", message)
        if not stated:
            working.note(SETTINGS_UNKNOWN)
        return request
    options = kept.get("options", NO_FACTS)
    before = {
        **{field.name: field.default for field in system.options},
        **({START_IN_HISTORY.name: start} if (start := system.history.assumed_start) else {}),
        **options,
    }
    changed = [name for name in SETTINGS[:2] if request.get(name, kept.get(name)) != kept.get(name)]
    if changed := changed + [name for name in stated if stated[name] != before.get(name)]:
        working.note(SETTINGS_CHANGED, names=changed)
    # There are several ways to set K, and they exclude each other.
    rivals = system.history.k_options
    if any(name in stated and name not in options for name in rivals):
        options = {name: value for name, value in options.items() if name not in rivals}
    return {**kept, **request, "options": {**options, **stated}}


def check_older_k(listed: MemberList, request: Facts, system: System) -> None:
    """A list without settings shows by its notes whether it was made with the default K."""
    ways, stated = system.history.k_options, request.get("options", NO_FACTS)
    if not ways or stated.keys() & ways:
        return
    if not any(
        one.settings is not None or one.notes is None or _DEFAULT_K in one.notes or "k" in one.facts
        for one in listed.members
    ):
        message = phrase(
            "This older list was made with a K of its own, but does not say which. Give `k` once "
            "more, and the new list will keep it."
        )
        raise refuse(f"/options/{ways[0]}", "required", message)


def renamed(listed: MemberList, aliases: Facts) -> MemberList:
    """An alias renames a member. Two members' ratings cannot be made into one."""
    names = {name_key(spelling): name for spelling, name in aliases.items()}
    members = list(listed.members)
    holders: defaultdict[str, set[int]] = defaultdict(set)
    for at, member in enumerate(members if names else ()):
        for text in member.name, member.national_id, member.facts.get("fide_id"):
            holders[loose_key(text or "") or text or ""].add(at)
    for at, member in enumerate(members if names else ()):
        name = member.name
        for _ in range(_LONGEST_CHAIN):
            name = names.get(name_key(name), name)
        if name_key(name) == name_key(member.name):
            continue
        alike = holders[loose_key(name) or name]
        if others := alike - {at}:
            message = phrase(
                "{one} and {other} each have a rating on the list, and merging them needs all "
                "their games.",
                one=quote(member.name),
                other=quote(listed.members[min(others)].name),
            )
            raise refuse("/aliases", "conflict", sentences(message, REPLAY))
        alike.add(at)
        id = name if member.national_id == member.name else member.national_id
        members[at] = member._replace(
            name=name, national_id=id, record={**member.record, "id": id}, aliases=[member.name]
        )
    return listed._replace(members=members)


def refusal(intake: Intake, game: int, *message: Phrase) -> InputError:
    fault = intake.written.fault(intake.games.sent[game], "conflict", sentences(*message), "date")
    return InputError([fault])


def check_period(intake: Intake, origin: Origin, kind: PeriodKind, rated_on: Sequence[int]) -> None:
    """A period's games are rated together, so none can be added to one that the list holds."""
    games, last = intake.games, origin.last_played
    if kind == "game" or not last:
        return
    number = CALENDARS.get(kind, month_number)
    days = {
        day for day in set(rated_on) if day and number(dt.date.fromordinal(day)) <= number(last)
    }
    for at, day in enumerate(rated_on if days else ()):
        # Under `event` only the games of no event make a period of their month.
        if day in days and (
            kind != "event"
            or (not intake.conditions[games.settings[at]].number and _has_loose_games(origin, last))
        ):
            message = phrase(
                "The list already holds games of this game's rating period, up to {day}, and a "
                "period is rated in one go.",
                day=last,
            )
            raise refusal(intake, at, message, FROM_EARLIER)


def _has_loose_games(origin: Origin, day: dt.date) -> bool:
    """Whether the list holds games of no event in that month. An older list does not say."""
    return not origin.settings or any(
        one.name is None and month_number(one.end) == month_number(day) for one in origin.events
    )


def _events(intake: Intake) -> list[tuple[HeldEvent, int]]:
    """Each dated event with the position of a game of its own. Games of no event count as one."""
    games, conditions = intake.games, intake.conditions
    files = {source.file_name for source in intake.written.sources}
    rounds: defaultdict[int, Counter[int]] = defaultdict(Counter)
    lasts = {}
    for setting, start, end in runs(games.settings):
        number = conditions[setting].number
        rounds[number].update(games.rounds[start:end] if number else ())
        lasts[number] = end - 1
    found = []
    for number, at in lasts.items():
        event, counts = conditions[games.settings[at]].event, rounds[number]
        if event and event.start and event.end:
            name = "" if event.name in files else (event.name or "")[:_LONGEST_NAME]
            opening = 0 if ABSENT in counts else counts[0] or counts[1]
            found.append(
                (
                    HeldEvent(name, event.start, event.end, opening),
                    games.settings.index(games.settings[at]),
                )
            )
        elif games.days[at]:
            day = dt.date.fromordinal(games.days[at])
            found.append((HeldEvent(None, day, day, 0), at))
    return found


def open_events(
    intake: Intake, origin: Origin | None, kind: PeriodKind, whole_days: int, day: dt.date
) -> list[HeldEvent]:
    """The events that later games might go on with. Refuses games that go on with the list's."""
    if kind != "event" and not (kind == "month" and whole_days):
        return []
    held = list(origin.events) if origin else []
    earlier = held[:]
    for event, at in _events(intake):
        before = next((one for one in reversed(earlier) if _goes_on(one, event)), None)
        if before and (kind == "event" or _is_rated_otherwise(before, event, whole_days)):
            message = phrase(
                "The list already holds a part of this game's event, up to {day}, and an event is "
                "rated in one go.",
                day=before.end,
            )
            other = phrase("If it is a new event, give it another name.")
            raise refusal(intake, at, message, FROM_EARLIER, other)
        held = [one for one in held if one is not before]
        held.append(before._replace(end=event.end) if before else event)
    recent = (one for one in held if (day - one.end).days <= LONGEST_PAUSE)
    return sorted(recent, key=lambda one: one.end)[-_MOST_EVENTS:]


def _goes_on(held: HeldEvent, event: HeldEvent) -> bool:
    if held.name is None or event.name is None or name_key(held.name) != name_key(event.name):
        return False
    if not event.name:
        return event.start == held.start
    # A few games of round 1 were postponed, and many are a new event of the same name.
    begins_anew = event.start > held.end and 2 * event.first_round > held.first_round > 0
    return not begins_anew and (event.start - held.end).days <= LONGEST_PAUSE


def _is_rated_otherwise(held: HeldEvent, event: HeldEvent, whole_days: int) -> bool:
    """A long event is rated month by month, but a short part of it in the month of its end."""
    return (event.end - held.start).days < whole_days or any(
        (one.end - one.start).days < whole_days and one.start.month != one.end.month
        for one in (held, event)
    )
