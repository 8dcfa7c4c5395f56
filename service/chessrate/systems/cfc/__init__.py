"""The Chess Federation of Canada's Regular and Quick ratings, one event at a time."""

from collections.abc import Mapping, Sequence
from math import fsum

from chessrate.core import fields, notices, performance
from chessrate.core.edition import Setup
from chessrate.core.errors import refuse
from chessrate.core.event import Entry
from chessrate.core.fields import GAMES_PLAYED, MATCH, Facts, RouteName
from chessrate.core.figures import ExpectedFigures, Measure
from chessrate.core.lines import GameLine, has_unrated_opponent, sift
from chessrate.core.model import Game, Player
from chessrate.core.scale import Scale
from chessrate.core.time_control import Pool
from chessrate.core.words import phrase
from chessrate.core.working import Notice, Standing, StepTemplate, Working
from chessrate.systems.base import Outcome, System, expected_by_table, headline
from chessrate.systems.cfc import formulas
from chessrate.systems.cfc.editions import (
    EDITIONS,
    EVENT_AVERAGE,
    HALF_K,
    PEAK_RATING,
    POOL,
    CfcEdition,
)
from chessrate.systems.file_traits import PROVISIONAL, FileTraits

_REGULAR = Pool(("standard",), 60 * 60)
_HALF_K = Pool(("blitz", "bullet"), highest=15 * 60 - 1)
_QUICK = Pool(("rapid", "blitz"), 5 * 60, 60 * 60 - 1, switches=((HALF_K.name, _HALF_K),))

ONE_PLAYER = Notice(
    "cfc_opponents_as_sent",
    "assumption",
    "Opponents were taken to be established. One with under {games} games counts at their rating "
    "after the event, which only the whole event shows.",
)
UNRATED_DROPPED = Notice(
    "cfc_unrated_opponent",
    "warning",
    "The CFC counts games against unrated players, but only the whole event can value them. They "
    "were left out.",
    standing="estimate",
)
QUICK = Notice(
    "cfc_quick_unconfirmed",
    "info",
    "Quick ratings follow the handbook, but no published one could be reproduced. An event of "
    "under 15 minutes needs `half_k`, unless its games state their time control.",
    standing="specified",
)
NEWCOMERS = Notice(
    "cfc_unrated_players",
    "warning",
    "The event has unrated players. No published event confirms how the CFC rates them and their "
    "opponents, so this is an estimate.",
    standing="estimate",
)
PROVISIONALS = Notice(
    "cfc_provisional_players",
    "info",
    "The event has players with under {games} earlier games. Their opponents were rated as the "
    "handbook says, which no published event confirms.",
    standing="specified",
)
ASSUMED_START = Notice(
    "cfc_assumed_start",
    "assumption",
    "Most players are unrated, so the CFC would pick their start value. {rating:2} was derived "
    "from the rated players; `event_average` sets another.",
)
NOBODY_RATED = Notice(
    "cfc_nobody_rated",
    "warning",
    "Nobody has a rating, so the event cannot be rated yet. `event_average` gives all a start "
    "value.",
    standing="estimate",
)
_TEMPORARY = StepTemplate(
    "temporary_rating",
    "With unrated opponents at the start value of {start:2}, the temporary rating is {value}.",
)

Sheet = tuple[list[GameLine], list[GameLine]]


