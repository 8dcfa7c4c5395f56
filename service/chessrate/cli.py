"""The `chessrate` command."""

import argparse
import dataclasses
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import orjson

from chessrate import __version__
from chessrate.core.errors import InputError
from chessrate.core.words import ENGLISH
from chessrate.engine.context import Context
from chessrate.locale import language_of
from chessrate.schemas.entry import answer, speaking, utc_today
from chessrate.schemas.files import NamedFile
from chessrate.schemas.parameters import call_of
from chessrate.schemas.routes import ROUTES
from chessrate.settings import Settings, SettingsError, from_environment, read_setting

_PASSED_ON = {
    "system": "the rating system, such as fide, dwz or ukd",
    "date": "the day whose rules apply, in place of the file's dates",
    "rounds": "rate only these rounds, as in 1-5",
    "encoding": "the file's encoding, such as cp1254, in place of the guess",
    "lang": "en, de or tr",
}


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        "chessrate", description="Chess ratings by each federation's own rules.", allow_abbrev=False
    )
    parser.add_argument("--version", action="version", version=f"chessrate {__version__}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    serve = commands.add_parser("serve", help="run the service", allow_abbrev=False)
    serve.add_argument("--host", help="the address to listen on (default: 127.0.0.1)")
    serve.add_argument("--port", help="the port (default: 8000)")
    serve.add_argument("--workers", help="worker processes (default: one for each usable core)")
    serve.set_defaults(run=_serve)

    rate = commands.add_parser("rate", help="rate the event in a file", allow_abbrev=False)
    rate.add_argument("file", help="a TRF, PGN or CSV file, a /tournament request, or - for stdin")
    for name, text in _PASSED_ON.items():
        rate.add_argument(f"--{name}", help=text)
    rate.add_argument("--request", metavar="FILE", help="JSON with options and players' fields")
    rate.add_argument("--explain", action="store_true", help="add the working to JSON output")
    rate.add_argument("--format", choices=("table", "json", "csv", "html"), default="table")
    rate.add_argument("--separator", choices=("comma", "semicolon"), help="for CSV output")
    rate.set_defaults(run=_rate)

    commands.add_parser("openapi", help="print the OpenAPI document").set_defaults(run=_openapi)
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    options = _parser().parse_args(arguments)
    try:
        options.run(options)
    except SettingsError as error:
        print(f"chessrate: {error}", file=sys.stderr)
        return 2
    except InputError as error:
        language = language_of(getattr(options, "lang", None), error.language)
        for fault in error.faults:
            print(f"chessrate: {language.say(fault.located())}", file=sys.stderr)
        return 1
    except BrokenPipeError:
        # Python would complain once more when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return 0


def _serve(options: argparse.Namespace) -> None:
    from chessrate.server import serve

    stated = {name: getattr(options, name) for name in ("host", "port", "workers")}
    flags: dict[str, Any] = {
        name: read_setting(name, text, f"--{name}")
        for name, text in stated.items()
        if text is not None
    }
    serve(dataclasses.replace(from_environment(), **flags))


def _read(name: str, settings: Settings) -> bytes:
    limit = settings.max_body_bytes
    try:
        with sys.stdin.buffer if name == "-" else Path(name).open("rb") as file:
            content = file.read(limit + 1)
    except OSError as error:
        raise SettingsError(f"Cannot read {name}: {error.strerror}.") from None
    if len(content) > limit:
        raise SettingsError(f"{name} is over {limit:,} bytes. Raise CHESSRATE_MAX_BODY_BYTES.")
    return content


def _rate(options: argparse.Namespace) -> None:
    settings, route = from_environment(), ROUTES["tournament"]
    named = [(name, getattr(options, name) or "") for name in _PASSED_ON]
    named.append(("explain", "true" if options.explain else ""))
    beside = _read(options.request, settings) if options.request else None
    file = NamedFile(options.file, _read(options.file, settings))
    data, upload, _ = call_of(route, [file], named, settings.limits(), beside)
    context = speaking(Context(utc_today(), ENGLISH, settings.systems, settings.limits()), data)
    found = answer(route, data, context, upload)
    assert route.files
    if options.format == "json":
        content = orjson.dumps(found, option=orjson.OPT_INDENT_2 | orjson.OPT_APPEND_NEWLINE)
    else:
        content = route.files.reports[options.format](found, context.language, options.separator)
    if options.format == "table":
        content = content.decode().encode(sys.stdout.encoding, "replace")
    sys.stdout.buffer.write(content)
    sys.stdout.buffer.flush()


def _openapi(_: argparse.Namespace) -> None:
    from chessrate.api.contract.document import contract_yaml

    sys.stdout.buffer.write(contract_yaml().encode())
