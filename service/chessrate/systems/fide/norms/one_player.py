"""One player's norm, on /performance and /outlook."""

from collections import Counter
from collections.abc import Hashable, Sequence

from chessrate.core.edition import Setup
from chessrate.core.errors import refuse
from chessrate.core.fields import FEDERATION, SEX, Facts
from chessrate.core.figures import NormCheck
from chessrate.core.lines import GameLine, or_else, sift
from chessrate.core.model import Game, Player
from chessrate.core.results import SCORES
from chessrate.core.words import phrase
from chessrate.core.working import Working
from chessrate.systems.base import Performance
from chessrate.systems.fide.norms import chances, inputs, notes, written
from chessrate.systems.fide.norms.conditions import (
    RANKS,
    TITLES,
    UNRATED_COUNTS_AS,
    Opponent,
    Tally,
    Terms,
    at_least,
    at_most,
)
from chessrate.systems.fide.norms.federations import OUTSIDE_FIDE, check_codes, federation_of
from chessrate.systems.fide.norms.one_event import check_one_event
from chessrate.systems.fide.norms.schedule import (
    check_total,
    frame_of,
    is_aside,
    is_double,
    schedule_of,
)
from chessrate.systems.fide.norms.search import Budget, Search
from chessrate.systems.title_norms import CHECK_LABELS, Judge, Prospect

# Nobody was ever listed so high.
_HIGHEST_RATING = 2900


def check_norm(
    player: Player, games: Sequence[Game], setup: Setup, working: Working
) -> Performance:
    name = inputs.NORM.value(setup.options)
    search = _search(Prospect(name, player, games), setup, working)
    schedule, found = search.schedule, search.made()
    played = Tally([game for game in schedule.whole.games if not game.is_open])
    used = found.tally if found else played
    lines, _ = sift(games, or_else(UNRATED_COUNTS_AS))
    for line in lines:
        if not line.reason and (reason := _left_out(line.game)):
            line.reason, line.used = reason, None
    for game in written.note_how(schedule, used, working) if found else ():
        lines[game.at].reason, lines[game.at].used = "discarded", None
        if game.halves < 2 and inputs.FIXED_PAIRINGS.name not in setup.options:
            working.note(notes.NOT_FIXED)
    for game in used.games:
        if game is schedule.last_forfeit:
            lines[game.at] = GameLine(games[game.at], 0, game.opponent.rating)
    figures, checks = written.figures_of(
        [lines[game.at] for game in used.games], search.title, working
    )
    checks = _all_checks(search, used, checks)
    if found:
        _note_unrated(games, used, setup.options, working)
    else:
        if schedule.left and all(check["met"] for check in checks):
            checks.append(at_most("games_unfinished_at_most", 0, schedule.left))
        _note_why_not(search, working)
    figures["norm_achieved"], figures["norm_checks"] = bool(found), checks
    return Performance(figures, lines)


def _note_why_not(search: Search, working: Working) -> None:
    schedule = search.schedule
    for notice, lenient in chances.doubts(schedule):
        if Search(lenient, search.title, search.budget).made():
            working.note(notice)
    if search.barred_by or (schedule.left and schedule.frame.is_fixed):
        working.note(notes.WHOLE_EVENT)
    elif search.budget.was_cut_short:
        working.note(notes.CUT_SHORT)
    elif schedule.whole.size - schedule.left > schedule.frame.least:
        working.note(notes.NO_SUBSET)


