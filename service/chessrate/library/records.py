"""The objects of a request, for editors and type checkers.

Written by `make library` from the request schemas; change those, and not this file.
"""
# fmt: off
# ruff: noqa: E501
# isort: skip_file

import datetime as dt
from collections.abc import Iterable, Mapping
from typing import Any, Literal, Required, TypedDict

SystemId = Literal["elo", "fide", "fide-rapid", "fide-blitz", "dwz", "ukd", "uscf", "ecf", "icu", "cfc", "glicko", "glicko2", "lichess", "chesscom", "trueskill", "whr", "chessmetrics", "ingo", "harkness"]


class EarlierGame(TypedDict, total=False):
    """One item of `earlier_games`."""

    opponent_rating: float | None
    """The opponent's rating. Null or absent means unrated."""
    result: Required[Literal["win", "draw", "loss", "forfeit_win", "forfeit_loss", "bye", "unfinished"] | str | float]
    """The result from the player's side."""
    event: str | None
    """A label for the game's event, if the month had several."""
    event_date: dt.date | str | None
    """The first day of the game's event."""
    date: dt.date | str | None
    """The day on which the game was played. The last day of the game's event."""


class EarlierEvent(TypedDict, total=False):
    """One item of `earlier_events`."""

    games: Required[int]
    """Games played in the event."""
    performance: Required[float]
    """The performance in the event."""


class OtherRating(TypedDict, total=False):
    """One item of `other_ratings`."""

    source: Required[Literal["regular", "quick", "blitz", "online_regular", "online_quick", "online_blitz", "fide", "cfc"] | str]
    """The list."""
    rating: Required[float]
    """The rating on that list."""
    date: dt.date | str | None
    """The rating's date. The event's end if absent."""
    games_played: int | None
    """Games on that list. Plenty if absent."""