class Cfc(System):
    id = "cfc"
    name = phrase("CFC (Canada)")
    summary = phrase("The Canadian national rating, with its bonuses for a peak and for a jump.")
    standing = "verified"
    editions: Sequence[CfcEdition] = EDITIONS
    sources = (
        phrase("CFC Handbook, section 4, edition of 2014 with the amendment of 2016"),
        phrase("Ratings published by the CFC from 2012 to 2025"),
    )
    scale = Scale()
    figures = ("k", "bonus", "games_played_after")
    player_fields = (fields.GAMES_PLAYED, PEAK_RATING)
    options = (POOL, HALF_K, MATCH, EVENT_AVERAGE)
    method = "cfc"
    period = "event"
    files = FileTraits(
        federation="CAN",
        has_pools=True,
        headings=("cfc",),
        columns=((PEAK_RATING.name, "high highest max"),),
        printed=PROVISIONAL,
    )

    def pool(self, options: Facts) -> Pool:
        return _QUICK if _is_quick(options) else _REGULAR

    def prepare(self, setup: Setup[CfcEdition], route: RouteName, working: Working) -> Standing:
        if HALF_K.value(setup.options) and POOL.get(setup.options) == "regular":
            message = phrase("`half_k` is for Quick events. Leave it out, or send `pool=quick`.")
            raise refuse("/options/half_k", "conflict", message)
        if route != "performance" and _is_quick(setup.options):
            working.note(QUICK)
        if route == "update":
            working.note(ONE_PLAYER, games=setup.edition.established_games)
        return self.standing

    def is_provisional(self, record: Facts) -> bool:
        games = GAMES_PLAYED.get(_as_meant(Player(None, record), self.editions[-1]).facts)
        return games is not None and games < self.editions[-1].established_games

    def measure(
        self,
        counted: Sequence[GameLine],
        player: Player,
        setup: Setup[CfcEdition],
        working: Working,
    ) -> Measure:
        def linear(counted: Sequence[GameLine], working: Working) -> int:
            return formulas.performance_of(counted, setup.edition, working)

        return performance.measured(self.id, linear, counted, working)

    def expected(
        self, player: Player, opponent: Player, setup: Setup[CfcEdition], working: Working
    ) -> ExpectedFigures:
        return expected_by_table(player, opponent, setup.edition.table, working)

    def update(
        self, player: Player, games: Sequence[Game], setup: Setup[CfcEdition], working: Working
    ) -> Outcome:
        lines, counted = sift(games)
        if has_unrated_opponent(lines):
            working.note(UNRATED_DROPPED)
        return self._outcome(_as_meant(player, setup.edition), (lines, counted), setup, working)

    def tournament(
        self, entries: Sequence[Entry], setup: Setup[CfcEdition], working: Working
    ) -> list[Outcome]:
        """Article 417: the unrated for the time being, the provisional, the unrated, the rest."""
        edition = setup.edition
        entries = [one._replace(player=_as_meant(one.player, edition)) for one in entries]
        played = {
            at: counted
            for at, entry in enumerate(entries)
            if (counted := sift(entry.games, lambda _: 0)[1])
        }
        if MATCH.value(setup.options) and len(played) > 2:
            message = phrase(
                "A match has two players, and this event has {count}.", count=len(played)
            )
            raise refuse("/options/match", "conflict", message)
        unrated = [at for at in played if entries[at].player.rating is None]
        provisional = [
            at
            for at, counted in played.items()
            if entries[at].player.rating is not None
            and not formulas.is_established(entries[at].player, len(counted), edition)
        ]
        if unrated:
            working.note(NEWCOMERS)
        elif not all(formulas.is_established(entries[at].player, 0, edition) for at in played):
            working.note(PROVISIONALS, games=edition.established_games)

        values: dict[int, float] = {}
        sheets: dict[int, Sheet] = {}
        start = _start_value(entries, played, setup, working) if unrated else None
        if start is not None:
            values = _stage(unrated, dict.fromkeys(unrated, start), entries, sheets, edition)
            for at in unrated:
                entries[at].working.step(_TEMPORARY, values[at], start=start)
        values |= _stage(provisional, values, entries, sheets, edition)
        if start is not None:
            values |= _stage(unrated, values, entries, sheets, edition)
        return [
            self._outcome(
                entry.player, sheets.get(at) or _sheet(entry, values), setup, entry.working
            )
            for at, entry in enumerate(entries)
        ]

    def _outcome(
        self, player: Player, sheet: Sheet, setup: Setup[CfcEdition], working: Working
    ) -> Outcome:
        lines, counted = sheet
        measure = self.measure(counted, player, setup, working)
        if (reached := measure["performance"]) is not None:
            figures, after = formulas.rate(player, counted, int(reached), setup, working)
            return Outcome(figures, measure, lines, after)
        working.note(notices.NO_COUNTED_GAMES)
        zero = None if player.rating is None else 0
        figures = headline(player.rating, player.rating, zero, counted, zero)
        figures["k"], figures["bonus"] = None, 0
        figures["games_played_after"] = 0 if zero is None else GAMES_PLAYED.get(player.facts)
        return Outcome(figures, measure, lines, {})


def _is_quick(options: Facts) -> bool:
    return POOL.value(options) == "quick" or HALF_K.value(options)


def _as_meant(player: Player, edition: CfcEdition) -> Player:
    """The CFC prints a provisional player's games in the place of the peak."""
    peak = PEAK_RATING.get(player.facts)
    if peak is None or peak >= edition.floor:
        return player
    facts = {GAMES_PLAYED.name: int(peak), **player.facts}
    del facts[PEAK_RATING.name]
    return Player(player.rating, facts)


def _sheet(entry: Entry, values: Mapping[int, float]) -> Sheet:
    return sift(entry.games, lambda game: values.get(game.opponent, game.opponent_rating))


def _stage(
    group: Sequence[int],
    values: Mapping[int, float],
    entries: Sequence[Entry],
    sheets: dict[int, Sheet],
    edition: CfcEdition,
) -> dict[int, float]:
    """The group's ratings against these values. Their lines go into `sheets`."""
    results: dict[int, float] = {}
    aside = Working()
    for at in group:
        _, counted = sheets[at] = _sheet(entries[at], values)
        reached = formulas.performance_of(counted, edition, aside)
        results[at] = formulas.provisional_rating(entries[at].player, reached, len(counted), aside)
    return results


def _start_value(
    entries: Sequence[Entry],
    played: Mapping[int, Sequence[GameLine]],
    setup: Setup[CfcEdition],
    working: Working,
) -> float | None:
    """What unrated players count at before they have a temporary rating."""
    edition, sent = setup.edition, EVENT_AVERAGE.get(setup.options)
    levels = [
        rating - edition.result_points * formulas.lead_of(counted) / len(counted)
        for at, counted in played.items()
        if (rating := entries[at].player.rating) is not None
    ]
    are_most_unrated = 2 * len(levels) < len(played)
    if are_most_unrated and sent is not None:
        return sent
    if not levels:
        working.note(NOBODY_RATED)
        return None
    start = fsum(levels) / len(levels) - edition.start_less
    if are_most_unrated:
        working.note(ASSUMED_START, rating=start)
    return start
