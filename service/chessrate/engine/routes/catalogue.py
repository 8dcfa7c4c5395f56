"""What /systems says of each system."""

from collections.abc import Iterable, Sequence
from typing import Annotated, Any, NotRequired, TypedDict

from chessrate.core.edition import Edition
from chessrate.core.fields import GAME_BASICS, PLAYER_BASICS, RATING_DATE, START_IN_HISTORY, Field
from chessrate.core.figures import IsoDate, iso
from chessrate.core.scale import Scale
from chessrate.core.words import Language
from chessrate.engine import labels
from chessrate.engine.request.checks import LISTED_RATINGS
from chessrate.engine.request.fields_read import Declared, by_name, options_of
from chessrate.systems.base import System
from chessrate.systems.registry import SYSTEMS
from chessrate.systems.title_norms import CHECK_LABELS

# The routes that take games from one player's side. An event's games have fields of their own.
_WITH_OWN_GAMES = ("update", "performance", "outlook")


class Amendment(TypedDict):
    """A change within an edition."""

    start: Annotated[IsoDate | None, "Its first day; null if it has none."]
    summary: Annotated[str, "What it brought."]
    numbers: Annotated[dict[str, Any], "The single numbers and switches of the rules from then on."]


class EditionEntry(Amendment):
    """One edition of a system's rules."""

    id: Annotated[str, "The name that `rules.edition` gives it."]
    source: Annotated[str | None, "The text that states it."]
    articles: Annotated[dict[str, Any], "For some of `numbers`: the place in the source."]
    amendments: Annotated[list[Amendment], "Later changes that have no name of their own."]


class ScaleEntry(TypedDict):
    """The ratings that the latest edition accepts."""

    minimum: Annotated[float, "The lowest accepted rating."]
    maximum: Annotated[float, "The highest accepted rating."]
    floor: Annotated[
        float | None, "The lowest rating on the list. A lower one means unrated, or is refused."
    ]
    whole: Annotated[bool, "Whether ratings are whole numbers."]
    zero_is_unrated: Annotated[bool, "Whether 0 means unrated."]
    lower_is_stronger: Annotated[bool, "Whether a lower number is the better one."]


class OptionNeeded(TypedDict):
    """The choice of another option that an option depends on."""

    option: Annotated[str, "The other option's name."]
    choice: Annotated[str, "The value that it must have."]
    routes: Annotated[list[str], "The routes that refuse the option otherwise."]


class InputField(TypedDict):
    """A field or option that a system reads."""

    name: Annotated[str, "Its name in a request."]
    label: Annotated[str, "What a form calls it."]
    type: Annotated[
        str,
        "`rating`, `number`, `integer`, `boolean`, `text`, `id`, `date`, `choice`, `choices` (a "
        "list of choices) or `records` (a list of objects).",
    ]
    description: Annotated[str, "What it means."]
    default: NotRequired[Annotated[Any, "Its value if absent, or null."]]
    required: Annotated[bool, "Whether the system refuses a request without it."]
    common: Annotated[bool, "Whether most callers need it, so that a form should show it."]
    routes: Annotated[list[str], "The routes on which it can be sent and is read."]
    needs: NotRequired[Annotated[OptionNeeded, "For an option: what must be sent with it."]]
    whole: NotRequired[Annotated[bool, "For a number: whether it has no decimals."]]
    minimum: NotRequired[
        Annotated[float, "For a number: the lowest value, but for a 0 that means none."]
    ]
    maximum: NotRequired[Annotated[float, "For a number: the highest value."]]
    exclusive_minimum: NotRequired[
        Annotated[bool, "For a number: whether it must lie above `minimum`."]
    ]
    choices: NotRequired[Annotated[list[str], "For a choice: the values."]]
    choice_labels: NotRequired[Annotated[dict[str, str], "For a choice: each value's label."]]
    members: NotRequired[Annotated[list["InputField"], "For records: the fields of each."]]


class RatingSystem(TypedDict):
    """A rating system, what it reads and what it returns."""

    id: Annotated[str, "The value of `system`."]
    name: Annotated[str, "Its name for people."]
    summary: Annotated[str, "What it is, in a sentence."]
    standing: Annotated[str, "The best `rules.standing` that its answers have."]
    editions: Annotated[list[EditionEntry], "Its editions, oldest first."]
    sources: Annotated[list[str], "What the rules are compiled from."]
    dated_by: Annotated[
        str, "`start_date` or `end_date`: the day of an event that picks the edition."
    ]
    period: Annotated[str, "`game`, `month` or `event`: what it rates in one go."]
    performance_method: Annotated[str | None, "Its own performance method, or null."]
    compared: Annotated[
        bool, "Whether it suits `compare` on any club's games: it predicts, and rates newcomers."
    ]
    scale: Annotated[ScaleEntry, "The ratings that it accepts."]
    player_fields: Annotated[list[InputField], "The fields that it reads from a player."]
    game_fields: Annotated[list[InputField], "The fields that it reads from a game."]
    options: Annotated[list[InputField], "Its options."]
    figures: Annotated[list[str], "The figures that it returns besides those of every system."]


