"""The answers of /systems and /health."""

from marshmallow import fields

from chessrate.api.contract.parts import Answer, day, figure, flag, many, one, text, texts


class Edition(Answer):
    """One edition of a system's rules."""

    id = text("The name that `rules.edition` gives it.")
    start = day("Its first day; null if it has none.", null=True)
    summary = text("What it brought.")


class Scale(Answer):
    """The ratings that the latest edition accepts."""

    minimum = figure("The lowest accepted rating.", True, False)
    maximum = figure("The highest accepted rating.", True, False)
    floor = figure("The lowest rating on the list. A lower one is used with a warning.", True)
    whole = flag("Whether ratings are whole numbers.", True)
    zero_is_unrated = flag("Whether 0 means unrated.", True)
    lower_is_stronger = flag("Whether a lower number is the better one.", True)


class InputField(Answer):
    """A field or option that a system reads."""

    name = text("Its name in a request.")
    type = text(
        "`rating`, `number`, `integer`, `boolean`, `text`, `id`, `date`, `choice`, `choices` (a "
        "list of choices) or `records` (a list of objects)."
    )
    description = text("What it means.")
    default = fields.Raw(allow_none=True, metadata={"description": "Its value if absent, or null."})
    required = flag("Whether the system refuses a request without it.", True)
    common = flag("Whether most callers need it, so that a form should show it.", True)
    routes = texts("The routes on which it is read.")
    minimum = figure("For a number: the lowest value.", null=False)
    maximum = figure("For a number: the highest value.", null=False)
    exclusive_minimum = flag("For a number: whether it must lie above `minimum`.")
    choices = texts("For a choice: the values.", False)
    members = many(lambda: InputField(), "For records: the fields of each.", False)


class RatingSystem(Answer):
    """A rating system and what it reads."""

    id = text("The value of `system`.")
    name = text("Its name for people.")
    summary = text("What it is, in a sentence.")
    standing = text("The best `rules.standing` that its answers have.")
    editions = many(Edition, "Its editions, oldest first.")
    sources = texts("What the rules are compiled from.")
    dated_by = text("`start_date` or `end_date`: the day of an event that picks the edition.")
    performance_method = text("Its own performance method, or null.", null=True)
    scale = one(Scale, "The ratings that it accepts.")
    player_fields = many(InputField, "The fields that it reads from a player.")
    game_fields = many(InputField, "The fields that it reads from a game.")
    options = many(InputField, "Its options.")


class SystemList(Answer):
    """The systems that this server offers."""

    systems = many(RatingSystem, "The systems.")


class Health(Answer):
    """The sign that a worker answers."""

    status = text("Always `ok`.")
    version = text("The version of chessrate.")
