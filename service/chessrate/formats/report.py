"""What the three reports share: their order, their figures and their heading."""

from collections.abc import Sequence

from chessrate.core.model import Figures
from chessrate.core.numbers import show, signed
from chessrate.systems.registry import SYSTEMS

DISCLAIMER = "Only the list of the federation or site is official."
_STANDINGS = {
    "verified": "reproduces published numbers",
    "specified": "follows a stated definition",
    "estimate": "rules unconfirmed or not applicable in full",
}
_NAMED_PLAYERS = 8


def by_points(answer: Figures) -> list[Figures]:
    """Most points first, and among equals the stronger player."""
    sign = 1 if SYSTEMS[answer["system"]].scale.lower_is_stronger else -1

    def key(player: Figures) -> tuple[float, bool, float]:
        rating = player["rating_before"]
        return -player["points_played"], rating is None, sign * (rating or 0)

    return sorted(answer["players"], key=key)


def title(answer: Figures) -> str:
    return answer.get("file", {}).get("name") or "Rating report"


def rules_line(answer: Figures) -> str:
    edition, standing = answer["rules"]["edition"], answer["rules"]["standing"]
    return (
        f"{SYSTEMS[answer['system']].name}, rated as of {answer['date']}. Edition: {edition}. "
        f"Standing: {standing} ({_STANDINGS[standing]})."
    )


def label(player: Figures) -> str:
    name: str = player["name"] or player["id"]
    return name


def figure(value: float | None) -> str:
    return "–" if value is None else show(value, 2)


def change(value: float | None) -> str:
    return signed(value, 2) if value else figure(value)


def note_lines(answer: Figures) -> Sequence[str]:
    labels = {player["id"]: label(player) for player in answer["players"]}
    lines = []
    for note in answer["notes"]:
        ids = note.get("players", ())
        who = (
            "; ".join(labels[one] for one in ids)
            if len(ids) <= _NAMED_PLAYERS
            else f"{len(ids)} players"
        )
        lines.append(f"{note['level'].title()}: {note['message']}" + (f" ({who})" if who else ""))
    return lines
