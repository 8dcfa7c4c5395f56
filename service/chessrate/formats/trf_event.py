"""What a TRF's header records say of the event, and its teams."""

import re
from collections.abc import Container, Iterable

from chessrate.core.source import Source
from chessrate.core.time_control import read_time_control
from chessrate.core.words import phrase
from chessrate.formats.findings import LONGEST_NAME, wrong
from chessrate.formats.trf_dates import Headers

HEADERS = ("012", "032", "042", "052", "092", "122", "132", "142", "192", "222", "XXR")
# Where a team's name stands, and where the start ranks of its players begin.
TEAM_COLUMNS = {"013": (slice(4, 36), 36), "310": (slice(8, 40), 73)}

_ROUND_ROBIN = re.compile(
    r"round[ _-]?robin|berger|all[ -]play[ -]all|rundenturnier|vollrundig|rundensystem|döner|"
    r"toutes rondes|schiller|scheveningen"
)
_SWISS = re.compile(r"swiss|schweizer|suisse|suizo|isviçre|dutch|dubov|burstein")


def describe(source: Source, headers: Headers) -> None:
    def text(kind: str) -> str:
        return headers[kind][1][4:].strip()[:LONGEST_NAME] if kind in headers else ""

    host, kind = text("032").upper(), f"{text('092')} {text('192')}".lower()
    rounds = text("142") or text("XXR")
    source.name = text("012") or None
    source.host = host if re.fullmatch("[A-Z]{3}", host) else None
    source.has_handles = host == "LICHESS"
    source.total_rounds = int(rounds) if re.fullmatch("[0-9]{1,4}", rounds) else None
    source.is_round_robin = (
        True if _ROUND_ROBIN.search(kind) else False if _SWISS.search(kind) else None
    )
    source.time_control = read_time_control(text("222"), in_seconds=True) or read_time_control(
        text("122")
    )


def teams_of(lines: Iterable[tuple[int, str]], ranks: Container[int]) -> dict[int, tuple[str, int]]:
    """For each start rank: the team, and the place in its order of boards."""
    teams: dict[int, tuple[str, int]] = {}
    for line, text in lines:
        columns, first = TEAM_COLUMNS[text[:3]]
        name, own = text[columns].strip(), re.findall(r"\b[0-9]{1,4}\b", text[first:])
        if not own and re.search(r"( {1,4}[0-9]{1,4}){2}$", name[-20:]):
            message = phrase(
                "A team's start ranks must begin in column {column}. Move them there.",
                column=first + 1,
            )
            raise wrong(line, "invalid_line", message)
        for place, rank in enumerate(filter(None, map(int, own)) if name else ()):
            if rank not in ranks or teams.setdefault(rank, (name, place))[0] != name:
                message = phrase(
                    "The team names start rank {rank}, which no 001 line has, or another team has "
                    "too. Correct it.",
                    rank=rank,
                )
                raise wrong(line, "contradiction", message)
    return teams
