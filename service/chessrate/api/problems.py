"""Errors as RFC 9457 problem documents."""

import logging
import traceback
from collections.abc import Sequence
from http import HTTPStatus

from chessrate.core.errors import Fault, InputError, UnreadableError
from chessrate.core.model import Figures

MEDIA_TYPE = "application/problem+json"
# Python 3.13 renamed these two, and an answer must not depend on the interpreter.
_TITLES = {413: "Content Too Large", 414: "URI Too Long", 422: "Unprocessable Content"}

_log = logging.getLogger("chessrate")


class ProblemError(Exception):
    def __init__(
        self,
        status: int,
        code: str,
        detail: str,
        faults: Sequence[Fault] = (),
        headers: Sequence[tuple[str, str]] = (),
    ) -> None:
        super().__init__(detail)
        self.status, self.code, self.detail, self.headers = status, code, detail, headers
        self.faults = faults or [Fault("", code, detail)]
        self.title = _TITLES.get(status) or HTTPStatus(status).phrase

    def body(self) -> Figures:
        return {
            "type": f"urn:chessrate:problem:{self.code}",
            "title": self.title,
            "status": self.status,
            "detail": self.detail,
            "code": self.code,
            "errors": [
                {name: value for name, value in fault._asdict().items() if value is not None}
                for fault in self.faults
            ],
        }


def from_input_error(error: InputError) -> ProblemError:
    first, *more = error.faults
    detail = first.located() + (f" See errors for {len(more)} more." if more else "")
    if isinstance(error, UnreadableError):
        return ProblemError(400, first.code, detail, error.faults)
    code = "limit_exceeded" if first.code == "too_many" else "invalid_request"
    return ProblemError(422, code, detail, error.faults)


def too_large(limit: int) -> ProblemError:
    detail = f"The body is larger than the limit of {limit:,} bytes. Send less at a time."
    return ProblemError(413, "body_too_large", detail)


def busy() -> ProblemError:
    detail = "The server holds as many large requests as it may. Try again in a few seconds."
    return ProblemError(503, "busy", detail, headers=[("Retry-After", "5")])


def internal_error(error: BaseException) -> ProblemError:
    """Logs where it happened. The exception's text stays out, as it may quote a caller's names."""
    frames = "".join(traceback.format_tb(error.__traceback__))
    _log.error("%s while answering a request\n%s", type(error).__name__, frames)
    detail = "The service failed on this request. Report it with the X-Request-ID header."
    return ProblemError(500, "internal_error", detail)