def judge(prospect: Prospect, setup: Setup, working: Working) -> Judge:
    search, assumed = _search(prospect, setup, working), prospect.assumed_rating
    schedule, first = search.schedule, len(prospect.played)
    whole, games = schedule.whole, [*prospect.played, *prospect.remaining]
    for game in whole.games:
        if game.is_open and game.at < first:
            message = phrase("For a norm, send an unfinished game under `remaining`.")
            raise refuse(f"/games/{game.at}/result", "conflict", message)
    # The places of the games that count among the remaining ones, in the order of their rounds.
    places = [game.at - first for game in whole.games if game.is_open]
    places += range(len(prospect.remaining), len(prospect.remaining) + prospect.unpaired)
    made = search.made()
    chance = chances.chance_of(search, assumed, lambda _: _HIGHEST_RATING)
    needed = chance.halves if chance and chance.rating == assumed else None
    is_searched = chances.has_choice(schedule) and len(places) <= chances.FEW

    def reaches(ended: Sequence[Game]) -> bool:
        halves = [int(2 * SCORES[ended[at].result]) for at in places]
        if needed is None or sum(halves) >= needed:
            return needed is not None
        return is_searched and chances.reaches(search, halves, assumed)

    if chance and needed is not None:
        lacking = [] if made else chances.lacking(search, chance.found)
        written.note_how(schedule, chance.found.tally, working)
        _note_unrated(games, chance.found.tally, setup.options, working)
        if chances.has_choice(schedule):
            if not schedule.frame.is_fixed and inputs.FIXED_PAIRINGS.name not in setup.options:
                working.note(notes.NOT_FIXED)
            if not is_searched:
                working.note(notes.NONE_OF_THE_REST, games=chances.FEW)
    else:
        _check_all_rounds(prospect, schedule.frame.rounds)
        lacking = _obstacles(search, games, assumed, chance, working)
    if prospect.unpaired and not made:
        working.note(notes.HELPFUL)
    groups: list[Hashable] = [
        (at if is_searched else True) if at in places else None
        for at in range(len(prospect.remaining) + prospect.unpaired)
    ]
    return Judge(reaches, groups, lacking, is_made=bool(made))


def _rounds_sent(games: Sequence[Game], unpaired: int) -> int:
    rounds = [game.round or 0 for game in games if not is_aside(game)]
    return max(len(rounds), *rounds, 0) + unpaired


def _check_all_rounds(prospect: Prospect, total: int) -> None:
    """No norm is out of reach while rounds are unaccounted for. They may be past or to come."""
    sent = _rounds_sent([*prospect.played, *prospect.remaining], prospect.unpaired)
    if sent < total:
        message = phrase(
            "`total_rounds` is {total}, but the request covers only {sent} of them, and those do "
            "not bring the norm. If the others are still to come, set `unpaired_rounds` to "
            "{unpaired}. Else add them to `games`, a missed round as a bye.",
            total=total,
            sent=sent,
            unpaired=prospect.unpaired + total - sent,
        )
        raise refuse("/unpaired_rounds", "conflict", message)


def _obstacles(
    search: Search,
    games: Sequence[Game],
    assumed: float,
    chance: chances.Chance | None,
    working: Working,
) -> list[NormCheck]:
    """The checks that fail even if every game is won."""
    schedule = search.schedule
    best = chances.ended(search, [2] * schedule.left, assumed)
    unknown = Game("win", assumed, {})
    lines = [
        GameLine(games[one.at] if one.at >= 0 else unknown, one.halves / 2, one.opponent.rating)
        for one in best.games
    ]
    _, checks = written.figures_of(lines, search.title, working.aside())
    failed = [check for check in _all_checks(search, best, checks) if not check["met"]]
    for check in failed:
        if check["actual"] is not None:
            code, figures = (
                check["code"],
                {"required": check["required"], "actual": check["actual"]},
            )
            working.note(notes.OUT_OF_REACH, check=code, name=CHECK_LABELS[code], **figures)
    if chance and chance.halves is None:
        working.note(notes.NEEDS_UNPLAYED)
    elif chance:
        working.note(notes.NEEDS_STRONGER, rating=chance.rating)
    for notice, lenient in chances.doubts(schedule):
        other = chances.chance_of(Search(lenient, search.title, search.budget), assumed, None)
        if other and other.halves is not None:
            working.note(notice)
    if search.barred_by:
        working.note(notes.WHOLE_EVENT)
    if search.budget.was_cut_short:
        working.note(notes.CUT_SHORT)
    return failed


