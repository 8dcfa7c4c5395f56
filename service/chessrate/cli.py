"""The `chessrate` command."""

import argparse
import dataclasses
import gc
import os
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, BinaryIO

import orjson

from chessrate import __version__
from chessrate.application.entry import answer, speaking, utc_today
from chessrate.application.files import NamedFile
from chessrate.application.parameters import call_of
from chessrate.application.routes import ROUTES, Route
from chessrate.core.errors import InputError
from chessrate.core.fields import NO_FACTS, Facts
from chessrate.core.history import PERIODS
from chessrate.core.words import ENGLISH, Language
from chessrate.engine.context import Context
from chessrate.formats.reports.list_tables import comparison_text
from chessrate.locale import language_of
from chessrate.settings import SettingsError, from_environment, read_setting
from chessrate.systems.registry import SYSTEMS

_PASSED_ON = {
    "system": "the rating system, such as fide, dwz or ukd",
    "date": "the day whose rules apply, in place of the file's dates",
    "encoding": "the file's encoding, such as cp1254, in place of the guess",
    "columns": "what a table's columns hold, as in date,white,black,result",
    "table": "the sheet or table to read, by number or name",
    "initial_rating": "the rating that a player without one starts from",
    "lang": "en, de or tr",
}
_GAMES_A_TICK = 1000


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
    rate.add_argument(
        "file", help="a TRF or PGN file, a table, a /tournament request, or - for stdin"
    )
    rate.add_argument("--rounds", help="rate only these rounds, as in 1-5")
    rate.add_argument("--explain", action="store_true", help="add the working to JSON output")
    _add_file_flags(rate, _PASSED_ON)
    rate.set_defaults(run=_rate)

    history = commands.add_parser(
        "history", help="make a rating list of all games so far", allow_abbrev=False
    )
    history.add_argument(
        "file",
        nargs="+",
        help="files with games, gzipped or not, a /history request, or - for stdin",
    )
    history.add_argument(
        "--period", choices=PERIODS, help="what is rated in one go (default: the system's own)"
    )
    history.add_argument(
        "--with-history",
        choices=("true", "false"),
        help="false leaves the players' curves out of JSON and HTML",
    )
    history.add_argument(
        "--compare",
        metavar="SYSTEMS",
        help="score how well these systems predict, as in elo,glicko2",
    )
    _add_file_flags(
        history, {**_PASSED_ON, "date": "the day of the list (default: the last game's)"}
    )
    history.set_defaults(run=_history)

    commands.add_parser("openapi", help="print the OpenAPI document").set_defaults(run=_openapi)
    return parser


def _add_file_flags(command: argparse.ArgumentParser, passed_on: Mapping[str, str]) -> None:
    for name, text in passed_on.items():
        command.add_argument(f"--{name.replace('_', '-')}", help=text)
    command.add_argument("--list", metavar="FILE", help="a rating list or members list")
    command.add_argument("--request", metavar="FILE", help="JSON with options and players' fields")
    command.add_argument("--format", choices=("table", "json", "csv", "html"), default="table")
    command.add_argument("--separator", choices=("comma", "semicolon"), help="for CSV output")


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


def _read(name: str, limit: int | None = None) -> bytes:
    try:
        with sys.stdin.buffer if name == "-" else Path(name).open("rb") as file:
            content = file.read(limit + 1 if limit else -1)
    except OSError as error:
        raise SettingsError(f"Cannot read {name}: {error.strerror}.") from None
    if limit and len(content) > limit:
        raise SettingsError(f"{name} is over {limit:,} bytes. Raise CHESSRATE_MAX_BODY_BYTES.")
    return content


def _opened(name: str | None) -> BinaryIO | None:
    try:
        return Path(name).open("rb") if name else None
    except OSError as error:
        raise SettingsError(f"Cannot read {name}: {error.strerror}.") from None


def _rate(options: argparse.Namespace) -> None:
    settings, route = from_environment(), ROUTES["tournament"]
    named = {"rounds": options.rounds, "explain": "true" if options.explain else None}
    files = [NamedFile(options.file, _read(options.file, settings.max_body_bytes))]
    beside = _read(options.request, settings.max_body_bytes) if options.request else None
    context = Context(utc_today(), ENGLISH, settings.systems, settings.limits())
    _write(route, *_answer(route, files, beside, named, options, context), options)


def _history(options: argparse.Namespace) -> None:
    # Millions of objects without cycles: collecting would only cost time.
    gc.disable()
    route, files = (
        ROUTES["history"],
        [NamedFile(Path(name).name, _read(name)) for name in options.file],
    )
    beside = _read(options.request) if options.request else None
    has_curves = options.format in ("json", "html") and not options.compare
    named = {"period": options.period, "with_history": options.with_history if has_curves else None}
    answers = []
    for system in options.compare.split(",") if options.compare else [options.system]:
        with _progress(system) as progress:
            context = Context(utc_today(), progress=progress)
            found, language = _answer(
                route,
                files,
                beside,
                {
                    **named,
                    "system": system.strip() if system else None,
                    **_for_comparison(system, options),
                },
                options,
                context,
                {} if has_curves else {"with_history": False},
            )
        answers.append(found)
    if not options.compare:
        _write(route, found, language, options)
    elif options.format == "json":
        _write(route, {one["system"]: one["prediction"] for one in answers}, language, options)
    else:
        _print(comparison_text(answers, language), is_text=True)


def _for_comparison(system: str | None, options: argparse.Namespace) -> dict[str, None]:
    """One initial rating cannot suit scales of different size."""
    own = SYSTEMS.get((system or "").strip().lower())
    return {"initial_rating": None} if options.compare and own and not own.scale.elo_like else {}


@contextmanager
def _progress(system: str | None) -> Iterator[Callable[[int, int], None] | None]:
    if not sys.stderr.isatty():
        yield None
        return
    from tqdm import tqdm

    with tqdm(desc=system, unit=" games", unit_scale=True, delay=0.5, leave=False) as bar:

        def show(done: int, total: int) -> None:
            if done - bar.n >= _GAMES_A_TICK:
                bar.total = total
                bar.update(done - bar.n)

        yield show


def _answer(
    route: Route,
    files: Sequence[NamedFile],
    beside: bytes | None,
    own: Mapping[str, str | None],
    options: argparse.Namespace,
    context: Context,
    fixed: Facts = NO_FACTS,
) -> tuple[Any, Language]:
    named = {**{name: getattr(options, name) for name in _PASSED_ON}, **own}
    data, upload, _ = call_of(
        route,
        files,
        [(name, text or "") for name, text in named.items()],
        context.limits,
        beside,
        _opened(options.list),
    )
    data = {**data, **fixed} if type(data) is dict else data
    return answer(route, data, context, upload), speaking(context, data).language


def _write(route: Route, found: Any, language: Language, options: argparse.Namespace) -> None:
    assert route.files
    if options.format == "json":
        _print(orjson.dumps(found, option=orjson.OPT_INDENT_2 | orjson.OPT_APPEND_NEWLINE))
    else:
        _print(
            route.files.reports[options.format](found, language, {"separator": options.separator}),
            is_text=options.format == "table",
        )


def _print(content: bytes, *, is_text: bool = False) -> None:
    sys.stdout.buffer.write(
        content.decode().encode(sys.stdout.encoding, "replace") if is_text else content
    )
    sys.stdout.buffer.flush()


def _openapi(_: argparse.Namespace) -> None:
    from chessrate.api.contract.document import contract_yaml

    sys.stdout.buffer.write(contract_yaml().encode())