class Player(TypedDict, total=False):
    """A player's record, for all systems. Brackets name the systems that read a field; under any
    other it is accepted and listed in `ignored_fields`. A request may not add fields of its own."""

    id: str | int | None
    """Your identifier for the player. It is only echoed."""
    name: str | None
    """The player's name. It is only echoed."""
    rating: float | None
    """The rating before the games. Null or absent means unrated."""
    fide_id: str | int | None
    """The player's FIDE id. In an event it may stand in place of `id`."""
    title: str | None
    """The player's title, such as GM or WFM."""
    federation: str | None
    """The player's federation, such as GER."""
    club: str | None
    """The player's club."""
    sex: Literal["male", "female"] | str | None
    """For the women's title norms."""
    team: str | None
    """The player's team in this event."""
    section: str | None
    """The section of the event."""
    k: float | None
    """[elo, ukd] This player's K, in place of the one the rules would give. [fide, fide-rapid,
    fide-blitz] K as printed on the list, in place of the derived one. [icu] K as the ICU shows it.
    It makes the rating a full one."""
    games_played: int | None
    """[elo, fide, fide-rapid, fide-blitz, uscf, ecf, icu, cfc] Rated games before these."""
    birth_year: int | None
    """[elo, fide, fide-rapid, fide-blitz, dwz, uscf, ecf, icu, ingo] Year of birth."""
    birth_date: dt.date | str | None
    """[elo, fide, fide-rapid, fide-blitz, dwz, uscf, ecf, icu, ingo] Date of birth, in place of
    `birth_year`."""
    floor: float | None
    """[elo] This player's own floor, in place of the option. [uscf] The floor on the member page,
    in place of one worked out from the peak."""
    color: Literal["white", "black"] | str | None
    """[elo, lichess, whr] The player's colour in the pairing. Only on /expected."""
    rating_date: dt.date | str | None
    """[fide, fide-rapid, fide-blitz, dwz, ecf, icu] The day of `rating`, as `player_after` gives
    it. It shows a change of scale since then."""
    peak_rating: float | None
    """[fide, fide-rapid, fide-blitz] The highest rating ever published. [uscf, cfc] The highest
    established rating."""
    period_games: int | None
    """[fide, fide-rapid, fide-blitz, ecf] All rated games of the month, if the request holds only
    some."""
    earlier_games: Iterable[EarlierGame | Mapping[str, Any]] | None
    """[fide, fide-rapid, fide-blitz, dwz, ecf] A newcomer's games from earlier events, oldest
    first, as `player_after` returns them."""
    womens_title: str | None
    """[fide] For norms: a women's title that the player holds beside `title`."""
    standard_rating: float | None
    """[fide-rapid, fide-blitz] The standard rating, which stands in for a missing one. Leave it out
    for a player who lost a rating on this list: FIDE does not start them from it again."""
    index: int | None
    """[dwz] The number after the hyphen in 1887-44. It counts evaluations, not games."""
    fide_rating: float | None
    """[dwz] Taken over by a player without a DWZ. [uscf] For an unrated player: a current FIDE
    rating to start from. [icu] For a foreign guest without an ICU number, who counts at it and gets
    no rating."""
    pre_reform: bool | None
    """[dwz] `rating` and `index` are from before 8 June 2026: convert them first. Default:
    false."""
    earlier_events: Iterable[EarlierEvent | Mapping[str, Any]] | None
    """[ukd] For a newcomer: the events on their TSF record."""
    event_performance: float | None
    """[ukd] For a newcomer: the performance published for this event."""
    prior_results: Literal["mixed", "all_wins", "all_losses"] | str | None
    """[uscf] Whether every earlier game was won, or every one lost. Default: mixed."""
    adult: bool | None
    """[uscf] For an unrated player with no birth date: is an adult."""
    other_ratings: Iterable[OtherRating | Mapping[str, Any]] | None
    """[uscf] For an unrated player: ratings elsewhere to start from."""
    initial_rating: float | None
    """[uscf] For an unrated player: the start value, in place of the rules'."""
    initial_games: int | None
    """[uscf] The games credited with `initial_rating`. Default: 0."""
    life_master: bool | None
    """[uscf] Is an Original Life Master. Default: false."""
    wins: int | None
    """[uscf] Earlier wins in this pool. Default: 0."""
    draws: int | None
    """[uscf] Earlier draws in this pool. Default: 0."""
    events_played: int | None
    """[uscf] Earlier events with at least 3 games. Default: 0."""
    junior: bool | None
    """[ecf] Is under 18, in place of the birth date."""
    last_full_rating: float | None
    """[ecf] For a returning player: the last full rating."""
    joined_date: dt.date | str | None
    """[icu] The day on which the player joined the ICU, for K."""
    rd: float | None
    """[glicko, glicko2, lichess, chesscom] The rating deviation. [trueskill] The deviation,
    sigma."""
    elapsed_periods: float | None
    """[glicko, glicko2, chesscom] Rating periods by which the deviation grows first. Default: 0."""
    volatility: float | None
    """[glicko2] How erratic the player's results are. Default: 0.06. [lichess] How erratic the
    player's results are. Default: 0.09."""
    days_inactive: float | None
    """[lichess] Days without a game before the first one, by which RD grows. Default: 0."""
    bot: bool | None
    """[lichess] The account is a bot. Default: false."""


Lang = Literal["en", "de", "tr"]


class KRule(TypedDict, total=False):
    """One item of `k_rules`."""

    k: Required[float]
    """The K of this row."""
    below_games: int | None
    """Holds under this many earlier games."""
    below_rating: float | None
    """Holds under this rating."""
    below_age: int | None
    """Holds under this age."""


