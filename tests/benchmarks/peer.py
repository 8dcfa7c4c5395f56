"""What a team would build instead: elote behind FastAPI, plain Elo with a row for each game."""

from typing import Literal

from elote import EloCompetitor
from fastapi import FastAPI
from pydantic import BaseModel, Field

K = 20
SCORES = {"win": 1.0, "draw": 0.5, "loss": 0.0}
WHITE_SCORES = {"1-0": 1.0, "1/2-1/2": 0.5, "0-1": 0.0}

app = FastAPI()


class Player(BaseModel):
    id: str | None = None
    rating: float | None = Field(None, ge=100, le=4000)


class Game(BaseModel):
    opponent_rating: float = Field(ge=100, le=4000)
    result: Literal["win", "draw", "loss"]


class Update(BaseModel):
    player: Player
    games: list[Game]


class Pairing(BaseModel):
    white: str
    black: str
    result: str


class Event(BaseModel):
    players: list[Player]
    games: list[Pairing]


class Row(BaseModel):
    opponent_rating: float
    score: float
    expected_score: float
    change: float


class Rated(BaseModel):
    rating_before: float
    rating_after: int
    games: list[Row]


def rate(rating, games):
    own, rows = EloCompetitor(initial_rating=rating), []
    for other, score in games:
        expected = own.expected_score(EloCompetitor(initial_rating=other))
        change = K * (score - expected)
        rows.append(
            {"opponent_rating": other, "score": score, "expected_score": expected, "change": change}
        )
    after = round(rating + sum(row["change"] for row in rows))
    return {"rating_before": rating, "rating_after": after, "games": rows}


# Async handlers and declared return types are FastAPI's fastest way.
@app.post("/update")
async def update(body: Update) -> Rated:
    return rate(
        body.player.rating, [(game.opponent_rating, SCORES[game.result]) for game in body.games]
    )


@app.post("/tournament")
async def tournament(body: Event) -> list[Rated]:
    ratings = {player.id: player.rating or 1500 for player in body.players}
    games = {id: [] for id in ratings}
    for game in body.games:
        if (score := WHITE_SCORES.get(game.result)) is not None:
            games[game.white].append((ratings[game.black], score))
            games[game.black].append((ratings[game.white], 1 - score))
    return [rate(ratings[id], played) for id, played in games.items()]


@app.get("/health")
async def health():
    return {"status": "ok"}
