"""The HTTP interface."""

from chessrate.api.app import create_app

__all__ = ["create_app"]