class Options(TypedDict, total=False):
    """Settings of the calculation. Brackets name the systems that have an option; under any other
    it is an error."""

    unrated_rating: float | None
    """Stands in for unrated opponents on `/performance` and in tie-breaks, which else leave them
    out. Only on /performance and /tournament."""
    tiebreaks: Iterable[Literal["aro", "aro_cut1", "tpr", "ptp", "apro", "appo"] | str] | None
    """FIDE rating tie-breaks to add to each player's figures. Only on /tournament."""
    draw_rate: float | None
    """The share of draws between equals, in place of the fitted one. Only on /expected and
    /outlook."""
    assumed_opponent_rating: float | None
    """The rating of opponents who are not yet known. Without it: the mean of the known ones, or
    else the player's own. Only on /tournament and /outlook."""
    k: float | None
    """[elo] One K for everybody, in place of a table."""
    k_rules: Iterable[KRule | Mapping[str, Any]] | None
    """[elo] Rows that choose K. The first whose conditions all hold wins; the last has no
    condition."""
    preset: Literal["simple-fide", "simple-uscf", "simple-ecf", "simple-chesscom", "simple-lichess"] | str | None
    """[elo] A K table that popular calculators print. None is a real rule."""
    initial_rating: float | None
    """[elo, glicko, glicko2, lichess, chesscom, trueskill] Stands in for a missing rating, a
    player's or an opponent's. [dwz] In the simplified variant, or in a history: stands in for a
    missing rating."""
    floor: float | None
    """[elo] The lowest new rating."""
    ceiling: float | None
    """[elo] The highest new rating."""
    max_difference: int | None
    """[elo] A wider rating gap counts as this. [ukd] A wider rating gap counts as this. Default:
    350."""
    color_advantage: float | None
    """[elo, whr] Points added to White's rating inside the expected score. Default: 0. [lichess] In
    place of the pool's own advantage."""
    sequential: bool | None
    """[elo] Rate game after game from the running rating. Default: false."""
    norm: Literal["GM", "IM", "WGM", "WIM"] | str | None
    """[fide] Check the games for this title's norm. Only on /performance."""
    norms: bool | None
    """[fide] List each player's title norms, made and still open. Default: false. Only on
    /tournament."""
    total_rounds: int | None
    """[fide] For norms: the rounds that the event has when it is over. A TRF may state it. Only on
    /tournament and /performance and /outlook."""
    host_federation: str | None
    """[fide] For norms: the federation that hosts the event, such as GER. A TRF states it. Only on
    /tournament."""
    norm_exempt: bool | None
    """[fide] The mix of federations is not needed: in a zonal, in a large international Swiss, and
    for home players in a national championship. Only on /tournament and /performance and
    /outlook."""
    norm_home_only: bool | None
    """[fide] `norm_exempt` holds for the host's players only, as in a national championship.
    Without it, that is so if most players are the host's. Only on /tournament."""
    norm_clock_approved: bool | None
    """[fide] FIDE approved this event for norms at 45 minutes and 30 seconds a move, from 2026 on.
    Only on /tournament."""
    norm_games: int | None
    """[fide] The games that a norm needs: 7 in World and Continental team events, 8 in the World
    Cups. Default: 9. Only on /tournament and /performance and /outlook."""
    norm_double_round_robin: bool | None
    """[fide] Every opponent was met twice. Without it, this is told from `opponent_id`. Only on
    /performance and /outlook."""
    norm_fixed_pairings: bool | None
    """[fide] The pairings were fixed in advance, as in a round robin, so later rounds cannot be
    discarded. Only on /tournament and /performance and /outlook."""
    variant: Literal["official", "simplified", "weighted", "quarter"] | str | None
    """[dwz] `simplified` is the formula of popular descriptions, not the real DWZ. Default:
    official. [ingo] How the event and the old number are weighed. Sources give both rules. Default:
    weighted."""
    base_development_coeff: float | None
    """[dwz] Simplified variant: an experienced adult's coefficient. Default: 30."""
    initial_development_coeff: float | None
    """[dwz] Simplified variant: an adult's coefficient before the first game. Twice the base if
    absent."""
    unrated_opponent: Literal["tenth_k", "ignore"] | str | None
    """[ukd] What a game against a player without a UKD is worth. Default: tenth_k."""
    rounding: Literal["half_up", "floor"] | str | None
    """[ukd] How the new rating is rounded. Default: half_up."""
    below_floor: Literal["clamp", "unrate"] | str | None
    """[ukd] Whether a player who falls under the floor stays there or loses the UKD. Default:
    clamp."""
    event_average: float | None
    """[ukd] For newcomers: the mean UKD of the section's rated players. [cfc] The start value of
    the unrated players, where they are the majority. Only on /tournament and /history."""
    pool: Literal["regular", "quick", "blitz", "online_regular", "online_quick", "online_blitz", "standard", "rapid"] | str | None
    """[uscf, cfc] The rating pool. Default: regular. [ecf] The list. It affects only new and
    partially rated players. Default: standard."""
    dual_rated: bool | None
    """[uscf] The event is rated in both Regular and Quick. Default: false."""
    match: bool | None
    """[uscf, cfc] A match between two players. Default: false."""
    bonus_threshold: float | None
    """[uscf] B, in place of the one of the date."""
    foreign_event: Literal["fide", "fide_youth"] | str | None
    """[uscf] A FIDE-rated event abroad, on `/update`: each `opponent_rating` is a FIDE rating. Only
    on /update and /outlook."""
    half_k: bool | None
    """[cfc] A Quick event of under 15 minutes, which has half the K. Default: false."""
    c: float | None
    """[glicko, chesscom] How fast the deviation grows in each elapsed period. Default: 34.6."""
    rd_min: float | None
    """[glicko, glicko2, chesscom] The lowest new deviation."""
    rd_max: float | None
    """[glicko, chesscom] The highest deviation. Default: 350. [glicko2] The highest deviation."""
    assumed_rd: float | None
    """[glicko, glicko2, chesscom] The deviation of anyone who has a rating and no deviation.
    Default: 100. [lichess] The deviation of anyone who has a rating and no deviation. Default: 60.
    [trueskill] The deviation of anyone who has a rating and none; sigma / 4 if absent."""
    tau: float | None
    """[glicko2] How far the volatility may move. The paper advises 0.3 to 1.2. Default: 0.5.
    [trueskill] The drift before each game; sigma / 100 if absent."""
    perf: Literal["ultraBullet", "bullet", "blitz", "rapid", "classical", "correspondence", "crazyhouse", "atomic", "antichess", "chess960", "kingOfTheHill", "threeCheck", "horde", "racingKings"] | str | None
    """[lichess] The rating pool."""
    gain_factor: float | None
    """[lichess] What a gain is multiplied by, in place of the pool's own factor."""
    mu: float | None
    """[trueskill] A new player's mean. Default: 25."""
    sigma: float | None
    """[trueskill] A new player's deviation; mu / 3 if absent."""
    beta: float | None
    """[trueskill] The spread of one game's performance; sigma / 2 if absent."""
    draw_probability: float | None
    """[trueskill] The draw rate between two equal, exactly known players. Default: 0.1."""
    w2: float | None
    """[whr] The variance by which a rating drifts each day, in points squared. Default: 14."""
    prior: float | None
    """[whr] Virtual wins, and as many virtual losses, on a player's first day. Default: 1."""
    base_rating: float | None
    """[whr] The virtual opponent of a player without a rating. Default: 1500."""
    padding_rating: float | None
    """[chessmetrics] The opponent of the three padding draws. Default: 2300."""
    padded: bool | None
    """[chessmetrics] False solves the pool without padding. Default: true. Only on /tournament and
    /history."""
    mean_rating: float | None
    """[chessmetrics] The mean that the players who played are shifted to. Only on /tournament and
    /history."""


