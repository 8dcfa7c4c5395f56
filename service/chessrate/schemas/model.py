"""The base of every request schema, and the way a request is loaded.

marshmallow's `load` visits every declared field, which is dear for wide, sparse objects. `quick`
visits only the keys that were sent, with the same fields. Whatever it does not accept goes to
`load`, which words the errors.
"""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice
from typing import Any, NamedTuple

from marshmallow import Schema, ValidationError, post_load, pre_load
from marshmallow.schema import SchemaMeta

from chessrate.core.errors import MAX_FAULTS, Fault, InputError, quote, suggest
from chessrate.core.words import either, phrase, sentences
from chessrate.schemas.values import NOT_A_LIST, TIMESTAMPS, Complaint, Value, complain

Loaded = dict[str, Any]

_LONGEST_KEY = 60


class _Unknown(NamedTuple):
    """An unknown key. Finding the nearest name is slow, so it waits until the error is shown."""

    key: str
    known: Iterable[str]

    def complaint(self) -> Complaint:
        hint = suggest(self.key, self.known) or either(
            phrase("The fields are: {known}.", known=sorted(self.known))
        )
        return Complaint(
            "unknown_field",
            sentences(phrase("{key} is not a field here.", key=quote(self.key)), hint),
        )


class _OnlyValues(SchemaMeta):
    @classmethod
    def get_declared_fields(cls, *args: Any, **kwargs: Any) -> dict[str, Any]:
        declared = super().get_declared_fields(*args, **kwargs)
        for name, field in declared.items():
            if not isinstance(field, Value):
                raise TypeError(f"The quick path cannot read {name}. Make it a Value.")
        return declared


class Model(Schema, metaclass=_OnlyValues):
    def __init_subclass__(cls) -> None:
        """Refuse whatever `quick` would skip."""
        super().__init_subclass__()
        for base in set(cls.__mro__) - set(Model.__mro__):
            for name, member in vars(base).items():
                if hasattr(member, "__marshmallow_hook__"):
                    raise TypeError(f"The quick path would skip the hook {name}. Use finish().")

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        fields = self.fields.items()
        self._readers = {name: field.read for name, field in fields if isinstance(field, Value)}
        self._required = tuple(name for name, field in fields if field.required)

    def finish(self, loaded: Loaded) -> Loaded:
        """The place for rules that span several fields."""
        return loaded

    def quick(self, data: Any) -> Loaded:
        if type(data) is not dict:
            if data != []:
                raise ValidationError("")
            data = {}
        readers, loaded = self._readers, {}
        for key, value in data.items():
            try:
                read = readers[key]
            except KeyError:
                raise ValidationError("") from None
            if value or value not in (None, ""):
                loaded[key] = read(value)
        for key in self._required:
            if key not in loaded:
                raise ValidationError("")
        return self.finish(loaded)

    def salvage(self, data: Any) -> Loaded:
        """The fields that are well-formed, of data that is not."""
        loaded = {}
        for key, value in data.items() if type(data) is dict else ():
            if isinstance(field := self.fields.get(key), Value) and value not in (None, ""):
                with suppress(ValidationError):
                    loaded[key] = field.salvage(value)
        return loaded

    @pre_load
    def _drop_blanks(self, data: Any, **_: Any) -> Any:
        # PHP writes an empty object as [].
        data = {} if data == [] else data
        if type(data) is not dict:
            raise complain(
                "invalid_type", phrase("An object is needed here, not {data}.", data=quote(data))
            )
        unknown = islice((key for key in data if key not in self.fields), MAX_FAULTS)
        known = {key: data[key] for key in self.fields if data.get(key) not in (None, "")}
        return known | dict.fromkeys(unknown)

    @post_load
    def _finish(self, loaded: Loaded, **_: Any) -> Loaded:
        return self.finish(loaded)

    def handle_error(self, error: ValidationError, data: Any, **kwargs: Any) -> None:
        messages = error.messages_dict
        for key, found in messages.items():
            if key not in self.fields and not isinstance(found[0], Complaint):
                messages[key] = [_Unknown(key, self.fields)]


class Part(Value):
    """A nested object."""

    def __init__(self, model: type[Model], **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.model = model()

    def read(self, value: Any) -> Any:
        return self.model.quick(value)

    def salvage(self, value: Any) -> Any:
        return self.model.salvage(value)

    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> Any:
        return self.model.load(value)


class Parts(Part):
    """A list of objects. Its length is checked before its items, and errors stop at the cap."""

    def __init__(self, model: type[Model], most: int | None = None, **kwargs: Any) -> None:
        super().__init__(model, **kwargs)
        self.most = most

    def _items(self, value: Any) -> list[Any]:
        if type(value) is not list:
            raise self.mistyped(value, NOT_A_LIST)
        if self.most and len(value) > self.most:
            raise complain(
                "too_many",
                phrase("`{name}` may have {most:,} items at most.", name=self.name, most=self.most),
            )
        return value

    def read(self, value: Any) -> Any:
        quick = self.model.quick
        return [quick(item) for item in self._items(value)]

    def salvage(self, value: Any) -> Any:
        return [self.model.salvage(item) for item in self._items(value)]

    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> Any:
        loaded, errors = [], {}
        for at, item in enumerate(self._items(value)):
            try:
                loaded.append(_either_way(self.model, item))
            except ValidationError as error:
                errors[at] = error.messages
                if len(errors) >= MAX_FAULTS:
                    break
        if errors:
            raise ValidationError(errors)
        return loaded


def _either_way(model: Model, data: Any) -> Loaded:
    try:
        return model.quick(data)
    except ValidationError:
        loaded: Loaded = model.load(data)
        return loaded


def load(model: Model, data: Any, most_faults: int = MAX_FAULTS) -> Loaded:
    """The request in canonical types. `timestamp` is set if a time of day was dropped."""
    timestamps: list[str] = []
    TIMESTAMPS.set(timestamps)
    try:
        loaded = _either_way(model, data)
    except ValidationError as error:
        raise InputError(islice(_faults(error.messages, ""), most_faults)) from None
    if timestamps:
        loaded["timestamp"] = timestamps[0]
    return loaded


def _is_unknown(messages: Any) -> bool:
    return isinstance(messages, list) and any(isinstance(one, _Unknown) for one in messages)


def _faults(messages: Any, pointer: str) -> Iterator[Fault]:
    if isinstance(messages, dict):
        # A misspelt name comes first, as it is often why another is missing.
        for key, inner in sorted(messages.items(), key=lambda one: not _is_unknown(one[1])):
            token = str(key)[:_LONGEST_KEY].replace("~", "~0").replace("/", "~1")
            yield from _faults(inner, pointer if key == "_schema" else f"{pointer}/{token}")
        return
    for message in messages:
        complaint = message.complaint() if isinstance(message, _Unknown) else message
        yield Fault(pointer, complaint.code, complaint.message)
