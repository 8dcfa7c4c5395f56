"""Steps 1 to 5, which are the same on every route."""

from array import array
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from chessrate.core.errors import SPLIT_IT, refuse
from chessrate.core.fields import NO_FACTS, Facts
from chessrate.core.source import ABSENT, MemberList, Source
from chessrate.core.time_control import CLASSES, TimeControl
from chessrate.core.words import phrase, sentences
from chessrate.core.working import Working
from chessrate.engine.context import Context
from chessrate.engine.intake import copies, events, nobody, order, pools, recurring, slips, starts
from chessrate.engine.intake.people import People, find_people
from chessrate.engine.intake.table import Conditions, Games, Intake, Person
from chessrate.engine.intake.written import Written


class Draft(NamedTuple):
    """The players' records hold only their ids and names so far."""

    intake: Intake
    people: People
    prints: starts.Prints
    guessed: list[int]
    """The written games whose day is another game's."""


def sorted_out(
    sources: Sequence[Source],
    listed: MemberList | None,
    request: Facts,
    context: Context,
    working: Working,
    *,
    is_history: bool,
) -> Draft:
    written = Written(sources)
    people = find_people(written, request, listed, working, is_history=is_history)
    if len(people.persons) > (limit := context.limits.players):
        found = phrase(
            "There are {count:,} players, and the limit is {limit:,}.",
            count=len(people.persons),
            limit=limit,
        )
        raise refuse(
            "/games" if written.is_json else "/file", "too_many", sentences(found, SPLIT_IT)
        )
    column, settings = written.settings()
    if (kind := request.get("time_control")) in CLASSES:
        # Games that state no clock are taken to be of the class that is asked for.
        named = TimeControl(named=kind)
        settings = [
            (at, one._replace(time_control=one.time_control or named)) for at, one in settings
        ]
    games = Games(
        _renumbered(written.whites, people.of_entrant),
        _renumbered(written.blacks, people.of_entrant),
        bytearray().join(source.results for source in sources),
        written.column(lambda source: source.rounds),
        written.column(lambda source: source.days),
        column,
        range(len(column)),
    )
    nameless = {at for at, person in enumerate(people.persons) if person.is_anonymous}
    games = nobody.settle_sides(games, written, settings, nameless, working)
    order.check_strays(games, written, context.today)
    guessed = order.date_all(games, written, settings, is_history=is_history)

    # The events come before the copies, since an event can tell two games apart.
    parts = recurring.part_recurring(games, settings)
    numbers, known = events.find_events(games, written, settings, parts)
    pool = pools.pool_of(context.system(request["system"]), request.get("options", NO_FACTS))
    conditions = [
        Conditions(
            setting,
            known[number - 1] if number else None,
            number,
            pools.reason_against(
                setting,
                pool,
                request.get("time_control"),
                states_variant=sources[source].format == "pgn",
            )
            or (pools.ANONYMOUS if setting.is_anonymous else None),
        )
        for (source, setting), number in zip(settings, numbers, strict=True)
    ]
    games = order.in_order(games, written, numbers)
    if "event" in request:
        games = pools.of_one_event(games, conditions, request["event"], working)
    prints = starts.printed_ratings(games, written, conditions, people)
    games = copies.without_copies(games, written, conditions, working)
    pools.note_left_out(games, written, conditions, request, context, working)
    slips.note_slips(people, games, written, working)
    return Draft(Intake(people.persons, games, conditions, written), people, prints, guessed)


def _renumbered(column: "array[int]", numbers: Sequence[int]) -> "array[int]":
    is_same = all(map(int.__eq__, numbers, range(len(numbers) - 1)))
    return column[:] if is_same else array("i", map(numbers.__getitem__, column))


def only(intake: Intake, kept: Sequence[Person]) -> Intake:
    """With these players alone, in this order. They include all who have a game."""
    if len(kept) == len(intake.players) and all(
        one is other for one, other in zip(kept, intake.players, strict=True)
    ):
        return intake
    places = {id(person): at for at, person in enumerate(kept)}
    numbers = [*(places.get(id(person), ABSENT) for person in intake.players), ABSENT]
    for at, person in enumerate(kept):
        person.working.pointer = f"/players/{at}"
    whites, blacks = (
        _renumbered(column, numbers) for column in (intake.games.whites, intake.games.blacks)
    )
    return replace(
        intake, players=list(kept), games=replace(intake.games, whites=whites, blacks=blacks)
    )