class Game(TypedDict, total=False):
    """One game from the player's side. Brackets name the systems that read a field."""

    counted: bool | None
    """From an answer's row, and not read."""
    reason: str | None
    """From an answer's row. `not_rated` stands for `rated`: false."""
    reason_text: str | None
    """From an answer's row, and not read."""
    opponent_rating_used: float | None
    """From an answer's row, and not read."""
    expected_score: float | None
    """From an answer's row, and not read."""
    change: float | None
    """From an answer's row, and not read."""
    k: float | None
    """From an answer's row, and not read."""
    team: str | None
    """From an answer's row, and not read."""
    weight: float | None
    """From an answer's row, and not read."""
    stakes: Mapping[str, Any] | None
    """From an answer's row, and not read."""
    opponent_rating: float | None
    """The opponent's rating. Null or absent means unrated."""
    result: Required[Literal["win", "draw", "loss", "forfeit_win", "forfeit_loss", "bye", "unfinished"] | str | float]
    """The result from the player's side."""
    rated: bool | None
    """False keeps the game out of the rating. Default: true."""
    color: Literal["white", "black"] | str | None
    """The player's colour."""
    date: dt.date | str | None
    """The day on which the game was played."""
    round: int | None
    """The round number."""
    opponent_id: str | int | None
    """Your identifier for the opponent. [uscf] Tells repeated opponents, which cost the bonus."""
    id: str | int | None
    """Your identifier for the game. It is only echoed."""
    board: int | None
    """The board number."""
    section: str | None
    """The section of the event."""
    event: str | None
    """[fide, fide-rapid, fide-blitz] A label for the game's event, if the month had several."""
    event_date: dt.date | str | None
    """[fide, fide-rapid, fide-blitz] The first day of the game's event."""
    player_rating: float | None
    """[fide, fide-rapid, fide-blitz] The own rating at the start of the game's event, if it
    differs."""
    player_k: int | None
    """[fide, fide-rapid, fide-blitz] The own K at the start of the game's event, if it differs."""
    opponent_title: Literal["GM", "IM", "FM", "WGM", "WIM", "WFM", "CM", "WCM"] | str | None
    """[fide] The opponent's title, for a norm. Of FM and WGM or WIM, send the women's title. Only
    on /performance and /outlook."""
    opponent_federation: str | None
    """[fide] The opponent's federation, for a norm. Only on /performance and /outlook."""
    opponent_scoreless: bool | None
    """[fide] For a norm in a round robin: this unrated opponent scored nothing against the rated
    players. Only on /performance and /outlook."""
    bye: Literal["pairing", "requested"] | str | None
    """[fide] For a norm: the kind of a bye. Only a pairing bye excuses the ninth game. Only on
    /performance and /outlook."""
    opponent_standard_rating: float | None
    """[fide-rapid, fide-blitz] The opponent's standard rating, which stands in for a missing one,
    unless they lost a rating on this list."""
    opponent_performance: int | None
    """[dwz] The opponent's performance in this event. It counts if over 300 above their rating.
    Only on /update and /outlook."""
    opponent_fide_rating: float | None
    """[icu] The FIDE rating of an opponent who is a foreign guest."""
    opponent_rd: float | None
    """[glicko, glicko2, lichess, chesscom] The opponent's rating deviation. [trueskill] The
    opponent's sigma."""
    opponent_bot: bool | None
    """[lichess] The opponent is a bot. Default: false."""


