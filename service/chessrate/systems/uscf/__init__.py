"""US Chess ratings: a whole section at once, in five steps and two passes."""

import datetime as dt
from collections.abc import Sequence
from dataclasses import replace

from chessrate.core import performance, steps
from chessrate.core.curves import elo_expected
from chessrate.core.edition import Setup
from chessrate.core.errors import refuse
from chessrate.core.event import Entry
from chessrate.core.fields import MATCH, OPPONENT_ID, Facts, RouteName
from chessrate.core.figures import ExpectedFigures, Measure
from chessrate.core.lines import GameLine, has_unrated_opponent, mean_rating, sift, total_score
from chessrate.core.model import Game, Player
from chessrate.core.numbers import half_up, tidy
from chessrate.core.scale import Scale
from chessrate.core.time_control import Pool
from chessrate.core.words import phrase
from chessrate.core.working import Notice, Standing, StepTemplate, Working
from chessrate.systems.base import Outcome, System
from chessrate.systems.file_traits import PROVISIONAL, FileTraits
from chessrate.systems.uscf import editions, formulas, inputs
from chessrate.systems.uscf.editions import UscfEdition, of_event
from chessrate.systems.uscf.final_pass import final_pass
from chessrate.systems.uscf.starts import Start, start_of

ONE_PASS = Notice(
    "uscf_single_pass",
    "assumption",
    "This change is an estimate: US Chess rates the whole section in two passes. Rate the whole "
    "event for the published number.",
)
UNRATED_DROPPED = Notice(
    "uscf_unrated_opponent",
    "warning",
    "US Chess counts games against unrated players, but only the whole event can value them. They "
    "were left out.",
    standing="estimate",
)
MATCH_TOTALS = Notice(
    "uscf_match_totals",
    "assumption",
    "Matches may also move a rating by only 100 in 180 days and 200 in 3 years. That was not "
    "checked.",
    standing="specified",
)
CAPPED = Notice("uscf_performance_capped", "info", "The special formula stops at {highest}.")

_PERFORMANCE = StepTemplate(
    "performance",
    "Performance: at a rating R of {value}, the sum of 0.5 + (R - opponent) / 800, each within 0 "
    "to 1, equals the score.",
)
_FIRST_ESTIMATE = StepTemplate(
    "first_estimate", "A first estimate, with one game's weight on the start, is {value}."
)
_FIRST_PASS = StepTemplate(
    "first_pass", "The first pass gives {value}, at which the opponents count this player."
)

_STANDING: dict[RouteName, Standing] = {"update": "estimate", "performance": "specified"}

_REGULAR, _BLITZ = Pool(("standard",), 30 * 60), Pool(("blitz",), 5 * 60, 10 * 60)
# Over the board, 30 to 65 minutes is rated in both Regular and Quick.
_DUAL = Pool((), 30 * 60, 65 * 60)
_POOLS = {
    "regular": _REGULAR._replace(switches=((inputs.DUAL_RATED.name, _DUAL),)),
    "quick": Pool(("rapid",), 10 * 60 + 1, 65 * 60),
    "blitz": _BLITZ,
    "online_regular": _REGULAR._replace(is_online=True),
    "online_quick": Pool(("rapid",), 10 * 60 + 1, 30 * 60 - 1, is_online=True),
    "online_blitz": _BLITZ._replace(is_online=True),
}


