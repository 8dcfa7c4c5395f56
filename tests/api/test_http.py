"""Content codings, conditional requests and HEAD."""

import gzip
import json

import pytest

from support import events
from support.client import Api

BODY = json.dumps(events.nine_games()).encode()
PACKED = {"Content-Encoding": "gzip"}


def test_a_gzipped_body(api):
    assert api.send("/update", gzip.compress(BODY), headers=PACKED) == api.send("/update", BODY)
    assert (
        api.send("/update", gzip.compress(BODY)[:-9], 400, headers=PACKED)["code"] == "invalid_http"
    )


@pytest.mark.parametrize(("size", "status"), [(5000, 200), (5001, 413)])
def test_the_limit_holds_once_unpacked(size, status):
    assert Api(max_body_bytes=5000).send(
        "/update", gzip.compress(BODY.ljust(size)), status, headers=PACKED
    )


@pytest.mark.parametrize("coding", ["br", "deflate", "gzip, gzip"])
def test_other_codings_get_415(api, coding):
    assert "gzip" in api.send("/update", BODY, 415, headers={"Content-Encoding": coding})["detail"]


@pytest.mark.parametrize("path", ["/systems", "/systems/fide", "/openapi.json"])
def test_head_and_304_describe_what_get_sends(api, path):
    accept = {"Accept-Encoding": "gzip"}
    got, head = api.client.get(path, headers=accept), api.client.head(path, headers=accept)
    assert (head.data, head.content_length, head.headers["Vary"]) == (
        b"",
        len(got.data),
        "Accept-Encoding",
    )
    again = api.client.get(path, headers={**accept, "If-None-Match": got.headers["ETag"]})
    assert (again.status_code, again.content_length, again.headers["Vary"]) == (
        304,
        None,
        "Accept-Encoding",
    )


def test_docs_with_a_trailing_slash_lead_to_docs_under_any_prefix(api):
    assert api.client.get("/docs/").headers["Location"] == "../docs"
