"""Where the command writes. It never destroys what it was given to read."""

import csv
import io
import os
import shutil
import sys
import tempfile
from collections.abc import Iterable
from pathlib import Path

from chessrate.settings import SettingsError


def is_same_file(output: str | None, name: str | None) -> bool:
    """Under any name or link. As an input, `-` is whatever file standard input comes from."""
    if not name or not output or output == "-" or not Path(output).is_file():
        return False
    try:
        read = os.fstat(sys.stdin.fileno()) if name == "-" else Path(name).stat()
    except (OSError, ValueError):
        return False
    return os.path.samestat(Path(output).stat(), read)


def check_no_input(output: str | None, inputs: Iterable[str | None]) -> None:
    if any(is_same_file(output, name) for name in inputs):
        raise SettingsError(f"--output would overwrite {output}, an input. Choose another name.")


def write(content: bytes, output: str | None) -> None:
    """In UTF-8, unless a terminal needs another encoding. Windows would give a file cp1252."""
    if output and output != "-":
        try:
            Path(output).write_bytes(content)
        except OSError as error:
            raise SettingsError(f"Cannot write {output}: {error.strerror}.") from None
        return
    if sys.stdout.isatty():
        content = content.decode().encode(sys.stdout.encoding, "replace")
    sys.stdout.buffer.write(content)
    sys.stdout.buffer.flush()


def renew_list(content: bytes, output: str) -> None:
    """Replaces a rating list of ours, in one step, by one that has all that it had."""
    path = Path(output).resolve()
    try:
        old = _contents(path.read_bytes())
        if not old or not old <= _contents(content):
            raise SettingsError(
                f"--output would overwrite the list {output}, and the new one lacks some of its "
                "players or columns, or is of another system. Choose another name."
            )
        with tempfile.TemporaryDirectory(dir=path.parent) as folder:
            draft = Path(folder, path.name)
            with draft.open("wb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            shutil.copymode(path, draft)
            draft.replace(path)
    except OSError as error:
        raise SettingsError(f"Cannot write {output}: {error.strerror}.") from None


def _contents(report: bytes) -> set[tuple[str | None, ...]]:
    """The headings, and each row's system and id. Empty for what is no CSV report of ours."""
    text = report.decode("utf-8-sig", "replace")
    separator = ";" if ";" in text.partition("\n")[0] else ","
    rows = csv.DictReader(io.StringIO(text, newline=""), delimiter=separator)
    try:
        headings = rows.fieldnames or ()
        if not {"id", "player_after"}.issubset(headings):
            return set()
        # A cell beyond the last column stands under the heading None.
        return {(one,) for one in headings} | {
            (None,) if None in row else (row.get("system"), row["id"]) for row in rows
        }
    except csv.Error:
        return set()