class UsChess(System):
    id = "uscf"
    name = phrase("US Chess")
    summary = phrase("The five-step event algorithm, with bonus, special formula and floors.")
    standing = "verified"
    editions: Sequence[UscfEdition] = editions.EDITIONS
    sources = (
        phrase("Glickman and Doan, The US Chess Rating System, edition of 2 September 2020"),
        phrase("Implementations of the editions of 2025 and 2026"),
        phrase("Crosstables of 2025 and 2026 published by US Chess"),
    )
    scale = Scale(whole=False, floor=editions[-1].floor)
    figures = (
        "k", "rating_after_exact", "formula", "effective_games", "bonus", "games_played_after",
        "initial_games",
    )  # fmt: skip
    player_fields = inputs.PLAYER_FIELDS
    game_fields = (
        OPPONENT_ID.but(description=phrase("Tells repeated opponents, which cost the bonus.")),
    )
    options = inputs.OPTIONS
    method = "uscf"
    period = "event"
    files = FileTraits(
        federation="USA",
        has_pools=True,
        foreign_rating=inputs.FIDE_RATING.name,
        headings=("uscf", "uschess"),
        printed=PROVISIONAL,
    )

    def edition_on(self, day: dt.date, start: dt.date | None, options: Facts) -> UscfEdition:
        return of_event(self.editions, day, start)

    def pool(self, options: Facts) -> Pool:
        return _POOLS[inputs.POOL.value(options)]

    def scale_under(self, edition: UscfEdition, options: Facts) -> Scale:
        return Scale(whole=False, floor=edition.floor)

    def prepare(self, setup: Setup[UscfEdition], route: RouteName, working: Working) -> Standing:
        foreign = inputs.FOREIGN_EVENT.get(setup.options)
        if route in ("update", "expected") and not foreign:
            working.note(ONE_PASS)
        if MATCH.value(setup.options):
            working.note(MATCH_TOTALS)
        return _STANDING.get(route, self.standing)

    def measure(
        self,
        counted: Sequence[GameLine],
        player: Player,
        setup: Setup[UscfEdition],
        working: Working,
    ) -> Measure:
        def special(counted: Sequence[GameLine], working: Working) -> int:
            anchor = Start(player.rating or mean_rating(counted), 0, 0, "mixed")
            value = formulas.special(
                anchor, total_score(counted), [line.rating for line in counted], setup.edition
            )
            if value == setup.edition.special_highest:
                working.note(CAPPED, highest=value)
            working.step(_PERFORMANCE, half_up(value))
            return half_up(value)

        return performance.measured(self.id, special, counted, working)

    def expected(
        self, player: Player, opponent: Player, setup: Setup[UscfEdition], working: Working
    ) -> ExpectedFigures:
        if player.rating is None or opponent.rating is None:
            return {"expected_score": None}
        gap = player.rating - opponent.rating
        expected = elo_expected(gap)
        if working.explain:
            working.step(steps.LOGISTIC_EXPECTATION, expected, behind=-gap)
        return {"expected_score": tidy(expected)}

    def update(
        self, player: Player, games: Sequence[Game], setup: Setup[UscfEdition], working: Working
    ) -> Outcome:
        start, foreign = start_of(player, setup, working), inputs.FOREIGN_EVENT.get(setup.options)

        def converted(game: Game) -> float | None:
            fide = game.opponent_rating
            return fide and setup.edition.fide_formula(fide, youth=foreign == "fide_youth").at(fide)

        lines, counted = sift(games, converted if foreign else None)
        if foreign:
            _require_established(player, start, setup, working)
        elif has_unrated_opponent(lines):
            working.note(UNRATED_DROPPED)
        return self._outcome(player, start, lines, counted, setup, working)

    def tournament(
        self, entries: Sequence[Entry], setup: Setup[UscfEdition], working: Working
    ) -> list[Outcome]:
        if MATCH.value(setup.options) and len(entries) != 2:
            message = phrase(
                "A match has two players, and this event has {count}.", count=len(entries)
            )
            raise refuse("/options/match", "conflict", message)
        starts = [start_of(entry.player, setup, entry.working) for entry in entries]
        rating_of = _listed_or_0 if any(entry.player.rating is None for entry in entries) else None
        sheets = [sift(entry.games, rating_of) for entry in entries]
        firsts = _first_pass(entries, starts, [counted for _, counted in sheets], setup)
        outcomes = []
        for (player, _, own), start, (lines, counted) in zip(entries, starts, sheets, strict=True):
            for line in counted:
                line.rating = firsts[line.game.opponent]
                if setup.measures and line.rating != line.game.opponent_rating:
                    line.used = tidy(line.rating)
            outcomes.append(self._outcome(player, start, lines, counted, setup, own))
        return outcomes

    def _outcome(
        self,
        player: Player,
        start: Start,
        lines: list[GameLine],
        counted: Sequence[GameLine],
        setup: Setup[UscfEdition],
        working: Working,
    ) -> Outcome:
        if MATCH.get(setup.options):
            _check_match(player, start, counted, setup, working)
        figures, after = final_pass(player, start, counted, setup, working)
        if setup.measures and not inputs.FOREIGN_EVENT.get(setup.options):
            counted = [
                GameLine(line.game, line.score, line.game.opponent_rating or line.rating)
                for line in counted
            ]
        return Outcome(
            figures, self.measure_if_wanted(counted, player, setup, working), lines, after
        )


def _listed_or_0(game: Game) -> float:
    """Games against unrated players count too. The passes put in the opponents' ratings."""
    return game.opponent_rating or 0


def _first_pass(
    entries: Sequence[Entry],
    starts: Sequence[Start],
    played: Sequence[Sequence[GameLine]],
    setup: Setup[UscfEdition],
) -> list[float]:
    """Steps 3 and 4: the ratings at which opponents count in the final pass."""
    edition = setup.edition
    estimates = [start.rating for start in starts]
    for at, start in enumerate(starts):
        if start.games == 0 and entries[at].player.rating is None and played[at]:
            opponents = [starts[line.game.opponent].rating for line in played[at]]
            one_game = replace(start, effective_games=1)
            estimates[at] = max(
                edition.floor,
                formulas.special(one_game, total_score(played[at]), opponents, edition),
            )
            entries[at].working.step(_FIRST_ESTIMATE, estimates[at])
    results = []
    for entry, start, counted in zip(entries, starts, played, strict=True):
        for line in counted:
            line.rating = estimates[line.game.opponent]
        if formulas.is_special(start, edition):
            opponents = [line.rating for line in counted]
            result = formulas.special(start, total_score(counted), opponents, edition)
        else:
            _, _, gain, bonus = formulas.standard(start, counted, setup)
            result = start.rating + gain + bonus
        results.append(result if result > edition.floor else edition.floor)
        if counted and entry.working.explain:
            entry.working.step(_FIRST_PASS, results[-1])
    return results


def _require_established(
    player: Player, start: Start, setup: Setup[UscfEdition], working: Working
) -> None:
    games = setup.edition.established_above
    if player.rating is None or start.games <= games:
        message = phrase(
            "A match or a foreign event is rated only for a player with a rating and more than "
            "{games} games.",
            games=games,
        )
        raise refuse(working.pointer, "conflict", message)


def _check_match(
    player: Player,
    start: Start,
    counted: Sequence[GameLine],
    setup: Setup[UscfEdition],
    working: Working,
) -> None:
    _require_established(player, start, setup, working)
    own, widest = half_up(start.rating), setup.edition.match_widest_gap
    listed = [half_up(line.game.opponent_rating or own) for line in counted]
    if any(abs(rating - own) > widest for rating in listed):
        message = phrase(
            "A match is rated only between players at most {gap} points apart.", gap=widest
        )
        raise refuse("/options/match", "conflict", message)
    if len({line.game.opponent_id for line in counted} - {None}) > 1:
        raise refuse("/options/match", "conflict", phrase("A match has one opponent, not several."))
