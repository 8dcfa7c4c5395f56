"""The building blocks of answer schemas. They describe; answers are not dumped through them."""

from typing import Any

from marshmallow import EXCLUDE, Schema, fields

Described = fields.Field[Any]


class Answer(Schema):
    class Meta:
        # Keeps the schema open, so that installed apps survive new fields.
        unknown = EXCLUDE


def _of(description: str, always: bool, null: bool, **more: Any) -> dict[str, Any]:
    return {
        "required": always,
        "allow_none": null,
        "metadata": {"description": description, **more},
    }


def figure(description: str, always: bool = False, null: bool = True) -> Described:
    return fields.Float(**_of(description, always, null, format="double"))


def count(description: str, always: bool = False, null: bool = False) -> Described:
    return fields.Integer(**_of(description, always, null, format="int32"))


def text(description: str, always: bool = True, null: bool = False) -> Described:
    return fields.String(**_of(description, always, null))


def flag(description: str, always: bool = False) -> Described:
    return fields.Boolean(**_of(description, always, False))


def day(description: str, always: bool = True, null: bool = False) -> Described:
    return fields.Date(**_of(description, always, null))


def texts(description: str, always: bool = True) -> Described:
    return fields.List(fields.String(), **_of(description, always, False))


def one(schema: Any, description: str, always: bool = True) -> Described:
    return fields.Nested(schema, **_of(description, always, False))


def many(schema: Any, description: str, always: bool = True) -> Described:
    return fields.List(fields.Nested(schema), **_of(description, always, False))
