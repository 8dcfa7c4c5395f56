"""What is still open in an event: title norms, and the points at stake in the paired games."""

from collections import defaultdict, deque
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from chessrate.core.figures import Norm, NormCheck, Stakes
from chessrate.core.words import Language, Phrase, phrase, plural, sentences
from chessrate.engine.answers import GameRow, PlayerResult
from chessrate.engine.labels import RESULTS
from chessrate.formats.reports import common
from chessrate.formats.reports.event_tables import BOARD, NAME, of_section
from chessrate.formats.reports.table import Table
from chessrate.systems.title_norms import CHECK_LABELS


class _Side(NamedTuple):
    player: PlayerResult
    row: GameRow


def stake_texts(own: Stakes | None, language: Language) -> list[str]:
    changes = (own["win"], own.get("draw"), own["loss"]) if own else (None,) * 3
    return [common.change(None if one is None else round(one, 1) + 0, language) for one in changes]


def _unfinished(players: Sequence[PlayerResult]) -> Iterator[tuple[_Side, _Side]]:
    """Each game once, White first. Two players' games stand in the same order for both."""
    waiting: defaultdict[tuple[str | None, ...], deque[_Side]] = defaultdict(deque)
    for player in players:
        for row in player["games"]:
            if row["result"] != "unfinished":
                continue
            side, opponent = _Side(player, row), row.get("opponent_id")
            if theirs := waiting[opponent, player["id"]]:
                other = theirs.popleft()
                yield (side, other) if row.get("color") == "white" else (other, side)
            else:
                waiting[player["id"], opponent].append(side)


def _team(side: _Side) -> str:
    return side.row.get("team") or side.player.get("team") or ""


def _side_cells(side: _Side, language: Language) -> list[str]:
    player = side.player
    rating = player["rating_before"]
    about = None if rating is None else common.figure(rating, language), _team(side)
    beside = f" ({', '.join(filter(None, about))})" if any(about) else ""
    return [common.label(player) + beside, *stake_texts(side.row.get("stakes"), language)]


def _match(game: tuple[_Side, _Side]) -> list[str]:
    """The teams, in an order that does not depend on the colours."""
    teams = list(map(_team, game))
    return sorted(teams) if all(teams) else []


def _round(games: list[tuple[_Side, _Side]], number: int | None, language: Language) -> Table:
    boards = [white.row.get("board") for white, _ in games]
    # A league counts each match's boards from 1.
    by_match = len(set(boards)) < len(boards)
    games.sort(key=lambda game: (_match(game) if by_match else [], game[0].row.get("board", 0)))
    rows = [
        [
            str(white.row.get("board", "")),
            *_side_cells(white, language),
            *_side_cells(black, language),
        ]
        for white, black in games
    ]
    results = [RESULTS[result] for result in ("win", "draw", "loss")]
    has_colors = all(white.row.get("color") for white, _ in games)
    one, other = (phrase("White"), phrase("Black")) if has_colors else (NAME, phrase("Opponent"))
    headings = (
        BOARD if any(board is not None for board in boards) else "",
        one,
        *results,
        other,
        *results,
    )
    title = (
        phrase("At stake in the unfinished games")
        if number is None
        else phrase("At stake in round {round}", round=number)
    )
    legend = phrase("Each player's rating changes by so much after their own win, draw or loss.")
    return Table(
        language.say(title),
        [language.value(text) for text in headings],
        rows,
        texts=(1, 5),
        kind="wall",
        legend=language.say(legend),
    )


def stakes(players: Sequence[PlayerResult], language: Language) -> list[Table]:
    """A table for each section and round, board by board."""
    rounds: defaultdict[tuple[str | None, int | None], list[tuple[_Side, _Side]]] = defaultdict(
        list
    )
    for game in _unfinished(players):
        player, row = game[0]
        own = player.get("section")
        shared = own if own == game[1].player.get("section") else None
        rounds[row.get("section") or shared, row.get("round")].append(game)
    order = sorted(rounds, key=lambda key: (key[1] or 0, common.in_natural_order(key[0])))
    return [
        of_section(_round(rounds[section, number], number, language), section)
        for section, number in order
        if any("stakes" in side.row for game in rounds[section, number] for side in game)
    ]


def _lack(check: NormCheck) -> Phrase:
    return phrase(
        "{condition}: {required}, so far {actual}.",
        condition=CHECK_LABELS[check["code"]],
        required=check["required"],
        actual="–" if check["actual"] is None else check["actual"],
    )


def _need(norm: Norm) -> Phrase:
    points, games = norm["points_needed"], norm["games_left"]
    if points is None:
        return phrase("Only a forfeit win or a bye by pairing can still bring it.")
    if not points:
        return plural(
            "Needs no further point, but must play the last game.",
            "Needs no further point, but must play the last {games} games.",
            "games",
            games=games,
        )
    whole, half = divmod(points, 1)
    score = f"{whole:.0f}".lstrip("0") + "½" * bool(half)
    return plural(
        "Needs a score of {points} from the last game.",
        "Needs a score of {points} from the last {games} games.",
        "games",
        games=games,
        points=score,
    )


def _open(norm: Norm) -> Iterator[Phrase]:
    yield _need(norm)
    if rating := norm.get("assumed_opponent_rating"):
        yield (
            phrase("The opponents to come must average {rating:0}.", rating=rating)
            if norm.get("needs_stronger_opponents")
            else phrase("That is an estimate, for opponents of {rating:0}.", rating=rating)
        )
    if lacking := norm.get("lacking"):
        yield phrase("Still lacking: {conditions}", conditions=sentences(*map(_lack, lacking)))


def norm_text(norm: Norm, language: Language) -> str:
    if not norm["achieved"]:
        return language.say(sentences(*_open(norm)))
    made = phrase(
        "Made in {games} games, with a performance of {performance}.",
        games=norm["games_counted"],
        performance=norm["performance"],
    )
    left_out = norm["discarded_rounds"]
    return language.say(
        sentences(
            made, phrase("Rounds discarded: {rounds}.", rounds=left_out) if left_out else None
        )
    )


def norms(players: Sequence[PlayerResult], language: Language) -> list[Table]:
    """Those made come first. Early in an open, most others are remote and stand apart."""
    if not any("norms" in player for player in players):
        return []
    found = [(player, norm) for player in players for norm in player.get("norms", ())]
    near: list[list[str]] = []
    remote: list[list[str]] = []
    for player, norm in sorted(found, key=lambda pair: not pair[1]["achieved"]):
        row = [norm["title"], common.label(player), norm_text(norm, language)]
        (remote if norm.get("needs_stronger_opponents") else near).append(row)
    headings = [language.say(one) for one in (phrase("Norm"), NAME, phrase("State"))]
    legend = "" if found else language.say(phrase("No norm was made, and none is open."))
    table = Table(language.say(phrase("Title norms")), headings, near, (0, 1, 2), legend=legend)
    if not remote:
        return [table]
    title = phrase("Norms that need stronger opponents than so far: {count:,}", count=len(remote))
    return [table, table._replace(title=language.say(title), rows=remote, is_folded=True)]


def prospects(players: Sequence[PlayerResult], language: Language) -> list[Table]:
    return [*norms(players, language), *stakes(players, language)]
