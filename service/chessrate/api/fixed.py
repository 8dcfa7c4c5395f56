"""Answers that never change while the server runs, and so carry an ETag."""

import hashlib
from typing import NamedTuple

from flask import Response, request


class Fixed(NamedTuple):
    data: bytes
    content_type: str
    tag: str

    @classmethod
    def of(cls, data: bytes, content_type: str) -> "Fixed":
        return cls(data, content_type, hashlib.sha256(data).hexdigest()[:20])

    def response(self, *headers: tuple[str, str]) -> Response:
        response = Response(self.data, headers=headers, content_type=self.content_type)
        response.headers["Cache-Control"] = "no-cache"
        response.set_etag(self.tag, weak=True)
        response.make_conditional(request)
        # The server writes the one Date header.
        del response.headers["Date"]
        return response