class RemainingGame(TypedDict, total=False):
    """A game that is still to be played: a `Game` without a result."""

    counted: bool | None
    """From an answer's row, and not read."""
    reason: str | None
    """From an answer's row. `not_rated` stands for `rated`: false."""
    reason_text: str | None
    """From an answer's row, and not read."""
    opponent_rating_used: float | None
    """From an answer's row, and not read."""
    expected_score: float | None
    """From an answer's row, and not read."""
    change: float | None
    """From an answer's row, and not read."""
    k: float | None
    """From an answer's row, and not read."""
    team: str | None
    """From an answer's row, and not read."""
    weight: float | None
    """From an answer's row, and not read."""
    stakes: Mapping[str, Any] | None
    """From an answer's row, and not read."""
    result: Literal["unfinished"] | str | float | None
    """Only a row of an earlier answer has it."""
    opponent_rating: float | None
    """The opponent's rating. Null or absent means unrated."""
    rated: bool | None
    """False keeps the game out of the rating. Default: true."""
    color: Literal["white", "black"] | str | None
    """The player's colour."""
    date: dt.date | str | None
    """The day on which the game was played."""
    round: int | None
    """The round number."""
    opponent_id: str | int | None
    """Your identifier for the opponent. [uscf] Tells repeated opponents, which cost the bonus."""
    id: str | int | None
    """Your identifier for the game. It is only echoed."""
    board: int | None
    """The board number."""
    section: str | None
    """The section of the event."""
    event: str | None
    """[fide, fide-rapid, fide-blitz] A label for the game's event, if the month had several."""
    event_date: dt.date | str | None
    """[fide, fide-rapid, fide-blitz] The first day of the game's event."""
    player_rating: float | None
    """[fide, fide-rapid, fide-blitz] The own rating at the start of the game's event, if it
    differs."""
    player_k: int | None
    """[fide, fide-rapid, fide-blitz] The own K at the start of the game's event, if it differs."""
    opponent_title: Literal["GM", "IM", "FM", "WGM", "WIM", "WFM", "CM", "WCM"] | str | None
    """[fide] The opponent's title, for a norm. Of FM and WGM or WIM, send the women's title. Only
    on /performance and /outlook."""
    opponent_federation: str | None
    """[fide] The opponent's federation, for a norm. Only on /performance and /outlook."""
    opponent_scoreless: bool | None
    """[fide] For a norm in a round robin: this unrated opponent scored nothing against the rated
    players. Only on /performance and /outlook."""
    bye: Literal["pairing", "requested"] | str | None
    """[fide] For a norm: the kind of a bye. Only a pairing bye excuses the ninth game. Only on
    /performance and /outlook."""
    opponent_standard_rating: float | None
    """[fide-rapid, fide-blitz] The opponent's standard rating, which stands in for a missing one,
    unless they lost a rating on this list."""
    opponent_performance: int | None
    """[dwz] The opponent's performance in this event. It counts if over 300 above their rating.
    Only on /update and /outlook."""
    opponent_fide_rating: float | None
    """[icu] The FIDE rating of an opponent who is a foreign guest."""
    opponent_rd: float | None
    """[glicko, glicko2, lichess, chesscom] The opponent's rating deviation. [trueskill] The
    opponent's sigma."""
    opponent_bot: bool | None
    """[lichess] The opponent is a bot. Default: false."""


