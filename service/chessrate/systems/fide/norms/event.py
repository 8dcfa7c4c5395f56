"""The norms of a whole event, made and still open."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from chessrate.core.edition import Setup
from chessrate.core.event import Entry
from chessrate.core.fields import FEDERATION, SEX, TITLE, Facts
from chessrate.core.figures import Norm
from chessrate.core.model import Game
from chessrate.core.scenarios import assumed_rating
from chessrate.core.working import Working
from chessrate.systems.fide.norms import chances, inputs, notes, written
from chessrate.systems.fide.norms.clocks import too_fast
from chessrate.systems.fide.norms.conditions import (
    GAMES,
    LEAST_PEERS,
    RANKS,
    TITLES,
    UNRATED_COUNTS_AS,
    Opponent,
    Terms,
    Title,
)
from chessrate.systems.fide.norms.federations import OUTSIDE_FIDE, check_codes, federation_of
from chessrate.systems.fide.norms.schedule import (
    Schedule,
    frame_of,
    is_double,
    repeated_round,
    schedule_of,
)
from chessrate.systems.fide.norms.search import Budget, Found, Search
from chessrate.systems.fide.norms.section import Section
from chessrate.systems.title_norms import Competition


def norms_of_event(
    entries: Sequence[Entry], competitions: Iterable[Competition], setup: Setup, working: Working
) -> list[list[Norm]] | None:
    if not inputs.NORMS.get(setup.options):
        return None
    parts = list(competitions)
    options = [{**_said_by(part), **setup.options} for part in parts]
    first = {FEDERATION.get(one.facts): own.pointer for one, _, own in reversed(entries)}
    codes = [(f"{pointer}/federation", code) for code, pointer in first.items()]
    hosts = dict.fromkeys(map(inputs.HOST.get, options))
    check_codes([*((f"/options/{inputs.HOST.name}", host) for host in hosts), *codes], working)
    fields = _fields(entries, parts)
    if sum(len(one.games) for field in fields for one in field.values()) < sum(
        len(one.games) for one in entries
    ):
        working.note(notes.NOT_STANDARD)
    complete = [
        one for one in zip(fields, options, parts, strict=True) if _has_all(one[0], working)
    ]
    if parts and not complete:
        return None
    written.note_scope(setup, working)
    opponents = [_as_opponent(entry, at) for at, entry in enumerate(entries)]
    found: list[list[Norm]] = [[] for _ in entries]
    if not any(one.rank for one in opponents):
        working.note(notes.NO_TITLES)
        return found
    if parts[1:]:
        working.note(notes.EVENTS_APART)
    budget, split = Budget(setup.effort), _split(fields)
    for field, own, part in complete:
        for members in _sections(field):
            section = Section(field, opponents, members, own, budget, working)
            for at in members:
                norms = _norms_of(section, at)
                if norms and at in split:
                    entries[at].working.note(notes.SPLIT)
                elif norms and (bound := too_fast(field[at], part, setup)):
                    entries[at].working.note(notes.TOO_FAST, minutes=bound[0], rating=bound[1])
                else:
                    found[at] += norms
    if budget.was_cut_short:
        working.note(notes.CUT_SHORT)
    return found


def _said_by(part: Competition) -> Facts:
    said = {
        inputs.HOST.name: part.host,
        inputs.TOTAL_ROUNDS.name: part.rounds if (part.rounds or 0) <= inputs.MOST_ROUNDS else None,
        inputs.FIXED_PAIRINGS.name: part.is_round_robin,
    }
    return {name: value for name, value in said.items() if value is not None}


def _fields(entries: Sequence[Entry], parts: Sequence[Competition]) -> list[dict[int, Entry]]:
    """Who takes part in each, with the games played there."""
    if parts and parts[0].turns is None:
        return [dict(enumerate(entries))]
    fields: list[dict[int, Entry]] = [{} for _ in parts]
    field_of = {
        turn: own for own, one in zip(fields, parts, strict=True) for turn in one.turns or ()
    }
    for at, (player, games, working) in enumerate(entries):
        for game in games:
            if (field := field_of.get(game.turn)) is not None:
                field.setdefault(at, Entry(player, [], working)).games.append(game)
    return fields


def _split(fields: Sequence[Mapping[int, Entry]]) -> set[int]:
    """Whose games lie under several labels, though their rounds make up one event."""
    rounds: dict[int, list[set[int | None]]] = {}
    for field in fields if fields[1:] else ():
        for at, entry in field.items():
            rounds.setdefault(at, []).append({game.round for game in entry.games})
    return {
        at
        for at, own in rounds.items()
        if own[1:] and None not in (every := set().union(*own)) and len(every) == sum(map(len, own))
    }


def _has_all(field: Mapping[int, Entry], working: Working) -> bool:
    """Whether no round before the last is missing."""
    numbers = {
        game.round or 0 for one in field.values() for game in one.games if game.opponent >= 0
    }
    if missing := next((one for one in range(1, max(numbers, default=0)) if one not in numbers), 0):
        working.note(notes.ROUND_MISSING, round=missing)
    return not missing


def _sections(field: Mapping[int, Entry]) -> list[list[int]]:
    sections: dict[str | None, list[int]] = {}
    for at, entry in field.items():
        sections.setdefault(entry.player.facts.get("section"), []).append(at)
    if any(
        field[game.opponent].player.facts.get("section") != name
        for name, members in (sections.items() if len(sections) > 1 else ())
        for at in members
        for game in field[at].games
        if game.opponent >= 0
    ):
        # Sections that play each other are prize groups of one event.
        return [list(field)]
    return list(sections.values())


def _as_opponent(entry: Entry, at: int) -> Opponent:
    facts = entry.player.facts
    rank = RANKS.get(TITLE.get(facts) or "", 0)
    if second := inputs.WOMENS_TITLE.get(facts):
        rank = max(rank, RANKS.get(second, 0))
    rating = entry.player.rating or UNRATED_COUNTS_AS
    return Opponent(rating, rank, federation_of(FEDERATION.get(facts)), at)


def _is_woman(facts: Facts) -> bool | None:
    if inputs.WOMENS_TITLE.get(facts) or (TITLE.get(facts) or "").startswith("W"):
        return True
    return None if (sex := SEX.get(facts)) is None else sex == "female"


def _norms_of(section: Section, at: int) -> list[Norm]:
    player, games, working = section.entries[at]
    unpaired = section.rounds - section.so_far
    if group := section.round_robins.get(at):
        never, coming = section.unmet(at, group)
        if coming and group.is_over and at in group.gone:
            return []
        games, unpaired = [*never, *games, *coming], 0
    elif at in section.booked:
        unpaired = max(0, unpaired - section.booked[at])
    if len(games) + unpaired < section.frame.least:
        return []
    # The best rank that enough opponents may have; late in an event, few get any further.
    best, lacking = RANKS["GM"], LEAST_PEERS - unpaired
    if lacking > 0:
        ranks = sorted([section.opponents[one.opponent].rank for one in games if one.opponent >= 0])
        best = ranks[-lacking] if len(ranks) >= lacking else 0
        if best < RANKS["WIM"]:
            return []
    is_woman, held = _is_woman(player.facts), section.opponents[at].rank
    # Whose sex is unknown is asked about only once it decides something.
    asks_women = is_woman or (is_woman is None and len(games) >= GAMES - 2)
    titles = [
        (name, title)
        for name, title in TITLES.items()
        if held < title.rank <= best and (asks_women or not title.is_womens)
    ]
    if not titles:
        return []
    candidate = _Candidate(section, at, games, unpaired)
    found = []
    for name, title in titles:
        if title.is_womens and not is_woman:
            norm = candidate.norm(name, title, working.aside())
            if norm and (norm["achieved"] or not unpaired):
                working.note(notes.SEX_UNKNOWN)
        elif norm := candidate.norm(name, title, working):
            found.append(norm)
    return found


class _Candidate:
    def __init__(self, section: Section, at: int, games: Sequence[Game], unpaired: int) -> None:
        self.section, self.at, self.games = section, at, games
        group, exemption = section.round_robins.get(at), section.exemption
        opponents = [
            None
            if game.opponent < 0
            or (opponent := section.opponents[game.opponent]).federation == OUTSIDE_FIDE
            or section.scoreless.get(game.opponent)
            else opponent
            for game in games
        ]
        self.opponents, frame = opponents, section.frame
        if group:
            frame = frame_of(group.rounds, section.options, is_fixed=True)
        federation = section.opponents[at].federation
        is_home, twice = federation == exemption.home, not unpaired and is_double(opponents)
        terms = Terms(federation, is_home or exemption.is_possible, twice)
        self.schedule = self.certain = schedule_of(games, opponents, unpaired, frame, terms)
        if terms.is_exempt and not (is_home or exemption.is_sure):
            self.certain = replace(self.schedule, terms=terms._replace(is_exempt=False))
        # In a round robin, whether a game counts may hang on the unrated opponent's last games.
        self.waits = bool(group) and any(
            section.scoreless.get(game.opponent, False) is None for game in games
        )
        self.assumed, self.strongest = 0.0, section.strongest(at, unpaired)
        if unpaired:
            rating = assumed_rating(section.entries[at].player, games, section.sent_rating)
            self.assumed = rating or UNRATED_COUNTS_AS
        self.may_be_made = not self.waits and len(games) >= frame.least

    def norm(self, name: str, title: Title, working: Working) -> Norm | None:
        schedule, budget = self.schedule, self.section.budget
        if self.may_be_made and (found := Search(self.certain, title, budget).made()):
            sent = self.section.entries[self.at].games
            if (at := repeated_round(sent)) is not None:
                working.note(notes.ROUND_TWICE, round=sent[at].round)
                return None
            return self._made(name, title, found, working)
        if norm := self._open(name, title, schedule):
            if schedule.whole.unpaired:
                self.section.working.note(notes.HELPFUL)
            return norm
        for notice, lenient in chances.doubts(schedule):
            if notice.code not in working.notes and self._open(name, title, lenient):
                working.note(notice)
        return None

    def _made(self, name: str, title: Title, found: Found, working: Working) -> Norm:
        discarded = written.note_how(self.schedule, found.tally, working)
        if self.section.may_be_fixed:
            working.note(notes.NOT_FIXED)
        if self.opponents.count(None) > sum(game.opponent < 0 for game in self.games):
            working.note(notes.LEFT_OUT)
        lines = written.lines_of(found.tally, self.games)
        figures, _ = written.figures_of(lines, title, working.aside())
        numbers = (self.games[game.at].round for game in discarded)
        return {
            "title": name,
            "achieved": True,
            "performance": figures["performance"],
            "games_counted": figures["games_counted"],
            "discarded_rounds": [number for number in numbers if number is not None],
        }

    def _open(self, name: str, title: Title, schedule: Schedule) -> Norm | None:
        """Also with no game left, where the norm waits for other boards or for a fact."""
        if not schedule.left and schedule is self.certain and not self.waits:
            return None
        search = Search(schedule, title, self.section.budget)
        chance = chances.chance_of(search, self.assumed, self.strongest.get(title))
        if not chance:
            return None
        norm: Norm = {
            "title": name,
            "achieved": False,
            "points_needed": None if chance.halves is None else chance.halves / 2,
            "games_left": schedule.left,
            "lacking": chances.lacking(search, chance.found),
        }
        if schedule.whole.unpaired:
            norm["assumed_opponent_rating"] = chance.rating
            if chance.rating != self.assumed:
                norm["needs_stronger_opponents"] = True
        return norm