class LabelsEntry(TypedDict):
    """Short words for the API's names and codes, in the language of `lang`."""

    fields: Annotated[dict[str, str], "For every field and parameter of a request."]
    choices: Annotated[dict[str, dict[str, str]], "By field: for each of its values."]
    figures: Annotated[dict[str, str], "For the figures of players, games, teams and lists."]
    results: Annotated[dict[str, str], "For a game's `result`."]
    reasons: Annotated[dict[str, str], "For a game's `reason`."]
    norm_checks: Annotated[dict[str, str], "For the `code` of a norm's condition."]
    levels: Annotated[dict[str, str], "For a note's `level`."]
    standings: Annotated[dict[str, str], "For `rules.standing`."]


class SystemList(TypedDict):
    """The systems that this server offers."""

    systems: Annotated[list[RatingSystem], "The systems."]
    labels: Annotated[LabelsEntry, "The words that all systems share."]


def catalogue(offered: Iterable[str], language: Language) -> SystemList:
    known = labels.glossary()
    return {
        "systems": [describe(SYSTEMS[one], language) for one in offered],
        "labels": {
            "fields": _said(known.fields, language),
            "choices": {name: _said(own, language) for name, own in known.choices.items()},
            "figures": _said(labels.FIGURES, language),
            "results": _said(labels.RESULTS, language),
            "reasons": _said(labels.REASONS, language),
            "norm_checks": _said(CHECK_LABELS, language),
            "levels": _said(labels.LEVELS, language),
            "standings": _said(labels.STANDINGS, language),
        },
    }


def _said(phrases: labels.Labels, language: Language) -> dict[str, str]:
    return {name: language.say(one) for name, one in phrases.items()}


def describe(system: System, language: Language) -> RatingSystem:
    scale = system.scale_under(system.editions[-1], {})
    return {
        "id": system.id,
        "name": language.say(system.name),
        "summary": language.say(system.summary),
        "standing": system.standing,
        "editions": _editions(system.editions, language),
        "sources": [language.say(source) for source in system.sources],
        "dated_by": system.dated_by,
        "period": system.period,
        "performance_method": system.method,
        "compared": system.history.is_compared,
        "scale": {
            "minimum": scale.minimum,
            "maximum": _highest(scale),
            "floor": scale.floor,
            "whole": scale.whole,
            "zero_is_unrated": scale.zero_is_unrated,
            "lower_is_stronger": scale.lower_is_stronger,
        },
        "player_fields": _fields(_player_fields(system), scale, language),
        "game_fields": _fields(_game_fields(system), scale, language),
        "options": _fields(_options(system), scale, language),
        "figures": list(system.figures),
    }


def _highest(scale: Scale) -> float:
    return min(scale.maximum, scale.foreign_from - 1)


def _player_fields(system: System) -> Declared:
    # Any record of an event or a history may hold its day, which is how a list is carried on.
    dated = RATING_DATE.but(routes=("tournament", "history"))
    declared = by_name((*PLAYER_BASICS, *system.player_fields))
    return {**declared, dated.name: declared.get(dated.name, dated)}


def _game_fields(system: System) -> Declared:
    return {
        name: field.but(routes=tuple(one for one in field.routes if one in _WITH_OWN_GAMES))
        for name, field in by_name((*GAME_BASICS, *system.game_fields)).items()
    }


def _options(system: System) -> Declared:
    declared, start = options_of((system,)), START_IN_HISTORY
    return {**declared, start.name: declared.get(start.name, start)}


def _editions(editions: Sequence[Edition], language: Language) -> list[EditionEntry]:
    entries: dict[str, EditionEntry] = {}
    for edition in editions:
        change: Amendment = {
            "start": iso(edition.start) if edition.start else None,
            "summary": language.say(edition.summary, edition.numbers),
            "numbers": dict(edition.numbers),
        }
        if edition.name in entries:
            entries[edition.name]["amendments"].append(change)
        else:
            entries[edition.name] = {
                "id": edition.name,
                **change,
                "source": edition.source,
                "articles": dict(edition.articles),
                "amendments": [],
            }
    return list(entries.values())


def _fields(declared: Declared, scale: Scale, language: Language) -> list[InputField]:
    return [_field(field, scale, language) for field in declared.values()]


def _field(field: Field[Any], scale: Scale, language: Language) -> InputField:
    entry: InputField = {
        "name": field.name,
        "label": language.say(field.label),
        "type": field.kind,
        "description": language.say(field.description),
        "default": field.default,
        "required": field.required,
        "common": field.common,
        "routes": list(field.routes),
    }
    if field.kind == "rating":
        floor = scale.floor if field.name in LISTED_RATINGS else None
        entry |= {
            "minimum": floor or scale.minimum,
            "maximum": _highest(scale),
            "whole": scale.whole,
        }
    elif field.kind in ("number", "integer"):
        least = field.least_if_rated or field.minimum
        entry |= {"minimum": 0 if field.positive else least, "maximum": field.maximum}
        entry |= {"exclusive_minimum": field.positive, "whole": field.kind == "integer"}
    if need := field.needs:
        entry["needs"] = {"option": need.option, "choice": need.choice, "routes": list(need.routes)}
    if field.choices:
        entry["choices"] = list(field.choices)
        entry["choice_labels"] = _said(field.labelled_choices, language)
    if field.members:
        # Stored games may be from before the floor rose.
        unfloored = scale._replace(floor=None)
        entry["members"] = _fields(by_name(field.members), unfloored, language)
    return entry
