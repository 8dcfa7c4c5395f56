"""US Chess ratings: a whole section at once, in five steps and two passes."""

from collections.abc import Sequence

from chessrate.core import performance
from chessrate.core.curves import elo_expected
from chessrate.core.errors import refuse
from chessrate.core.event import Entry, opponent_of
from chessrate.core.fields import OPPONENT_ID, Route
from chessrate.core.model import Figures, Game, Player, Terms
from chessrate.core.numbers import half_up, show, tidy
from chessrate.core.plays import Play, has_unrated_opponent, mean_rating, sift, total_score
from chessrate.core.working import Notice, Standing, Working
from chessrate.systems.base import Edition, Outcome, Rules, Scale, System
from chessrate.systems.uscf import editions, formulas, inputs
from chessrate.systems.uscf.final_pass import final_pass
from chessrate.systems.uscf.starts import ESTABLISHED_ABOVE, LOWEST, Start, start_of

MATCH_WIDEST_GAP = 400

ONE_PASS = Notice(
    "uscf_single_pass",
    "warning",
    "This change is an estimate: US Chess rates the whole section in two passes. Send the event "
    "to /tournament for the published number.",
)
UNRATED_DROPPED = Notice(
    "uscf_unrated_opponent",
    "warning",
    "US Chess counts games against unrated players, but only /tournament can value them. They "
    "were left out.",
)
OLD_EVENT = Notice(
    "uscf_old_event",
    "warning",
    "It is unknown whether US Chess kept decimals before June 2015, so this is approximate.",
    standing="estimate",
)
OLD_DUAL = Notice(
    "uscf_old_dual_rated",
    "warning",
    "It is unknown when the lower K for dual-rated events began. The rule of 2020 was applied.",
    standing="estimate",
)
MATCH_TOTALS = Notice(
    "uscf_match_totals",
    "warning",
    "Matches may also move a rating by only 100 in 180 days and 200 in 3 years. That was not "
    "checked.",
    standing="specified",
)
CAPPED = Notice("uscf_performance_capped", "info", "The special formula stops at 2700.")

_STANDING: dict[Route, Standing] = {"update": "estimate", "performance": "specified"}


class UsChess(System):
    id = "uscf"
    name = "US Chess"
    summary = "The five-step event algorithm, with bonus, special formula and floors."
    standing = "verified"
    editions = tuple(
        Edition(str(row.start), row.start, f"The bonus threshold is {row.bonus}.")
        for row in editions.THRESHOLDS
    )
    sources = (
        "Glickman and Doan, The US Chess Rating System, edition of 2 September 2020",
        "Implementations of the editions of 2025 and 2026",
        "Crosstables of 2025 and 2026 published by US Chess",
    )
    scale = Scale(whole=False, floor=LOWEST)
    player_fields = inputs.PLAYER_FIELDS
    game_fields = (OPPONENT_ID.but(description="Tells repeated opponents, which cost the bonus."),)
    options = inputs.OPTIONS
    method = "uscf"
    period = "event"
    federation = "USA"
    foreign_rating = inputs.FIDE_RATING.name
    standard_chess_only = True

    def rules(self, terms: Terms, route: Route, log: Working) -> Rules:
        edition = editions.threshold(terms)
        foreign = inputs.FOREIGN_EVENT.get(terms.options)
        if foreign and route != "update":
            message = "A foreign event is rated for one player at a time. Send it to /update."
            raise refuse("/options/foreign_event", "conflict", message)
        if route in ("update", "expected") and not foreign:
            log.note(ONE_PASS)
        if terms.date < editions.DECIMALS_KNOWN_FROM:
            log.note(OLD_EVENT)
        if inputs.DUAL_RATED.value(terms.options) and terms.date < editions.TEXT_READ:
            log.note(OLD_DUAL)
        if inputs.MATCH.value(terms.options):
            log.note(MATCH_TOTALS)
        return Rules(str(edition.start), _STANDING.get(route, self.standing))

    def measure(self, plays: Sequence[Play], player: Player, terms: Terms, log: Working) -> Figures:
        def special(plays: Sequence[Play], log: Working) -> int:
            anchor = Start(player.rating or mean_rating(plays), 0, 0, "mixed")
            value = formulas.special(anchor, total_score(plays), [play.rating for play in plays])
            if value == formulas.SPECIAL_HIGHEST:
                log.note(CAPPED)
            text = "Performance: the rating R at which 0.5 + (R - opponent) / 800, within 0 to 1, "
            log.step("performance", half_up(value), f"{text}adds up to the score.")
            return half_up(value)

        return performance.measured(self.id, special, plays, log)

    def expected(self, player: Player, opponent: Player, terms: Terms, log: Working) -> Figures:
        if player.rating is None or opponent.rating is None:
            return {"expected_score": None}
        gap = player.rating - opponent.rating
        text = f"Expected: 1 / (1 + 10^({show(-gap)} / 400)) = {show(elo_expected(gap))}."
        log.step("expected_score", elo_expected(gap), text)
        return {"expected_score": tidy(elo_expected(gap))}

    def update(self, player: Player, games: Sequence[Game], terms: Terms, log: Working) -> Outcome:
        start, foreign = start_of(player, terms, log), inputs.FOREIGN_EVENT.get(terms.options)

        def converted(game: Game) -> float | None:
            fide = game.opponent_rating
            return fide and editions.from_fide(fide, terms.date, youth=foreign == "fide_youth")

        rows, plays = sift(games, converted if foreign else None)
        if foreign:
            _require_established(player, start, "A foreign event", log)
        elif has_unrated_opponent(rows):
            log.note(UNRATED_DROPPED)
        return self._outcome(player, start, rows, plays, terms, log)

    def tournament(self, entries: Sequence[Entry], terms: Terms, log: Working) -> list[Outcome]:
        if inputs.MATCH.value(terms.options) and len(entries) != 2:
            message = f"A match has two players, and this event has {len(entries)}."
            raise refuse("/options/match", "conflict", message)
        starts = [start_of(entry.player, terms, entry.log) for entry in entries]
        firsts = _first_pass(entries, starts, terms)
        outcomes = []
        for (player, games, own), start in zip(entries, starts, strict=True):
            rows, plays = sift(games, lambda game: firsts[opponent_of(game)])
            outcomes.append(self._outcome(player, start, rows, plays, terms, own))
        return outcomes

    def _outcome(
        self,
        player: Player,
        start: Start,
        rows: list[Figures],
        plays: Sequence[Play],
        terms: Terms,
        log: Working,
    ) -> Outcome:
        if inputs.MATCH.value(terms.options):
            _check_match(player, start, plays, log)
        figures, after = final_pass(player, start, plays, terms, log)
        listed = [play._replace(rating=play.game.opponent_rating or play.rating) for play in plays]
        measured = plays if inputs.FOREIGN_EVENT.get(terms.options) else listed
        return Outcome(figures | self.measure(measured, player, terms, log), rows, after)


