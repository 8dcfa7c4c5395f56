"""Lets the server try a request on its event loop, and learn in time that it is too costly."""

from wsgiref.types import WSGIEnvironment

QUICK_ONLY_KEY = "chessrate.quick_only"


class NotQuick(BaseException):
    """No Exception, so that it passes Flask's error handlers on its way to the server."""


def leave_the_loop(environ: WSGIEnvironment) -> None:
    """Call before work whose cost a body of a few kilobytes does not bound."""
    if QUICK_ONLY_KEY in environ:
        raise NotQuick
