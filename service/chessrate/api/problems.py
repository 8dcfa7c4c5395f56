"""Errors as RFC 9457 problem documents."""

import logging
import traceback
from collections.abc import Sequence

from chessrate.core.errors import Fault, InputError, UnreadableError
from chessrate.core.words import Language, Phrase, either, phrase, sentences
from chessrate.engine.answers import Problem

MEDIA_TYPE = "application/problem+json"
# Written out, as Python 3.13 renamed some and an answer must not depend on the interpreter.
TITLES = {
    400: phrase("Bad Request"),
    401: phrase("Unauthorized"),
    404: phrase("Not Found"),
    405: phrase("Method Not Allowed"),
    408: phrase("Request Timeout"),
    413: phrase("Content Too Large"),
    414: phrase("URI Too Long"),
    415: phrase("Unsupported Media Type"),
    422: phrase("Unprocessable Content"),
    431: phrase("Request Header Fields Too Large"),
    500: phrase("Internal Server Error"),
    503: phrase("Service Unavailable"),
}

_log = logging.getLogger("chessrate")


class ProblemError(Exception):
    def __init__(
        self,
        status: int,
        code: str,
        detail: Phrase,
        faults: Sequence[Fault] = (),
        headers: Sequence[tuple[str, str]] = (),
    ) -> None:
        super().__init__(code)
        self.status, self.code, self.detail, self.headers = status, code, detail, headers
        self.faults = faults or [Fault("", code, detail)]
        self.title = TITLES[status]

    def body(self, language: Language) -> Problem:
        return {
            "type": f"urn:chessrate:problem:{self.code}",
            "title": language.say(self.title),
            "status": self.status,
            "detail": language.say(self.detail),
            "code": self.code,
            "errors": [fault.worded(language) for fault in self.faults],
        }


def from_input_error(error: InputError) -> ProblemError:
    first = error.faults[0].code
    if isinstance(error, UnreadableError):
        return ProblemError(400, first, error.summary(), error.faults)
    code = "limit_exceeded" if first == "too_many" else "invalid_request"
    return ProblemError(422, code, error.summary(), error.faults)


def too_large(limit: int) -> ProblemError:
    found = phrase(
        "The body is larger than the limit of {limit:,} bytes. Send less at a time, or a rating "
        "list cut down to your players.",
        limit=limit,
    )
    remedy = either(
        phrase(
            "The commands chessrate rate and chessrate history take a federation's whole list, "
            "chessrate history any number of games, and the operator can raise "
            "CHESSRATE_MAX_BODY_BYTES."
        )
    )
    detail = sentences(found, remedy)
    return ProblemError(413, "body_too_large", detail)


def out_of_time(limit: int) -> ProblemError:
    found = phrase("The request ran past the time limit of {limit:,} s.", limit=limit)
    return _past_ceiling(found, "CHESSRATE_MAX_SECONDS")


def out_of_memory(limit: int) -> ProblemError:
    found = phrase("The request needs more memory than the limit of {limit:,} bytes.", limit=limit)
    return _past_ceiling(found, "CHESSRATE_MAX_MEMORY_BYTES")


def _past_ceiling(found: Phrase, setting: str) -> ProblemError:
    remedy = either(
        phrase(
            "Send less at a time, or have the operator raise {setting}. On the command line, "
            "chessrate rate and chessrate history have no such limit.",
            setting=setting,
        ),
        phrase("Send less at a time."),
    )
    return ProblemError(422, "limit_exceeded", sentences(found, remedy))


def busy() -> ProblemError:
    detail = phrase(
        "The server holds as many large requests as it may. Try again in a few seconds."
    )
    return ProblemError(503, "busy", detail, headers=[("Retry-After", "5")])


def internal_error(error: BaseException) -> ProblemError:
    """Logs where it happened. The exception's text stays out, as it may quote a caller's names."""
    frames = "".join(traceback.format_tb(error.__traceback__))
    _log.error("%s while answering a request\n%s", type(error).__name__, frames)
    detail = phrase("The service failed on this request. Report it with the X-Request-ID header.")
    return ProblemError(500, "internal_error", detail)
