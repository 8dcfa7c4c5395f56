"""Calls the routes through the client that openapi-python-client generates."""

import datetime as dt
import io
import sys

from chessrate_client import Client
from chessrate_client import models as m
from chessrate_client.api.ratings import (
    expect_score,
    get_outlook,
    rate_performance,
    rate_tournament,
    report_history,
    update_rating,
    upload_tournament,
)
from chessrate_client.types import File

client = Client(base_url=sys.argv[1], raise_on_unexpected_status=True)
date = dt.date(2026, 11, 1)
player, opponent = m.Player(id="me", rating=1800, k=20), m.Player(id="you", rating=1900)
games = [m.Game(opponent_rating=1900, result=m.GameResult.WIN)]

pairing = m.ExpectedRequest(
    system=m.ExpectedRequestSystem.FIDE, date=date, player=player, opponent=opponent
)
odds = expect_score.sync(client=client, body=pairing)
assert isinstance(odds, m.ExpectedAnswer), odds

own = m.UpdateRequest(system=m.UpdateRequestSystem.FIDE, date=date, player=player, games=games)
mine = update_rating.sync(client=client, body=own)
assert isinstance(mine, m.UpdateAnswer), mine

form = rate_performance.sync(client=client, body=m.PerformanceRequest(date=date, games=games))
assert isinstance(form, m.PerformanceAnswer), form

whole = m.TournamentRequest(
    system=m.TournamentRequestSystem.FIDE,
    date=date,
    players=[player, opponent],
    games=[m.Pairing(white="me", black="you", result=m.PairingResult.WHITE_WINS)],
)
event = rate_tournament.sync(client=client, body=whole)
assert isinstance(event, m.TournamentAnswer), event

own.player = mine.player_after
assert isinstance(update_rating.sync(client=client, body=own), m.UpdateAnswer)

remaining = [m.RemainingGame(opponent_rating=rating) for rating in (1813, 1750)]
goal = m.OutlookRequest(
    system=m.OutlookRequestSystem.FIDE,
    date=date,
    player=player,
    games=games,
    remaining=remaining,
    target=m.OutlookTarget(rating=1820),
)
needs = get_outlook.sync(client=client, body=goal)
assert isinstance(needs, m.OutlookAnswer), needs

games_file = b"white,black,result,white_rating,black_rating\nHeron,Lynx,1-0,1800,1900\n"
upload = m.UploadTournamentBody(file=File(io.BytesIO(games_file), "open.csv"))
rated = upload_tournament.sync(
    client=client, body=upload, system=m.UploadTournamentSystem.FIDE, date=date
)
assert isinstance(rated, m.TournamentAnswer), rated
assert rated.players[0].rating_after == mine.rating_after

uploads = m.ReportHistoryBody(file=[File(io.BytesIO(games_file), "club.csv")])
page = report_history.sync(client=client, body=uploads, system=m.ReportHistorySystem.ELO, date=date)
assert isinstance(page, str), page
assert "<table" in page
assert "Heron" in page

print(odds.expected_score, mine.rating_after, form.performance, event.players[1].rating_after)
print(needs.points_needed)
