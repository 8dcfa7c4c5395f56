"""Rates the history in one or more files."""

from collections.abc import Sequence

from chessrate.core.errors import InputError
from chessrate.core.event_file import EventFile, FileNote, FilePlayer
from chessrate.core.fields import Facts
from chessrate.core.working import Notice, Working
from chessrate.engine.answers import HistoryAnswer
from chessrate.engine.context import Context
from chessrate.engine.file_records import extras_of, located, records_of
from chessrate.engine.from_file import VARIANTS, VARIANTS_RATED
from chessrate.engine.history import Pool, opened, rate_history
from chessrate.engine.history.timeline import Label
from chessrate.engine.ids import pass_on

FIRST_PRINTED = Notice(
    "history_first_printed_rating",
    "assumption",
    "Each player starts at the first rating printed for them. Later ones are not read.",
)
OTHER_SCALE = Notice(
    "history_ratings_of_other_scale",
    "warning",
    "The printed ratings are not on this system's scale, so these players started as newcomers.",
)
_CHESS_SIZE = 400
NO_GAMES = Notice(
    "history_player_without_games",
    "warning",
    "These players were sent beside the files, but have no game in them. If they should, check "
    "their ids.",
)


def rate_files(
    event: EventFile, labels: Sequence[Label | None], request: Facts, context: Context
) -> HistoryAnswer:
    system, games = context.system(request["system"]), event.games
    if event.variant_games and system.files.is_official:
        games = [
            game._replace(rated=False) if at in event.variant_games else game
            for at, game in enumerate(games)
        ]
    try:
        timeline, editions = opened(request, games, labels, context)
    except InputError as error:
        raise InputError(
            fault._replace(pointer="/file") if fault.pointer.startswith("/games") else fault
            for fault in error.faults
        ) from None
    calculation, sent = editions.last, request.get("players", ())
    if event.variant_games:
        editions.working.note(
            VARIANTS if system.files.is_official else VARIANTS_RATED, games=len(event.variant_games)
        )
    if idle := _idle_players(event, sent):
        note = FileNote(NO_GAMES, players=[player.id for player in idle])
        event = event._replace(players=[*event.players, *idle], notes=[*event.notes, note])
    if not (system.scale.elo_like or request.get("options")):
        event = _without_chess_ratings(event)
    extras = extras_of(event, sent, calculation.checker)
    workings = [Working(f"/players/{at}") for at in range(len(event.players))]
    records = records_of(event, extras, calculation, workings, calculation.setup.date)
    pass_on(event.notes, records, workings, editions.working)
    printed = frozenset(
        player.id
        for player, record in zip(event.players, records, strict=True)
        if "rating" in record
        and "rating" not in player.listed
        and "rating" not in extras.get(player.id, (0, {}))[1]
    )
    if printed:
        editions.working.note(FIRST_PRINTED)
    try:
        return rate_history(request, Pool(records, workings, printed), timeline, editions, context)
    except InputError as error:
        raise InputError(located(fault, event, extras) for fault in error.faults) from None


def _idle_players(event: EventFile, sent: Sequence[Facts]) -> list[FilePlayer]:
    """Starting records whose players have no game in these files. A list holds them too."""
    ids = {one["id"]: None for one in sent if "id" in one}
    for player in event.players:
        ids.pop(player.id, None)

    return [FilePlayer(id, "", 0) for id in ids]


def _without_chess_ratings(event: EventFile) -> EventFile:
    ids = [player.id for player in event.players if (player.rating or 0) >= _CHESS_SIZE]
    players = [
        player._replace(rating=None) if (player.rating or 0) >= _CHESS_SIZE else player
        for player in event.players
    ]
    return (
        event._replace(players=players, notes=[*event.notes, FileNote(OTHER_SCALE, players=ids)])
        if ids
        else event
    )