def _first_pass(entries: Sequence[Entry], starts: Sequence[Start], terms: Terms) -> list[float]:
    """Steps 3 and 4: the ratings at which opponents count in the final pass."""
    played = [sift(entry.games, lambda _: 0)[1] for entry in entries]
    met = [[opponent_of(play.game) for play in plays] for plays in played]
    estimates = [start.rating for start in starts]
    for at, start in enumerate(starts):
        if entries[at].player.rating is None and start.games == 0 and met[at]:
            opponents = [starts[other].rating for other in met[at]]
            one_game = start._replace(effective_games=1)
            estimates[at] = max(
                LOWEST, formulas.special(one_game, total_score(played[at]), opponents)
            )
            text = (
                f"A first estimate, with one game's weight on the start, is {show(estimates[at])}."
            )
            entries[at].log.step("first_estimate", estimates[at], text)
    results = []
    for entry, start, plays, others in zip(entries, starts, played, met, strict=True):
        score, opponents = total_score(plays), [estimates[other] for other in others]
        if formulas.is_special(start):
            result = formulas.special(start, score, opponents)
        else:
            eligible = formulas.earns_bonus(plays, terms)
            _, _, gain, bonus = formulas.standard(start, score, opponents, eligible, terms)
            result = start.rating + gain + bonus
        results.append(max(LOWEST, result))
        if entry.log.explain and plays:
            text = f"The first pass gives {show(results[-1])}, which is what opponents count."
            entry.log.step("first_pass", results[-1], text)
    return results


def _require_established(player: Player, start: Start, what: str, log: Working) -> None:
    if player.rating is None or start.games <= ESTABLISHED_ABOVE:
        message = f"{what} is rated only for a player with a rating and more than 25 games."
        raise refuse(log.pointer, "conflict", message)


def _check_match(player: Player, start: Start, plays: Sequence[Play], log: Working) -> None:
    _require_established(player, start, "A match", log)
    own = half_up(start.rating)
    listed = [half_up(play.game.opponent_rating or own) for play in plays]
    if any(abs(rating - own) > MATCH_WIDEST_GAP for rating in listed):
        message = "A match is rated only between players at most 400 points apart."
        raise refuse("/options/match", "conflict", message)
    if len({OPPONENT_ID.get(play.game.facts) for play in plays} - {None}) > 1:
        raise refuse("/options/match", "conflict", "A match has one opponent, not several.")
