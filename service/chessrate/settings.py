"""The CHESSRATE_* environment variables, checked once at start."""

import os
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from chessrate.core.errors import nearest, quote
from chessrate.engine.context import Limits
from chessrate.systems.registry import SYSTEMS

PREFIX = "CHESSRATE_"
MIB = 1024 * 1024
_SHORTEST_KEY = 8
# Kubernetes sets such variables in every pod for a Service named chessrate.
_SERVICE_LINK = re.compile(r"_(SERVICE_(HOST|PORT)|PORT_\d+_(TCP|UDP))")


class SettingsError(ValueError):
    """A setting is wrong. The message is for the operator and holds no secret."""


@dataclass(frozen=True)
class Settings:
    host: str = "127.0.0.1"
    port: int = 8000
    workers: int | None = None
    systems: tuple[str, ...] = tuple(SYSTEMS)
    api_keys: tuple[str, ...] = ()
    cors_origins: tuple[str, ...] = ("*",)
    open_metrics: bool = False
    access_log: bool = False
    max_body_bytes: int = 16 * MIB
    max_buffered_bytes: int = 64 * MIB
    max_seconds: int = 60
    max_memory_bytes: int = 1024 * MIB
    max_players: int = 10_000
    max_event_games: int = 100_000
    max_explained_games: int = 50_000
    max_player_games: int = 10_000
    max_batch_items: int = 10_000
    max_batch_games: int = 100_000
    client_timeout: int = 10
    graceful_timeout: int = 40

    def limits(self) -> Limits:
        return Limits(
            self.max_players,
            self.max_event_games,
            self.max_player_games,
            self.max_batch_items,
            self.max_batch_games,
            self.max_body_bytes,
            self.max_explained_games,
        )


def _whole(lowest: int, highest: int = 10**12) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not re.fullmatch(r"[0-9]{1,13}", text) or not lowest <= int(text) <= highest:
            raise ValueError(
                f"must be a whole number from {lowest} to {highest}, not {quote(text)}"
            )
        return int(text)

    return read


def _switch(text: str) -> bool:
    if text.lower() not in ("1", "true", "on", "yes", "0", "false", "off", "no"):
        raise ValueError(f"must be true or false, not {quote(text)}")
    return text.lower() in ("1", "true", "on", "yes")


def _items(text: str) -> tuple[str, ...]:
    items = tuple(dict.fromkeys(item.strip() for item in text.split(",") if item.strip()))
    if not items:
        raise ValueError("must be a list with commas between its items")
    return items


def _systems(text: str) -> tuple[str, ...]:
    names = _items(text.lower())
    for name in names:
        if name not in SYSTEMS:
            raise ValueError(f"names {quote(name)}, which is none of: {', '.join(SYSTEMS)}")
    return names


def _keys(text: str) -> tuple[str, ...]:
    keys = _items(text)
    if not all(re.fullmatch(rf"[!-~]{{{_SHORTEST_KEY},}}", key) for key in keys):
        raise ValueError(f"must hold keys of {_SHORTEST_KEY} or more ASCII characters, no blanks")
    return keys


def _origins(text: str) -> tuple[str, ...]:
    if text.lower() == "none":
        return ()
    origins = tuple(origin.rstrip("/") for origin in _items(text.lower()))
    for origin in origins:
        if origin != "*" and not re.fullmatch(r"[a-z][a-z0-9+.-]*://[a-z0-9.:\[\]-]+", origin):
            raise ValueError(
                f"must be *, none, or origins such as https://club.example, not {quote(origin)}"
            )
    return origins


def _host(text: str) -> str:
    if not re.fullmatch(r"[A-Za-z0-9._-]+|([0-9A-Fa-f.]*:){2}[0-9A-Fa-f:.]*", text):
        raise ValueError(f"must be an address or host name without a port, not {quote(text)}")
    return text


_READERS: Mapping[str, Callable[[str], object]] = {
    "host": _host,
    "port": _whole(0, 65535),
    "workers": _whole(1, 1024),
    "systems": _systems,
    "api_keys": _keys,
    "cors_origins": _origins,
    "open_metrics": _switch,
    "access_log": _switch,
    "max_body_bytes": _whole(1),
    "max_buffered_bytes": _whole(1),
    "max_seconds": _whole(1),
    "max_memory_bytes": _whole(1),
    "max_players": _whole(1),
    "max_event_games": _whole(1),
    "max_explained_games": _whole(1),
    "max_player_games": _whole(1),
    "max_batch_items": _whole(1),
    "max_batch_games": _whole(1),
    "client_timeout": _whole(1, 3600),
    "graceful_timeout": _whole(1, 3600),
}


def read_setting(name: str, text: str, label: str) -> object:
    try:
        return _READERS[name](text.strip())
    except ValueError as error:
        raise SettingsError(f"{label} {error}.") from None


def from_environment(environment: Mapping[str, str] = os.environ) -> Settings:
    values = {}
    for variable, text in environment.items():
        if not variable.startswith(PREFIX) or not text.strip():
            continue
        name = variable.removeprefix(PREFIX).lower()
        is_link = name.endswith("port") and text.startswith("tcp://")
        if is_link or _SERVICE_LINK.search(variable):
            continue
        if name not in _READERS:
            known = ", ".join(PREFIX + known.upper() for known in _READERS)
            meant = nearest(name, _READERS)
            hint = f' Did you mean "{PREFIX}{meant.upper()}"?' if meant else ""
            raise SettingsError(f"{variable} is not a setting.{hint} The settings are: {known}.")
        values[name] = read_setting(name, text, variable)
    return Settings(**values)  # type: ignore[arg-type]
