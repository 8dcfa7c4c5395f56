"""Results as a player and as an event state them, in every accepted spelling."""

from typing import Any

from chessrate.core.errors import quote
from chessrate.core.fields import RESULTS
from chessrate.core.marks import event_result, own_score
from chessrate.core.results import SIDES
from chessrate.core.words import phrase
from chessrate.schemas.model import Loaded, Model
from chessrate.schemas.values import Choice, Text, Value, complain

# Generators cannot make identifiers of "+/-", so the contract names each result.
_NAMES = (
    "WhiteWins", "BlackWins", "Draw", "WhiteWinsByForfeit", "BlackWinsByForfeit", "DoubleForfeit",
    "HalfToWhiteOnly", "HalfToBlackOnly", "DoubleLoss", "Unfinished", "Bye",
)  # fmt: skip

_NOT_RATED = "not_rated", "other_time_control", "variant", "anonymous_opponent"


class OwnResult(Choice):
    """Passes on an event's result, such as 1-0, for `PlayerGame` to read with the colour."""

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(RESULTS, **kwargs)

    def otherwise(self, value: Any) -> str:
        text = str(value) if type(value) in (int, float, str) else ""
        return own_score(text) or event_result(text) or super().otherwise(value)


class EventResult(Choice):
    def __init__(self, **kwargs: Any) -> None:
        super().__init__(SIDES, **kwargs)
        self.spellings = {result: result for result in SIDES}
        self.metadata = {**self.metadata, "x-enum-varnames": list(_NAMES)}

    def read(self, value: Any) -> Any:
        if type(value) is str and (result := self.spellings.get(value) or event_result(value)):
            return result
        return self.otherwise(value)


def check_double_loss(game: Loaded) -> None:
    if game["result"] == "0-0" and "rated" not in game:
        message = phrase(
            "0-0 may be a played double loss or no game at all. Say which with `rated`."
        )
        raise complain("required", message, "rated")


class _Echo(Value):
    """A figure of an answer's row. It is taken as it comes, as nothing reads it."""

    def __init__(self, kind: str) -> None:
        text = "From an answer's row, and not read."
        super().__init__(
            metadata={
                "type": kind,
                **({"format": "double"} if kind == "number" else {}),
                "description": text,
                **({"additionalProperties": {}} if kind == "object" else {}),
            }
        )

    def read(self, value: Any) -> Any:
        return True


class SentRow(Model):
    """A game that may be a row of an earlier answer."""

    counted = _Echo("boolean")
    reason = Text(
        metadata={"description": "From an answer's row. `not_rated` stands for `rated`: false."}
    )
    reason_text = _Echo("string")
    opponent_rating_used = _Echo("number")
    expected_score = _Echo("number")
    change = _Echo("number")
    k = _Echo("number")
    team = _Echo("string")
    weight = _Echo("number")
    stakes = _Echo("object")

    def finish(self, loaded: Loaded) -> Loaded:
        if loaded.pop("reason", None) in _NOT_RATED:
            loaded.setdefault("rated", False)
        return loaded


class PlayerGame(Model):
    def finish(self, loaded: Loaded) -> Loaded:
        if "reason" in loaded:
            loaded = super().finish(loaded)
        result = loaded["result"]
        if result not in SIDES:
            return loaded
        check_double_loss(loaded)
        white, black = SIDES["-/-" if result == "0-0" and not loaded["rated"] else result]
        if white != black and "color" not in loaded:
            message = phrase(
                "{result} is from White's side. Add `color`, or send `win`, `draw` or `loss`.",
                result=quote(result),
            )
            raise complain("ambiguous_result", message, "result")
        loaded["result"] = black if loaded.get("color") == "black" else white
        return loaded
