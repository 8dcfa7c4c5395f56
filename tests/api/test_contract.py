import pytest
import yaml
from openapi_spec_validator import validate

from chessrate.api.contract.document import contract_yaml
from support.contract import ROOT, document, resolved

OPERATIONS = [
    (path, one) for path, methods in document()["paths"].items() for one in methods.values()
]
EXAMPLES = [
    pytest.param(path, example["value"], id=f"{path}:{name}")
    for path, operation in OPERATIONS
    if "application/json" in operation.get("requestBody", {}).get("content", ())
    for name, example in operation["requestBody"]["content"]["application/json"]["examples"].items()
]


def test_the_committed_file_is_current():
    assert (ROOT / "openapi.yaml").read_text(encoding="utf-8") == contract_yaml(), (
        "run make openapi"
    )


def test_it_is_valid_and_served(api):
    validate(document())
    assert document()["openapi"] == "3.0.3"
    assert api.client.get("/openapi.json").json == document()
    assert yaml.safe_load(api.client.get("/openapi.yaml").text) == document()


def test_everything_is_described():
    assert len({operation["operationId"] for _, operation in OPERATIONS}) == len(OPERATIONS)
    for name, schema in document()["components"]["schemas"].items():
        assert schema["description"], name
        for field, member in schema["properties"].items():
            assert member["description"], (name, field)
            assert member.get("type") != "number" or member["format"] == "double", (name, field)
            assert not ("allOf" in member and member.get("nullable")), (name, field)


def reachable(schema, seen):
    schema = resolved(schema)
    if schema and id(schema) not in seen:
        seen[id(schema)] = schema
        for inner in *schema.get("properties", {}).values(), schema.get("items", {}):
            reachable(inner, seen)


def test_answers_are_open_to_new_fields_and_values():
    seen = {}
    for _, operation in OPERATIONS:
        for response in operation["responses"].values():
            for content in resolved(response).get("content", {}).values():
                reachable(content.get("schema", {}), seen)
    assert any("earlier_games" in schema.get("properties", ()) for schema in seen.values())
    for schema in seen.values():
        assert schema.get("additionalProperties") is not False
        assert "enum" not in schema


@pytest.mark.parametrize(("path", "body"), EXAMPLES)
def test_example(api, path, body):
    answer = api.send(path, body)
    assert (
        all("result" in item for items in answer.values() for item in items)
        if path == "/batch"
        else answer["ignored_fields"] == []
    )