def _all_checks(search: Search, used: Tally, figures: list[NormCheck]) -> list[NormCheck]:
    schedule = search.schedule
    needed = schedule.frame.least
    if schedule.allows_eight and schedule.is_excused and used.size < needed:
        needed -= 1
    checks = [at_least("games", needed, used.size), *figures]
    by_code = {
        one["code"]: one for one in (*checks, *used.mix(search.title, schedule.terms).checks())
    }
    for check in search.barred_by:
        if by_code.setdefault(check["code"], check)["met"]:
            by_code[check["code"]] = check
    return list(by_code.values())


def _search(prospect: Prospect, setup: Setup, working: Working) -> Search:
    name, player, played, remaining, unpaired, _ = prospect
    options, games = setup.options, [*played, *remaining]
    if TITLES[name].is_womens and SEX.get(player.facts) == "male":
        message = phrase("{title} is a title for women. Choose another norm.", title=name)
        raise refuse("/player/sex", "conflict", message)
    check_one_event(played, remaining)
    field = inputs.OPPONENT_FEDERATION
    codes = [
        (f"/{part}/{at}/{field.name}", field.get(game.facts))
        for part, own in (("games", played), ("remaining", remaining))
        for at, game in enumerate(own)
    ]
    check_codes([("/player/federation", FEDERATION.get(player.facts)), *codes], working)
    written.note_scope(setup, working)
    if any(map(_left_out, games)):
        working.note(notes.LEFT_OUT)
    opponents = _opponents(games, options)
    twice = inputs.DOUBLE_ROUND_ROBIN.get(options)
    twice = not unpaired and is_double(opponents) if twice is None else twice
    rounds = [game.round or 0 for game in games if not is_aside(game)]
    numbered = {number for number in rounds if number}
    total = check_total(options, max(len(numbered) + rounds.count(0), *rounds, 0) + unpaired)
    sent = _rounds_sent(games, unpaired)
    frame = frame_of(
        max(sent, total or 0), options, is_fixed=options.get(inputs.FIXED_PAIRINGS.name, twice)
    )
    federation = federation_of(FEDERATION.get(player.facts))
    terms = Terms(federation, bool(inputs.EXEMPT.get(options)), twice)
    schedule = schedule_of(games, opponents, unpaired, frame, terms)
    if frame.is_fixed:
        schedule.rounds_missed += frame.rounds - sent
    return Search(schedule, TITLES[name], Budget(setup.effort))


def _opponents(games: Sequence[Game], options: Facts) -> list[Opponent | None]:
    found: list[Opponent | None] = []
    seen: Counter[Hashable] = Counter()
    # Without ids, the two games of a double round robin are known by what is said of the opponent.
    share = 2 if inputs.DOUBLE_ROUND_ROBIN.get(options) else 1
    for game in games:
        if game.result == "bye" or is_aside(game) or _left_out(game):
            found.append(None)
            continue
        said = (
            game.opponent_rating or UNRATED_COUNTS_AS,
            RANKS.get(inputs.OPPONENT_TITLE.get(game.facts) or "", 0),
            federation_of(inputs.OPPONENT_FEDERATION.get(game.facts)),
        )
        found.append(Opponent(*said, game.opponent_id or (said, seen[said] // share)))
        seen[said] += 1
    return found


def _left_out(game: Game) -> str | None:
    """1.4.2."""
    if federation_of(inputs.OPPONENT_FEDERATION.get(game.facts)) == OUTSIDE_FIDE:
        return "no_federation"
    if game.opponent_rating is None and inputs.OPPONENT_SCORELESS.get(game.facts):
        return "unrated_opponent"
    return None


def _note_unrated(games: Sequence[Game], used: Tally, options: Facts, working: Working) -> None:
    if inputs.FIXED_PAIRINGS.get(options) is not False and any(
        one.halves == 2
        and games[one.at].opponent_rating is None
        and inputs.OPPONENT_SCORELESS.get(games[one.at].facts) is None
        for one in used.games
    ):
        working.note(notes.UNRATED_COUNTED)