class OutlookTarget(TypedDict, total=False):
    """What the player wants to reach. Send one field."""

    rating: float | None
    """A new rating of this or better."""
    performance: float | None
    """A performance of this or better."""
    norm: Literal["GM", "IM", "WGM", "WIM"] | str | None
    """A FIDE title norm."""


class Pairing(TypedDict, total=False):
    """One game of an event."""

    white: Required[str | int]
    """White's `id`, or that of the player with a bye."""
    black: str | int | None
    """Black's `id`. Only a bye lacks it."""
    result: Literal["1-0", "0-1", "1/2-1/2", "+/-", "-/+", "-/-", "1/2-0", "0-1/2", "0-0", "*", "bye"] | str | float | None
    """`+/-`, `-/+` and `-/-` are forfeits; `1/2-0`, `0-1/2` and `0-0` are played games with a
    penalty; `*` is unfinished, as is a pairing without a result. `0-0` needs `rated`."""
    round: int | None
    """The round number."""
    date: dt.date | str | None
    """The day on which the game was played. A time after it orders the day's games."""
    rated: bool | None
    """False keeps the game out of the rating."""
    event: str | None
    """The event's name. Games with one name are one event."""
    time_control: str | None
    """As in `5400+30`, or one of `standard`, `rapid`, `blitz` and `bullet`."""
    bye: Literal["pairing", "requested"] | str | None
    """For a bye: its kind. Norms depend on it."""
    id: str | int | None
    """Your identifier for the game, which its rows return."""
    board: int | None
    """The board number."""
    section: str | None
    """The section of the event."""


class Rounds(TypedDict, total=False):
    """A range of rounds, ends included."""

    first: int | None
    """The first round. Default: the file's first."""
    last: int | None
    """The last round. Default: the file's last."""


class HistoryGame(TypedDict, total=False):
    """One game of a history."""

    white: Required[str | int]
    """White's `id`, or that of the player with a bye."""
    black: str | int | None
    """Black's `id`. Only a bye lacks it."""
    result: Literal["1-0", "0-1", "1/2-1/2", "+/-", "-/+", "-/-", "1/2-0", "0-1/2", "0-0", "*", "bye"] | str | float | None
    """`+/-`, `-/+` and `-/-` are forfeits; `1/2-0`, `0-1/2` and `0-0` are played games with a
    penalty; `*` is unfinished, as is a pairing without a result. `0-0` needs `rated`."""
    round: int | None
    """The round number."""
    date: dt.date | str | None
    """The day on which the game was played. A time after it orders the day's games."""
    rated: bool | None
    """False keeps the game out of the rating."""
    event: str | None
    """The event's name. Games with one name are one event."""
    time_control: str | None
    """As in `5400+30`, or one of `standard`, `rapid`, `blitz` and `bullet`."""
    bye: Literal["pairing", "requested"] | str | None
    """For a bye: its kind. Norms depend on it."""
    id: str | int | None
    """Your identifier for the game, which its rows return."""
    board: int | None
    """The board number."""
    section: str | None
    """The section of the event."""
