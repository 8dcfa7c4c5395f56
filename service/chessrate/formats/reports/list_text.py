"""A rating list as a table for a terminal."""

from chessrate.core.fields import Facts
from chessrate.core.words import Language, phrase, sentences
from chessrate.engine.answers import HistoryAnswer, ListedPlayer
from chessrate.engine.labels import FIGURES
from chessrate.formats.reports import common
from chessrate.formats.reports.list_figures import PERIODS, PROVISIONAL, ListFigures
from chessrate.formats.reports.table import Table
from chessrate.formats.reports.terminal import for_terminal, titled
from chessrate.systems.registry import SYSTEMS

_COLUMNS = ("rank", "name", "rating", "change", "rank_before", "played", "score", "peak")


def _row(player: ListedPlayer, figures: ListFigures) -> list[str]:
    language = figures.language
    marks = "?" * player["provisional"], language.say(phrase("idle")) * player["idle"]
    return [
        common.figure(player["rank"], language),
        common.label(player),
        figures.rating(player),
        figures.change(player["change"]),
        common.figure(player.get("rank_before"), language),
        str(player["played"]),
        figures.score(player),
        figures.points(player["peak"]),
        " ".join(filter(None, marks)),
    ]


def _comparison(answer: HistoryAnswer, language: Language) -> list[str]:
    entries = answer.get("comparison")
    if not entries:
        return []
    rows = [
        [
            entry["system"],
            language.value(entry["games"], ","),
            *(
                "–" if score is None else language.value(score, ".4f")
                for score in (entry["log_loss"], entry["brier"])
            ),
        ]
        for entry in entries
    ]
    best = entries[0]
    # Each of these notes says why there is no winner.
    has_winner = not any(note["code"].startswith("comparison_") for note in answer["notes"])
    best_k = next((entry["best_k"] for entry in entries if entry.get("best_k")), None)
    legend = sentences(
        phrase("{system} foretold these games best.", system=SYSTEMS[best["system"]].name)
        if has_winner
        else None,
        phrase("The best K for Elo is {k}.", k=best_k) if best_k else None,
        phrase(
            "Each system is scored on the same games, by how far its expected score before a game "
            "was from the result. Lower is better."
        ),
    )
    headings = phrase("System"), phrase("Games"), FIGURES["log_loss"], FIGURES["brier"]
    return titled(
        Table(
            language.say(phrase("Comparison")),
            [language.say(one) for one in headings],
            rows,
            texts=(0,),
            legend=language.say(legend),
        )
    )


def list_text(answer: HistoryAnswer, language: Language, _: Facts) -> bytes:
    figures, players, summary = ListFigures(answer, language), answer["players"], answer["summary"]
    counts = phrase(
        "Players: {players:,}. Games: {games:,}.",
        players=summary["players"],
        games=summary["games_played"],
    )
    table = Table(
        "",
        [*(language.say(FIGURES[name]) for name in _COLUMNS), ""],
        [_row(player, figures) for player in players],
        texts=(1, len(_COLUMNS)),
        legend=language.say(PROVISIONAL) * any(player["provisional"] for player in players),
    )
    return for_terminal(
        [
            figures.title,
            common.rules_line(answer, language, answer.get("rule")),
            language.say(sentences(counts, PERIODS[answer["period"]], figures.since)),
            "",
            *titled(table),
            *_comparison(answer, language),
            *common.note_lines(answer, players, language),
            language.say(common.DISCLAIMER),
        ]
    )
