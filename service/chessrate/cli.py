"""The `chessrate` command."""

import argparse
import dataclasses
import gc
import glob
import os
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import Any, BinaryIO

import orjson

from chessrate import __version__
from chessrate.application.entry import answer, speaking, utc_today
from chessrate.application.files import NamedFile
from chessrate.application.parameters import SWITCHES, call_of, is_object, parameters_of
from chessrate.application.routes import ROUTES, Route
from chessrate.core.errors import InputError
from chessrate.core.words import ENGLISH
from chessrate.engine.context import Context
from chessrate.formats.reports.common import printable
from chessrate.locale import language_of
from chessrate.output import check_no_input, is_same_file, renew_list, write
from chessrate.schemas.values import Switch
from chessrate.settings import SettingsError, from_environment, read_setting

_FORMATS = ("table", "json", "csv", "html")
# An object's flag is given once for each member, so it also has a name in the singular.
_SINGULAR = {"options": "--option", "aliases": "--alias"}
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
    rate.add_argument("file", help="a file with games, a /tournament request, or - for stdin")
    _add_flags(rate, ROUTES["tournament"])
    rate.set_defaults(run=_rate)

    history = commands.add_parser(
        "history", help="make a rating list of all games so far", allow_abbrev=False
    )
    history.add_argument(
        "file",
        nargs="+",
        help="files with games, gzipped or not, patterns such as *.trf, a /history request, "
        "or - for stdin",
    )
    _add_flags(history, ROUTES["history"])
    history.set_defaults(run=_history)

    commands.add_parser("openapi", help="print the OpenAPI document").set_defaults(run=_openapi)
    return parser


def _flag(name: str) -> str:
    return f"--{name.replace('_', '-')}"


def _add_flags(command: argparse.ArgumentParser, route: Route) -> None:
    """Each of the route's parameters is a flag. They gather in `named`, as in a query."""

    def pass_on(name: str, *flags: str, text: str, metavar: str) -> None:
        command.add_argument(
            *flags,
            action="append",
            dest="named",
            default=[],
            type=lambda value: (name, value),
            metavar=metavar,
            help=text.replace("`", "").replace("%", "%%"),
        )

    for name, field in parameters_of(route).items():
        flags, text = [_flag(name)], field.metadata["description"]
        if choices := field.metadata.get("items", field.metadata).get("enum"):
            text += f" From: {', '.join(choices)}."
        if is_object(field):
            flags = [_SINGULAR[name], *flags] if name in _SINGULAR else flags
            text += " Give the flag once for each, or once with a JSON object."
            pass_on(name, *flags, text=text, metavar="NAME=VALUE")
        elif name != "format":
            shown = "[true|false]" if isinstance(field, Switch) else name.upper()
            pass_on(name, *flags, text=text, metavar=shown)
    pass_on("options.k", "--k", text="Short for --option k=K.", metavar="K")
    command.add_argument("--list", metavar="FILE", help="A rating list or members list.")
    command.add_argument("--request", metavar="FILE", help="JSON with options and players' fields.")
    command.add_argument(
        "--format", choices=_FORMATS, help="Default: by the ending of --output, else table."
    )
    command.add_argument(
        "--output", metavar="FILE", help="Write to this file, in UTF-8; - is stdout."
    )


def _with_switches_set(arguments: Sequence[str]) -> Iterator[str]:
    """A switch alone means true. argparse would take the file after it for its value."""
    switches = {
        _flag(name)
        for route in ROUTES.values()
        if route.files
        for name, field in parameters_of(route).items()
        if isinstance(field, Switch)
    }
    for argument, following in zip(arguments, [*arguments[1:], ""], strict=False):
        is_alone = argument in switches and following.lower() not in SWITCHES
        yield f"{argument}=true" if is_alone else argument


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    options = _parser().parse_args(list(_with_switches_set(arguments)))
    try:
        options.run(options)
    except SettingsError as error:
        _complain(str(error))
        return 2
    except InputError as error:
        language = language_of(dict(options.named).get("lang"), error.language)
        for fault in error.faults:
            _complain(language.say(fault.located()))
        return 1
    except BrokenPipeError:
        # Python would complain once more when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return 0


def _complain(text: str) -> None:
    """A key or a file's name must not be able to steer the terminal."""
    print(f"chessrate: {printable(text)}", file=sys.stderr)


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


def _expanded(name: str) -> list[str]:
    """Windows's shells leave patterns to the program."""
    return [name] if Path(name).exists() else sorted(glob.glob(name)) or [name]  # noqa: PTH207


def _rate(options: argparse.Namespace) -> None:
    settings, (name, *more) = from_environment(), _expanded(options.file)
    if more:
        raise SettingsError(f"{options.file} names several files. Use chessrate history for them.")
    check_no_input(options.output, [name])
    files = [NamedFile(name, _read(name, settings.max_body_bytes))]
    limits = settings.limits()._replace(explained_games=settings.max_event_games)
    context = Context(utc_today(), ENGLISH, settings.systems, limits)
    _run(ROUTES["tournament"], files, options, context)


def _history(options: argparse.Namespace) -> None:
    # Millions of objects without cycles: collecting would only cost time.
    gc.disable()
    gc.freeze()
    names = [name for pattern in options.file for name in _expanded(pattern)]
    check_no_input(options.output, names)
    files = [NamedFile(Path(name).name, _read(name)) for name in names]
    _run(ROUTES["history"], files, options, Context(utc_today()))


@contextmanager
def _progress() -> Iterator[Callable[[int, int], None] | None]:
    if not sys.stderr.isatty():
        yield None
        return
    from tqdm import tqdm

    with tqdm(unit=" games", unit_scale=True, delay=0.5, leave=False) as bar:

        def show(done: int, total: int) -> None:
            if done - bar.n >= _GAMES_A_TICK:
                bar.total = total
                bar.update(done - bar.n)

        yield show


def _run(
    route: Route, files: list[NamedFile], options: argparse.Namespace, context: Context
) -> None:
    assert route.files
    ending = Path(options.output or "").suffix.lower().removeprefix(".")
    form = options.format or (ending if ending in _FORMATS else "table")
    # Only a history's CSV keeps those who did not play, so only that can take its list's place.
    may_renew = route.name == "history" and form == "csv"
    check_no_input(options.output, [options.request, None if may_renew else options.list])
    beside = _read(options.request) if options.request else None
    with _opened(options.list) or nullcontext() as listed:
        data, upload, choice = call_of(route, files, options.named, context.limits, beside, listed)
        if type(data) is dict and route.name == "history":
            if form in ("table", "csv"):
                data["with_history"] = False
            if type(data.get("compare")) is list and data["compare"] and not listed:
                data.setdefault("system", data["compare"][0])
        with _progress() as context.progress:
            found = answer(route, data, context, upload, form=form)
    if form == "json":
        content = orjson.dumps(found, option=orjson.OPT_INDENT_2 | orjson.OPT_APPEND_NEWLINE)
    else:
        content = route.files.reports[form](found, speaking(context, data).language, choice)
    if is_same_file(options.output, options.list):
        renew_list(content, options.output)
    else:
        write(content, options.output)


def _openapi(_: argparse.Namespace) -> None:
    from chessrate.api.contract.document import contract_yaml

    sys.stdout.buffer.write(contract_yaml().encode())
