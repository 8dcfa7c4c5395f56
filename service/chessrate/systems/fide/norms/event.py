"""The norms of a whole event, made and still open."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from chessrate.core.edition import Setup
from chessrate.core.event import Entry
from chessrate.core.fields import FEDERATION, SEX, TITLE, Facts
from chessrate.core.figures import Norm
from chessrate.core.model import Game, Player
from chessrate.core.results import SCORES
from chessrate.core.scenarios import Scenarios
from chessrate.core.working import Notice, Working
from chessrate.systems.fide.norms import conditions as norm
from chessrate.systems.fide.norms.search import CUT_SHORT, NO_SUBSET, Budget, Search, judge_of

# B.01, 1.4.3 d: what a Swiss event needs in every round to be exempt.
_FOREIGNERS, _FEDERATIONS, _MASTERS = 20, 3, 10
_MOST_UNFINISHED = 30

SCOPE = Notice(
    "norm_scope",
    "warning",
    "For norms only the games were checked, and only for titles that a player does not hold. The "
    "conditions on the event itself are for you to check.",
    standing="specified",
)
EXEMPT = Notice(
    "norm_event_exempt",
    "info",
    "Every round so far had {foreigners} rated foreigners from {federations} federations, "
    "{masters} of them GM, IM, WGM or WIM. So norms need no mix of federations.",
)
HOST_UNKNOWN = Notice(
    "norm_host_unknown",
    "warning",
    "Whether the event is exempt from the mix of federations depends on its host. Set "
    "host_federation; it was taken as not exempt.",
)
SEX_UNKNOWN = Notice(
    "norm_sex_unknown",
    "warning",
    "The games of these players would do for a women's norm, but their sex is unknown.",
)
NO_TITLES = Notice(
    "norm_titles_missing",
    "warning",
    "No player has a title, so there can be no norm. Add the titles, or a rating list.",
)


def norms_of_event(entries: Sequence[Entry], setup: Setup, working: Working) -> list[list[Norm]]:
    norm.note_scope(setup, working, SCOPE)
    if not any(TITLE.get(entry.player.facts) for entry in entries):
        working.note(NO_TITLES)
    is_round_robin = _is_round_robin(entries)
    options = {norm.FIXED_PAIRINGS.name: is_round_robin, **setup.options}
    if not is_round_robin and norm.EXEMPT.name not in options:
        options[norm.EXEMPT.name] = _is_exempt(entries, norm.HOST.get(options), working)
    scoreless = [
        is_round_robin
        and not any(SCORES.get(game.result) for game in entry.games if game.opponent_rating)
        for entry in entries
    ]
    budget, found = Budget(setup.effort), []
    for player, games, own in entries:
        marked = [
            game
            if game.opponent_rating or game.opponent < 0
            else replace(
                game, facts={**game.facts, norm.OPPONENT_SCORELESS.name: scoreless[game.opponent]}
            )
            for game in sorted(games, key=lambda game: game.turn)
        ]
        found.append(_norms_of(player, marked, options, budget, own))
    return found


def _is_round_robin(entries: Sequence[Entry]) -> bool:
    met = [
        opponents
        for entry in entries
        if (opponents := {game.opponent for game in entry.games} - {-1})
    ]
    return all(len(opponents) == len(met) - 1 for opponents in met)


def _is_exempt(entries: Sequence[Entry], host: str | None, working: Working) -> bool:
    rated: defaultdict[int | None, Counter[str]] = defaultdict(Counter)
    masters: defaultdict[int | None, Counter[str]] = defaultdict(Counter)
    for player, games, _ in entries:
        federation = (FEDERATION.get(player.facts) or "").strip().upper()
        counts = bool(player.rating) and federation not in ("", norm.OUTSIDE_FIDE)
        for number in {game.round for game in games if game.result not in ("bye", "forfeit_loss")}:
            rated[number][federation] += counts
            masters[number][federation] += counts and TITLE.get(player.facts) in norm.TITLES

    def holds(home: str) -> bool:
        return all(
            players.total() - players[home] >= _FOREIGNERS
            and len(+players)
            - bool(players[home])
            - bool(players[norm.NO_FEDERATION] and home != norm.NO_FEDERATION)
            >= _FEDERATIONS
            and masters[number].total() - masters[number][home] >= _MASTERS
            for number, players in rated.items()
        )

    if not rated or None in rated or not holds(""):
        return False
    verdicts = {
        holds(home)
        for home in (
            [host.strip().upper()]
            if host
            else {one for players in rated.values() for one in players}
        )
    }
    if verdicts == {True}:
        working.note(EXEMPT, foreigners=_FOREIGNERS, federations=_FEDERATIONS, masters=_MASTERS)
    elif True in verdicts:
        working.note(HOST_UNKNOWN)
    return verdicts == {True}


def _norms_of(
    player: Player, games: Sequence[Game], options: Facts, budget: Budget, working: Working
) -> list[Norm]:
    held, sex = TITLE.get(player.facts) or "", SEX.get(player.facts)
    is_woman = sex == "female" or held.startswith("W")
    titles = Counter(norm.OPPONENT_TITLE.get(game.facts) for game in games)
    found = []
    for name, title in norm.TITLES.items():
        is_womens = name.startswith("W")
        if (
            held in title.peers
            or (is_womens and sex == "male")
            or sum(titles[one] for one in title.peers) < 3
        ):
            continue
        trial = working.aside()
        one = _norm(Search(name, player, options, budget, trial), name, games)
        if one and is_womens and not is_woman:
            working.note(SEX_UNKNOWN)
            continue
        found += [one] if one else []
        for notice, params in trial.notes.values():
            if (one and notice != NO_SUBSET) or notice in (CUT_SHORT, norm.FEDERATIONS_MISSING):
                working.note(notice, **params)
    return found


def _norm(search: Search, title: str, games: Sequence[Game]) -> Norm | None:
    played, remaining = (
        [game for game in games if game.result != "unfinished"],
        [game for game in games if game.result == "unfinished"],
    )
    # Where the pairings are fixed, every game must be played first.
    if not (remaining and search.options[norm.FIXED_PAIRINGS.name]):
        figures, lines = search.written_up(search.run(games), search.working)
        if figures["norm_achieved"]:
            rounds = [
                line.game.round
                for line in lines
                if line.reason == "discarded" and line.game.round is not None
            ]
            return {
                "title": title,
                "achieved": True,
                "performance": figures["performance"],
                "games_counted": figures["games_counted"],
                "discarded_rounds": rounds,
            }
    if not 0 < len(remaining) <= _MOST_UNFINISHED:
        return None
    reaches, groups = judge_of(search, played, remaining)
    scenarios = (
        sorted(Scenarios(remaining, groups), key=lambda one: -sum(one.halves))
        if reaches([replace(game, result="win") for game in remaining])
        else []
    )
    needed = None
    for halves, ways in groupby(scenarios, lambda one: sum(one.halves)):
        if search.budget.left < 0:
            search.working.note(CUT_SHORT)
        if search.budget.left < 0 or not all(
            reaches(ending) for way in ways for ending in way.endings
        ):
            break
        needed = halves / 2
    return None if needed is None else {"title": title, "achieved": False, "points_needed": needed}
