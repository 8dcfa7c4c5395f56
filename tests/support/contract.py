"""Holds answers to the committed openapi.yaml, more strictly than a client would."""

import math
from functools import cache
from pathlib import Path

import yaml

ROOT = Path(__file__).parents[2]
TYPES = {
    "string": (str,),
    "number": (int, float),
    "integer": (int,),
    "boolean": (bool,),
    "array": (list,),
    "object": (dict,),
}


@cache
def document():
    return yaml.load((ROOT / "openapi.yaml").read_text(encoding="utf-8"), yaml.CSafeLoader)


def resolved(schema):
    if "allOf" in schema:
        return resolved(schema["allOf"][0])
    if "$ref" in schema:
        *_, section, name = schema["$ref"].split("/")
        return document()["components"][section][name]
    return schema


def check_answer(method, path, status, answer):
    response = resolved(document()["paths"][path][method]["responses"][str(status)])
    check(next(iter(response["content"].values()))["schema"], answer, path)


def check(schema, value, where):
    if value is None:
        assert schema.get("nullable"), f"{where} is null"
        return
    schema = resolved(schema)
    if "type" in schema:
        assert type(value) in TYPES[schema["type"]], f"{where} is {value!r}"
    if type(value) is float:
        assert value or math.copysign(1, value) > 0, f"{where} is -0.0"
        assert value == float(f"{value:.15g}") or abs(value) > 1e8, f"{where} is noisy: {value!r}"
    if "items" in schema:
        for at, item in enumerate(value):
            check(schema["items"], item, f"{where}/{at}")
    if "properties" in schema:
        assert set(schema.get("required", ())) <= value.keys(), f"{where} lacks a field"
        for name, member in value.items():
            assert name in schema["properties"], f"{where}/{name} is undocumented"
            check(schema["properties"][name], member, f"{where}/{name}")
